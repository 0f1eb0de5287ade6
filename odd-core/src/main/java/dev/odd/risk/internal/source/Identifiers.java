package dev.odd.risk.internal.source;

/** Splits identifiers into words. */
public final class Identifiers {
    private Identifiers() {}

    /** Returns {@code code} in lower case, with a space at each camel-case boundary and for each underscore. */
    public static String splitWords(String code) {
        StringBuilder words = new StringBuilder(code.length() + 8);
        for (int offset = 0; offset < code.length(); offset++) {
            char character = code.charAt(offset);
            if (offset > 0 && Character.isUpperCase(character) && startsWord(code, offset)) {
                words.append(' ');
            }
            words.append(character == '_' ? ' ' : Character.toLowerCase(character));
        }
        return words.toString();
    }

    public static boolean hasSeveralWords(String identifier) {
        return splitWords(identifier).contains(" ");
    }

    private static boolean startsWord(String code, int offset) {
        char previous = code.charAt(offset - 1);
        boolean followsAcronym = Character.isUpperCase(previous)
                && offset + 1 < code.length()
                && Character.isLowerCase(code.charAt(offset + 1));
        return Character.isLowerCase(previous) || Character.isDigit(previous) || followsAcronym;
    }
}
