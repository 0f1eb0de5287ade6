package dev.odd.risk.internal.diff;

import dev.odd.risk.internal.source.Signature;
import dev.odd.risk.internal.source.Statement;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Collects the names that only one version of a file introduces, which a rename may have exchanged. */
final class RenamedNames {
    private static final Pattern GO_RECEIVER = Pattern.compile("func \\((\\w++) ");
    private static final String LOCAL_PREFIX = "(?:for ?\\(?)?(?:[\\w<>\\[\\].?]++,? ){0,4}?";
    private static final Pattern LOCAL_VARIABLE =
            Pattern.compile(LOCAL_PREFIX + "(\\w++)(?: ?:?=(?!=)| ?: | in | of )");

    private sealed interface Name {}

    private record DeclarationName(String name) implements Name {}

    private record LocalName(String scopeName, String name) implements Name {}

    private final Set<Name> names = new HashSet<>();

    void add(StatementDiff diff) {
        if (diff.getRemoved().isEmpty() || diff.getAdded().isEmpty()) {
            return;
        }
        Set<Name> oldNames = collectIntroducedNames(diff.getRemoved());
        Set<Name> newNames = collectIntroducedNames(diff.getAdded());
        if (oldNames.isEmpty() || newNames.isEmpty()) {
            return;
        }
        oldNames.removeAll(collectIntroducedNames(diff.getAfter().statements()));
        newNames.removeAll(collectIntroducedNames(diff.getBefore().statements()));
        names.addAll(oldNames);
        names.addAll(newNames);
    }

    boolean isEmpty() {
        return names.isEmpty();
    }

    boolean containsDeclaration(String name) {
        return names.contains(new DeclarationName(name));
    }

    /** Whether {@code name} is a renamed local variable of the function around {@code statement}. */
    boolean containsLocal(Statement statement, String name) {
        return names.contains(new LocalName(statement.getScopeName(), name));
    }

    private static Set<Name> collectIntroducedNames(List<Statement> statements) {
        Set<Name> names = new HashSet<>();
        for (Statement statement : statements) {
            statement.findDeclaration().ifPresent(declaration -> names.add(new DeclarationName(declaration.name())));
            streamLocalNames(statement).forEach(name -> names.add(new LocalName(statement.getScopeName(), name)));
        }
        return names;
    }

    private static Stream<String> streamLocalNames(Statement statement) {
        if (statement.isDeclaration()) {
            return Stream.concat(
                    statement.findOwner().orElseThrow().signature().parameters().stream()
                            .map(Signature.Parameter::name),
                    GO_RECEIVER.matcher(statement.getFullText()).results().map(receiver -> receiver.group(1)));
        }
        Matcher local = LOCAL_VARIABLE.matcher(statement.getCode());
        // "_" is not a name: it drops the value, which in Rust releases a lock.
        return statement.isInFunction() && local.lookingAt() && !local.group(1).equals("_")
                ? Stream.of(local.group(1))
                : Stream.empty();
    }
}
