package dev.odd.markdown.internal.syntax;

import static dev.odd.markdown.internal.syntax.Lexer.isAnyAt;
import static dev.odd.markdown.internal.syntax.Lexer.isBlankAt;
import static dev.odd.markdown.internal.syntax.Lexer.peek;
import static dev.odd.markdown.internal.syntax.Lexer.skipAny;
import static dev.odd.markdown.internal.syntax.Lexer.skipSpaces;

/** The punctuation between the fields of an item. */
public final class Separators {
    private Separators() {}

    /** Whether a separator starts at {@code offset}. Commas and colons separate only in context, so they are none. */
    public static boolean isAt(String text, int offset) {
        return skipOne(text, offset) > offset;
    }

    /** Skips blanks, separators, commas and colons. */
    public static int skipAll(String text, int start) {
        int offset = start;
        while (offset < text.length()) {
            int next = isBlankAt(text, offset) || isAnyAt(",:", text, offset) ? offset + 1 : skipOne(text, offset);
            if (next == offset) {
                break;
            }
            offset = next;
        }
        return offset;
    }

    /** Skips the punctuation between the id of a spec or log entry and its text. */
    public static int skipAfterId(String text, int start) {
        int offset = skipSpaces(text, isAnyAt(".:)", text, start) ? start + 1 : start);
        int dashEnd = skipAny("—–·:-", text, offset);
        boolean isDash =
                dashEnd > offset && dashEnd <= offset + 2 && (isBlankAt(text, dashEnd) || text.charAt(offset) > 127);
        return isDash ? skipSpaces(text, dashEnd) : offset;
    }

    private static int skipOne(String text, int start) {
        return switch (peek(text, start)) {
            case '·', '•', '—' -> start + 1;
            case ';' -> isBlankAt(text, start + 1) ? start + 1 : start;
            case '.' -> isBlankAt(text, start + 1) || text.startsWith("**", start + 1) ? start + 1 : start;
            case '–', '|', '-' -> {
                int end = text.startsWith("--", start) ? start + 2 : start + 1;
                yield isBlankAt(text, start - 1) && isBlankAt(text, end) ? end : start;
            }
            default -> start;
        };
    }
}
