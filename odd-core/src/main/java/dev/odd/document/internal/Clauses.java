package dev.odd.document.internal;

import java.util.ArrayList;
import java.util.List;

/** Splits prose into clauses. */
public final class Clauses {
    private Clauses() {}

    /** Splits {@code text} after each semicolon or period that precedes a space, outside code spans. */
    public static List<String> split(String text) {
        List<String> clauses = new ArrayList<>();
        boolean inCodeSpan = false;
        int start = 0;
        for (int offset = 0; offset < text.length(); offset++) {
            char character = text.charAt(offset);
            inCodeSpan ^= character == '`';
            if (!inCodeSpan && (character == ';' || character == '.') && text.startsWith(" ", offset + 1)) {
                clauses.add(text.substring(start, offset).strip());
                start = offset + 1;
            }
        }
        clauses.add(text.substring(start).strip());
        return clauses;
    }
}
