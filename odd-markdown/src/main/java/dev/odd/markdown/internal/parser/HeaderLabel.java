package dev.odd.markdown.internal.parser;

import static dev.odd.markdown.internal.syntax.Lexer.isAnyAt;
import static dev.odd.markdown.internal.syntax.Lexer.isBlankAt;
import static dev.odd.markdown.internal.syntax.Lexer.peek;
import static dev.odd.markdown.internal.syntax.Lexer.skipAny;
import static dev.odd.markdown.internal.syntax.Lexer.skipCodeSpan;
import static dev.odd.markdown.internal.syntax.Lexer.skipToken;

import dev.odd.markdown.internal.syntax.HeaderField;
import dev.odd.markdown.internal.syntax.Keyword;
import dev.odd.markdown.internal.syntax.Lexer;
import dev.odd.markdown.internal.syntax.Vocabularies;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The label of a header field in a line.
 *
 * @param start the offset of the label
 * @param valueStart the offset after the label and its punctuation
 */
record HeaderLabel(Keyword<HeaderField> keyword, int start, int valueStart) {
    private static final String SEPARATORS_EXCEPT_PERIOD = ";,·•|—–-(";
    private static final String SEPARATORS = SEPARATORS_EXCEPT_PERIOD + ".";
    private static final String DECORATION = "*_ \t";

    /** Returns the labels that stand at {@code start} of {@code line}, or after a separator. */
    static List<HeaderLabel> findAll(String line, int start) {
        List<HeaderLabel> labels = new ArrayList<>();
        boolean isTableRow = line.startsWith("|", start);
        boolean mayStartLabel = true;
        for (int offset = start; offset < line.length(); ) {
            HeaderLabel label = mayStartLabel ? match(line, offset, isTableRow) : null;
            if (label != null) {
                labels.add(label);
                mayStartLabel = isTableRow && peek(line, skipAny(DECORATION, line, label.keyword.end())) == '|';
                offset = label.valueStart;
            } else {
                boolean isDecoration = isAnyAt(DECORATION, line, offset) || line.charAt(offset) > Lexer.FIRST_SYMBOL;
                mayStartLabel = isSeparator(line, offset) || (mayStartLabel && isDecoration);
                offset = skipToken(line, offset);
            }
        }
        return labels;
    }

    /** Returns the end of a title that begins at {@code titleStart} and precedes this label and its separator. */
    int findTitleEnd(String line, int titleStart) {
        return findPrecedingEnd(line, titleStart, SEPARATORS);
    }

    /** Returns the end of a value that begins at {@code previousStart} and precedes this label. It keeps its period. */
    int findPreviousValueEnd(String line, int previousStart) {
        return findPrecedingEnd(line, previousStart, SEPARATORS_EXCEPT_PERIOD);
    }

    private int findPrecedingEnd(String line, int textStart, String separators) {
        int end = start;
        while (end > textStart && isAnyAt(DECORATION, line, end - 1)) {
            end--;
        }
        return Math.max(textStart, isAnyAt(separators, line, end - 1) ? end - 1 : end);
    }

    private static @Nullable HeaderLabel match(String line, int start, boolean isTableRow) {
        Keyword<HeaderField> keyword = Vocabularies.HEADER_FIELDS.match(line, start);
        if (keyword == null) {
            return null;
        }
        int next = skipAny(DECORATION, line, keyword.end());
        if (isAnyAt(isTableRow ? ":|" : ":", line, next)) {
            return new HeaderLabel(keyword, start, skipAny(isTableRow ? DECORATION + "|" : DECORATION, line, next + 1));
        }
        // As in "Branch `feat/x`".
        boolean precedesCode = keyword.meaning() != HeaderField.OBJECTIVE
                && next > keyword.end()
                && skipCodeSpan(line, next) > next
                && Character.isUpperCase(line.charAt(start));
        return precedesCode ? new HeaderLabel(keyword, start, next) : null;
    }

    private static boolean isSeparator(String line, int offset) {
        char c = line.charAt(offset);
        return line.startsWith(" **", offset)
                || (isAnyAt(SEPARATORS, line, offset) && (c > 127 || c == '|' || isBlankAt(line, offset + 1)));
    }
}
