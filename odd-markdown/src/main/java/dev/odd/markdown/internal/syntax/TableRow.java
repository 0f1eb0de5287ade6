package dev.odd.markdown.internal.syntax;

import static dev.odd.markdown.internal.syntax.Lexer.peek;
import static dev.odd.markdown.internal.syntax.Lexer.skipSpaces;
import static dev.odd.markdown.internal.syntax.Lexer.skipToken;
import static dev.odd.markdown.internal.syntax.Lexer.trimEnd;

import java.util.ArrayList;
import java.util.List;

/** One row of a table, split at its pipes. The tables extension of commonmark-java drops cells, so it is not used. */
public final class TableRow {
    private final String text;
    private final List<Span> cells;

    private TableRow(String text, List<Span> cells) {
        this.text = text;
        this.cells = cells;
    }

    /** Splits {@code text} at every unescaped pipe. */
    public static TableRow parse(String text) {
        return new TableRow(text, split(text, false));
    }

    /**
     * Splits {@code text}, and pads it with empty cells to {@code columnCount}. A pipe in a code span is text only
     * if the row would otherwise have too many cells.
     */
    public static TableRow parse(String text, int columnCount) {
        TableRow row = splitToFit(text, columnCount);
        if (row.getCellCount() >= columnCount) {
            return row;
        }
        boolean endsWithPipe = !row.cells.isEmpty() && row.cells.getLast().end() < text.length();
        String padding = (endsWithPipe ? "" : " |") + "  |".repeat(columnCount - row.getCellCount());
        return splitToFit(text.stripTrailing() + padding, columnCount);
    }

    /** Returns the row with any padding. All offsets refer to this text. */
    public String text() {
        return text;
    }

    public int getCellCount() {
        return cells.size();
    }

    /** Returns the span of the content of a cell. That of an empty cell starts after one space. */
    public Span getSpan(int column) {
        Span cell = cells.get(column);
        int contentStart = skipSpaces(text, cell.start());
        int start = contentStart < cell.end() ? contentStart : Math.min(cell.start() + 1, cell.end());
        return new Span(start, trimEnd(text, start, cell.end()));
    }

    public String getCell(int column) {
        return getSpan(column).extract(text);
    }

    private static TableRow splitToFit(String text, int columnCount) {
        List<Span> cells = split(text, false);
        return new TableRow(text, cells.size() > columnCount ? split(text, true) : cells);
    }

    private static List<Span> split(String text, boolean skipsCodeSpans) {
        List<Span> cells = new ArrayList<>();
        int start = skipSpaces(text, 0);
        start += peek(text, start) == '|' ? 1 : 0;
        for (int offset = start; offset < text.length(); ) {
            if (text.charAt(offset) == '|') {
                cells.add(new Span(start, offset));
                start = offset + 1;
            }
            offset = text.charAt(offset) == '\\' || skipsCodeSpans ? skipToken(text, offset) : offset + 1;
        }
        if (skipSpaces(text, start) < text.length()) {
            cells.add(new Span(start, text.length()));
        }
        return cells;
    }
}
