package dev.odd.risk.internal.detector;

import dev.odd.risk.internal.source.Regex;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Derives from a regular expression a set of literals, one of which occurs in every match. It supports the syntax of the
 * standard rules: groups, lookarounds, flat classes, quantifiers and two-character escapes.
 */
final class RequiredLiterals {
    /** No requirement: the empty literal occurs in every text. */
    static final Set<String> NONE = Set.of("");

    private static final Pattern GROUP_PREFIX = Pattern.compile("\\((?:\\?-?i?:?(?<lookaround><?[=!])?)?");
    private static final Pattern SINGLE_CHARACTER =
            Regex.compile("\\[(?:\\\\.|[^]\\\\])++]", "\\\\\\w", "[.^$]", "\\\\?(?<literal>.)");
    private static final Pattern QUANTIFIER =
            Pattern.compile("(?:(?<optional>[?*]|\\{0[,\\d]*})|\\+|\\{[,\\d]+})[?+]?");

    private final String regex;
    private int offset;

    private RequiredLiterals(String regex) {
        this.regex = regex;
    }

    static Set<String> find(String regex) {
        return new RequiredLiterals(regex).parseAlternatives();
    }

    private Set<String> parseAlternatives() {
        Set<String> literals = new HashSet<>(parseSequence());
        while (regex.startsWith("|", offset)) {
            offset++;
            literals.addAll(parseSequence());
        }
        return literals;
    }

    /** Returns the most selective requirement among the runs of literal characters and the groups of a sequence. */
    private Set<String> parseSequence() {
        List<Set<String>> requirements = new ArrayList<>();
        StringBuilder run = new StringBuilder();
        while (offset < regex.length() && regex.charAt(offset) != '|' && regex.charAt(offset) != ')') {
            boolean isGroup = regex.charAt(offset) == '(';
            Set<String> groupLiterals = isGroup ? parseGroup() : NONE;
            String literal =
                    isGroup ? null : consume(SINGLE_CHARACTER).orElseThrow().group("literal");
            Optional<Matcher> quantifier = consume(QUANTIFIER);
            if (literal != null && quantifier.isEmpty()) {
                run.append(literal);
                continue;
            }
            requirements.add(Set.of(run.toString()));
            run.setLength(0);
            if (quantifier.map(match -> match.group("optional")).isEmpty()) {
                requirements.add(groupLiterals);
            }
        }
        requirements.add(Set.of(run.toString()));
        return Collections.max(requirements, Comparator.comparingInt(RequiredLiterals::getMinLength));
    }

    private Set<String> parseGroup() {
        boolean isLookaround = consume(GROUP_PREFIX).orElseThrow().group("lookaround") != null;
        Set<String> literals = parseAlternatives();
        offset++;
        return isLookaround ? NONE : literals;
    }

    private Optional<Matcher> consume(Pattern pattern) {
        Matcher matcher = pattern.matcher(regex).region(offset, regex.length());
        if (!matcher.lookingAt()) {
            return Optional.empty();
        }
        offset = matcher.end();
        return Optional.of(matcher);
    }

    private static int getMinLength(Set<String> literals) {
        int minLength = Integer.MAX_VALUE;
        for (String literal : literals) {
            minLength = Math.min(minLength, literal.length());
        }
        return minLength;
    }
}
