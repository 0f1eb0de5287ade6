package dev.odd.markdown.internal.syntax;

/**
 * Character tests and token skipping. Each {@code skip} method returns the offset after the token, or {@code start}
 * if no such token begins there.
 */
public final class Lexer {
    public static final char NO_BREAK_SPACE = '\u00A0';

    /** The first code point of typographic punctuation, symbols and emoji. */
    public static final char FIRST_SYMBOL = '\u2000';

    private static final int MAX_CODE_SPAN_LENGTH = 1_000;
    private static final int MAX_ORDINAL_DIGITS = 9;
    private static final int MAX_ENTITY_DIGITS = 7;

    private Lexer() {}

    /** Returns the character at {@code offset}, or a line feed if that is outside {@code text}. */
    public static char peek(String text, int offset) {
        return offset >= 0 && offset < text.length() ? text.charAt(offset) : '\n';
    }

    /** Whether the character at {@code offset} is one of {@code characters}. */
    public static boolean isAnyAt(String characters, String text, int offset) {
        return characters.indexOf(peek(text, offset)) >= 0;
    }

    /** Whether the character at {@code offset} is a space, a tab or a line break, or is outside {@code text}. */
    public static boolean isBlankAt(String text, int offset) {
        char c = peek(text, offset);
        return c == ' ' || c == '\t' || c == '\n' || c == '\r' || c == NO_BREAK_SPACE;
    }

    public static boolean isDigitAt(String text, int offset) {
        char c = peek(text, offset);
        return c >= '0' && c <= '9';
    }

    public static boolean isPunctuation(char c) {
        return c > ' ' && c < 127 && !Character.isLetterOrDigit(c);
    }

    /** Skips a run of {@code characters}. A no-break space counts as a space. */
    public static int skipAny(String characters, String text, int start) {
        int offset = start;
        while (offset < text.length()
                && characters.indexOf(text.charAt(offset) == NO_BREAK_SPACE ? ' ' : text.charAt(offset)) >= 0) {
            offset++;
        }
        return offset;
    }

    public static int skipDigits(String text, int start) {
        int offset = start;
        while (isDigitAt(text, offset)) {
            offset++;
        }
        return offset;
    }

    /** Skips spaces and tabs, but no line break. */
    public static int skipSpaces(String text, int start) {
        int offset = start;
        for (char c = peek(text, offset); c == ' ' || c == '\t' || c == NO_BREAK_SPACE; c = peek(text, offset)) {
            offset++;
        }
        return offset;
    }

    /** Skips spaces, tabs and line breaks. */
    public static int skipBlanks(String text, int start) {
        return skipAny(" \t\r\n", text, start);
    }

    /** Returns the end of the range from {@code start} to {@code end} without its trailing blanks. */
    public static int trimEnd(String text, int start, int end) {
        int offset = end;
        while (offset > start && isBlankAt(text, offset - 1)) {
            offset--;
        }
        return offset;
    }

    /** Skips a bullet or an ordinal, and the spaces after it. */
    public static int skipListMarker(String text, int start) {
        int delimiter = skipDigits(text, start);
        boolean isMarker = delimiter > start
                ? delimiter - start <= MAX_ORDINAL_DIGITS && isAnyAt(".)", text, delimiter)
                : isAnyAt("-*+•", text, start);
        return isMarker && isBlankAt(text, delimiter + 1) ? skipSpaces(text, delimiter + 1) : start;
    }

    /** Skips one emoji or other symbol, with its variation selector. */
    public static int skipSymbol(String text, int start) {
        boolean isSymbol = peek(text, start) > FIRST_SYMBOL
                && Character.getType(text.codePointAt(start)) == Character.OTHER_SYMBOL;
        return isSymbol ? skipAny("\uFE0F", text, text.offsetByCodePoints(start, 1)) : start;
    }

    /** Skips a code span that closes on its line. */
    public static int skipCodeSpan(String text, int start) {
        int delimiterLength = skipAny("`", text, start) - start;
        int limit = delimiterLength == 0 ? start : Math.min(text.length(), start + MAX_CODE_SPAN_LENGTH);
        for (int offset = start + delimiterLength; offset < limit && text.charAt(offset) != '\n'; ) {
            int runLength = skipAny("`", text, offset) - offset;
            if (runLength == delimiterLength) {
                return offset + runLength;
            }
            offset += Math.max(1, runLength);
        }
        return start;
    }

    /** Skips text that is never structure: an escape, a character reference, a code span or stray backticks. */
    public static int skipLiteral(String text, int start) {
        return switch (text.charAt(start)) {
            case '\\' -> isPunctuation(peek(text, start + 1)) ? start + 2 : start;
            case '&' -> skipCharacterReference(text, start);
            case '`' -> Math.max(skipCodeSpan(text, start), skipAny("`", text, start));
            default -> start;
        };
    }

    /** Skips a {@linkplain #skipLiteral literal}, or else one character. */
    public static int skipToken(String text, int start) {
        return Math.max(start + 1, skipLiteral(text, start));
    }

    /** Skips balanced parentheses that close on their line. */
    public static int skipParentheses(String text, int start) {
        if (peek(text, start) != '(') {
            return start;
        }
        int depth = 0;
        for (int offset = start; peek(text, offset) != '\n'; offset = skipToken(text, offset)) {
            if (text.charAt(offset) == '(') {
                depth++;
            } else if (text.charAt(offset) == ')' && --depth == 0) {
                return offset + 1;
            }
        }
        return start;
    }

    private static int skipCharacterReference(String text, int start) {
        int firstDigit = start + 2;
        int end = text.startsWith("&#", start) ? skipDigits(text, firstDigit) : firstDigit;
        return end > firstDigit && end - firstDigit <= MAX_ENTITY_DIGITS && peek(text, end) == ';' ? end + 1 : start;
    }
}
