package dev.odd.markdown.internal.syntax;

import static dev.odd.markdown.internal.syntax.Lexer.isAnyAt;
import static dev.odd.markdown.internal.syntax.Lexer.skipSpaces;

import java.util.Arrays;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** The lines of a text, indexed from 0. {@link BlockScanner} creates and classifies them. */
public final class Lines {
    private static final int TAB_WIDTH = 4;

    private final String text;
    private final int[] starts;
    private final LineKind[] kinds;
    private final byte[] headingLevels;
    private OptionalInt unclosedBlockLine = OptionalInt.empty();

    Lines(String text) {
        this.text = text;
        this.starts = findLineStarts(text);
        this.kinds = new LineKind[count()];
        this.headingLevels = new byte[count()];
    }

    public String text() {
        return text;
    }

    public int count() {
        return starts.length - 1;
    }

    /** Returns a line without its line ending. */
    public String get(int line) {
        return text.substring(starts[line], getEnd(line));
    }

    public LineKind getKind(int line) {
        return kinds[line];
    }

    /** Whether a line is text other than a heading. */
    public boolean isBodyText(int line) {
        return kinds[line] == LineKind.TEXT && !isHeading(line);
    }

    public boolean isHeading(int line) {
        return headingLevels[line] > 0;
    }

    /** Whether a line is the first heading, and has level 1. */
    public boolean isTitle(int line) {
        return headingLevels[line] == 1
                && IntStream.iterate(line - 1, index -> index >= 0, index -> index - 1)
                        .noneMatch(this::isHeading);
    }

    /** Returns the level of a heading, from 1 to 6, or 0 for any other line. */
    public int getHeadingLevel(int line) {
        return headingLevels[line];
    }

    /** Returns the first line of a fence or comment that hides the rest of the text. */
    public OptionalInt findUnclosedBlock() {
        return unclosedBlockLine;
    }

    /** Returns the start offset of a line. That of line {@link #count()} is the length of the text. */
    public int getStart(int line) {
        return starts[line];
    }

    /** Returns the offset of the line ending. */
    public int getEnd(int line) {
        int end = starts[line + 1];
        end -= end > starts[line] && text.charAt(end - 1) == '\n' ? 1 : 0;
        return end > starts[line] && text.charAt(end - 1) == '\r' ? end - 1 : end;
    }

    /** Returns the offset after the indentation. */
    public int getContentStart(int line) {
        return skipSpaces(text, starts[line]);
    }

    /** Returns the width of the indentation, in columns. */
    public int getIndent(int line) {
        int width = 0;
        for (int offset = starts[line], end = getContentStart(line); offset < end; offset++) {
            width += text.charAt(offset) == '\t' ? TAB_WIDTH : 1;
        }
        return width;
    }

    /** Returns the line of the next heading that is not nested under {@code headingLine}, or {@link #count()}. */
    public int findSectionEnd(int headingLine) {
        int line = headingLine + 1;
        while (line < count() && !(isHeading(line) && headingLevels[line] <= headingLevels[headingLine])) {
            line++;
        }
        return line;
    }

    /** Returns the last line before {@code endLine} that is not blank. */
    public OptionalInt findLastNonBlank(int endLine) {
        for (int line = endLine - 1; line >= 0; line--) {
            if (kinds[line] != LineKind.BLANK) {
                return OptionalInt.of(line);
            }
        }
        return OptionalInt.empty();
    }

    /** Returns the first line ending of the text, or LF if it has none. */
    public String getLineEnding() {
        return count() == 0 || getEnd(0) == starts[1] ? "\n" : text.substring(getEnd(0), starts[1]);
    }

    void setKind(int firstLine, int lastLine, LineKind kind) {
        Arrays.fill(kinds, firstLine, lastLine + 1, kind);
    }

    void setHeadingLevel(int line, int level) {
        headingLevels[line] = (byte) level;
    }

    void setUnclosedBlock(int line) {
        unclosedBlockLine = OptionalInt.of(line);
    }

    /** Returns the start offset of each line, followed by the length of {@code text}. */
    private static int[] findLineStarts(String text) {
        int[] starts = new int[64];
        int count = 0;
        boolean hasCarriageReturns = text.indexOf('\r') >= 0;
        for (int offset = text.startsWith("\uFEFF") ? 1 : 0;
                offset < text.length();
                offset = skipLine(text, offset, hasCarriageReturns)) {
            starts = count + 1 < starts.length ? starts : Arrays.copyOf(starts, starts.length * 2);
            starts[count++] = offset;
        }
        starts[count] = text.length();
        return Arrays.copyOf(starts, count + 1);
    }

    private static int skipLine(String text, int start, boolean hasCarriageReturns) {
        if (!hasCarriageReturns) {
            int lineFeed = text.indexOf('\n', start);
            return lineFeed < 0 ? text.length() : lineFeed + 1;
        }
        int offset = start;
        while (!isAnyAt("\r\n", text, offset)) {
            offset++;
        }
        return offset + (text.startsWith("\r\n", offset) ? 2 : 1);
    }
}
