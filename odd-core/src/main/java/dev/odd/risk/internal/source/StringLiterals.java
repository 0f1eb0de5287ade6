package dev.odd.risk.internal.source;

import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Distinguishes messages from the string literals that affect behaviour. */
final class StringLiterals {
    private static final Pattern SENTENCE =
            Regex.compile("\\b\\p{L}{1,20} \\p{L}{1,20} \\p{L}{2}", "^.\\p{Lu}\\p{Ll}{0,20} \\p{L}{2}");
    private static final Pattern SQL_OR_URL = Regex.compile(
            "^\\W{1,40}"
                    + Regex.ignoreCase(
                            "select|insert|update|delete|create|alter|drop|truncate|grant|revoke|lock|with|set")
                    + "\\b",
            Regex.words("FROM|WHERE|TABLE|NULL|UPDATE|KEY"),
            "://");

    private StringLiterals() {}

    /** Replaces each line break in {@code literal}, with the indentation around it, by one space. */
    static String joinLines(String literal) {
        return literal.indexOf('\n') < 0
                ? literal
                : literal.lines().map(String::strip).collect(Collectors.joining(" "));
    }

    /** Whether {@code literal}, with its quotes, is a message or a help text. */
    static boolean isProse(String literal) {
        return literal.contains(" ")
                && SENTENCE.matcher(literal).find()
                && !SQL_OR_URL.matcher(literal).find();
    }
}
