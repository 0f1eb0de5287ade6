package dev.odd.risk.internal.diff;

import dev.odd.risk.internal.source.Regex;
import dev.odd.risk.internal.source.Statement;
import dev.odd.risk.internal.source.Tokens;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the removed statements whose external names, such as a flag or a route, no added statement keeps. */
final class LostStatements {
    private static final Pattern VALUE = Regex.compile(
            "\\d\\w*", "[A-Z][A-Z_]+", Regex.ignoreCase("true|false", "(get|post|put|patch|delete)(Mapping)?"));
    private static final Pattern BOUND_PARAMETER = Pattern.compile("@RequestParam [\\w<>.]++ (\\w++)");
    private static final Pattern HELP_TEXT = Pattern.compile("\"(\\p{L}+ [\\p{L} .]*)?\"");

    /** An external name, with the constants and HTTP methods of its statement. */
    private record Binding(String name, Set<String> values) {}

    private final Set<Binding> addedBindings = new HashSet<>();

    LostStatements(List<Statement> added) {
        added.forEach(statement -> addedBindings.addAll(findBindings(statement)));
    }

    boolean isLost(Statement removed) {
        List<Binding> bindings = findBindings(removed);
        return bindings.isEmpty() || !addedBindings.containsAll(bindings);
    }

    private static List<Binding> findBindings(Statement statement) {
        List<String> tokens = Tokens.of(statement.getFullText());
        List<String> names = new ArrayList<>();
        BOUND_PARAMETER.matcher(statement.getCode()).results().forEach(name -> names.add('"' + name.group(1) + '"'));
        Tokens.findKeyIndexes(tokens).stream().forEach(index -> names.add(tokens.get(index)));
        tokens.stream()
                .filter(token ->
                        Tokens.isString(token) && !HELP_TEXT.matcher(token).matches())
                .forEach(names::add);
        if (names.isEmpty()) {
            return List.of();
        }
        Set<String> values = tokens.stream()
                .filter(VALUE.asMatchPredicate())
                .map(value -> value.replace("Mapping", "").toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet());
        return names.stream().map(name -> new Binding(name, values)).toList();
    }
}
