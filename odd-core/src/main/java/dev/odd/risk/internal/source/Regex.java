package dev.odd.risk.internal.source;

import java.util.regex.Pattern;

/** Composes regular expressions from short, named alternatives. */
public final class Regex {
    private Regex() {}

    /** Returns a group that matches any of {@code alternatives}. */
    public static String anyOf(String... alternatives) {
        return "(?:" + String.join("|", alternatives) + ")";
    }

    /** Like {@link #anyOf}, between word boundaries. */
    public static String words(String... alternatives) {
        return "\\b" + anyOf(alternatives) + "\\b";
    }

    /** Returns a pattern for a call to any of the functions {@code names}, up to its opening parenthesis. */
    public static String calls(String... names) {
        return "\\b" + anyOf(names) + "\\(";
    }

    /** Returns a pattern for a call to any of the methods {@code names}, from the dot to the opening parenthesis. */
    public static String methodCalls(String... names) {
        return "\\." + anyOf(names) + "\\(";
    }

    /** Returns a pattern for a statement that is one of the annotations or decorators {@code names}. */
    public static String annotations(String... names) {
        return "^@" + anyOf(names) + "\\b";
    }

    /** Returns a pattern for a string literal whose content is any of {@code contents}. */
    public static String quoted(String... contents) {
        return "[\"'`]" + anyOf(contents) + "[\"'`]";
    }

    /** Like {@link #anyOf}, in any letter case. */
    public static String ignoreCase(String... alternatives) {
        return "(?i:" + String.join("|", alternatives) + ")";
    }

    /** Compiles {@link #anyOf}. */
    public static Pattern compile(String... alternatives) {
        return Pattern.compile(anyOf(alternatives));
    }
}
