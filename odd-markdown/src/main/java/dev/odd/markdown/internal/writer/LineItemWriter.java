package dev.odd.markdown.internal.writer;

import static dev.odd.markdown.internal.syntax.Lexer.isAnyAt;
import static dev.odd.markdown.internal.syntax.Lexer.skipAny;
import static dev.odd.markdown.internal.syntax.Lexer.skipDigits;
import static dev.odd.markdown.internal.syntax.Lexer.skipParentheses;
import static dev.odd.markdown.internal.syntax.Lexer.skipSpaces;

import dev.odd.document.Item;
import dev.odd.document.LogEntry;
import dev.odd.document.Spec;
import dev.odd.markdown.internal.parser.LineItem;
import dev.odd.markdown.internal.syntax.InlineDecoder;
import dev.odd.markdown.internal.syntax.ItemPrefix;
import dev.odd.markdown.internal.syntax.ItemSyntax;
import dev.odd.markdown.internal.syntax.LineKind;
import dev.odd.markdown.internal.syntax.Lines;
import dev.odd.markdown.internal.syntax.Span;

/** Writes items that start at a list marker, a bare line or a subheading. */
record LineItemWriter(LineItem item) implements ItemWriter {
    private static final int MAX_ORDINAL = 999_999_999;

    @Override
    public void replaceSpec(Spec spec, TextEdits documentEdits) {
        Lines lines = item.lines();
        StringBuilder text = new StringBuilder(detectStyle(0).formatSpec(spec));
        InlineDecoder.findComments(item.extractBody())
                .forEach(comment -> text.append(' ').append(comment));
        for (int line = item.firstLine(); line <= item.lastBodyLine(); line++) {
            if (lines.getKind(line) == LineKind.COMMENT) {
                text.append('\n').append(lines.get(line));
            }
        }
        documentEdits.replace(
                new Span(lines.getStart(item.firstLine()), lines.getEnd(item.lastBodyLine())), text.toString());
    }

    @Override
    public void applyItemEdits(TextEdits itemEdits, TextEdits documentEdits) {
        documentEdits.addAll(itemEdits);
    }

    @Override
    public String formatSuccessor(Item successor, int distance, WriteContext context) {
        ItemSyntax syntax = item.prefix().syntax();
        boolean needsBlankLine = item.followsBlankLine()
                || syntax == ItemSyntax.HEADING
                || (syntax == ItemSyntax.BARE && (item.spansLines() || successor instanceof LogEntry));
        return (needsBlankLine ? "\n\n" : "\n") + detectStyle(distance).format(successor, context);
    }

    private ItemStyle detectStyle(int distance) {
        Lines lines = item.lines();
        ItemPrefix prefix = item.prefix();
        String marker = lines.text().substring(lines.getStart(item.firstLine()), prefix.markerEnd());
        return new ItemStyle(advanceOrdinal(marker, distance), prefix, detectIdSeparator(), item::parseTask);
    }

    private static String advanceOrdinal(String marker, int distance) {
        int start = skipAny(" \t#", marker, 0);
        int end = skipDigits(marker, start);
        if (end == start) {
            return marker;
        }
        int ordinal = Math.min(MAX_ORDINAL, Integer.parseInt(marker, start, end, 10) + distance);
        return marker.substring(0, start) + ordinal + marker.substring(end);
    }

    /** Returns the punctuation between the id and the text of a spec. */
    private String detectIdSeparator() {
        String text = item.lines().text();
        ItemPrefix prefix = item.prefix();
        // As in "**S1.** text".
        int beforeCloser = prefix.bodyStart() - prefix.opener().length() - 1;
        if (!prefix.opener().isEmpty() && prefix.distantCloser().isEmpty() && isAnyAt(".:", text, beforeCloser)) {
            return text.charAt(beforeCloser) + " ";
        }
        int sourceEnd = skipParentheses(text, skipSpaces(text, prefix.bodyStart()));
        if (isAnyAt(".:)", text, sourceEnd)) {
            return text.charAt(sourceEnd) + " ";
        }
        int dash = skipSpaces(text, sourceEnd);
        return isAnyAt("—–·-", text, dash) ? " " + text.charAt(dash) + " " : " ";
    }
}
