package dev.odd.markdown.internal.parser;

import static dev.odd.markdown.internal.syntax.Lexer.peek;
import static dev.odd.markdown.internal.syntax.Lexer.skipListMarker;

import dev.odd.document.Spec;
import dev.odd.markdown.internal.syntax.Field;
import dev.odd.markdown.internal.syntax.InlineContext;
import dev.odd.markdown.internal.syntax.ItemPrefix;
import dev.odd.markdown.internal.syntax.LineKind;
import dev.odd.markdown.internal.syntax.Lines;
import dev.odd.markdown.internal.syntax.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An item that starts at a list marker, a bare line or a subheading. {@link ItemScanner} adds its lines. */
public final class LineItem implements SourceItem {
    private final Lines lines;
    private final ItemPrefix prefix;
    private final @Nullable LineItem parent;
    private final boolean followsBlankLine;
    private final int indent;
    private final List<Integer> ownLines = new ArrayList<>();
    private int lastBodyLine;
    private int lastNestedLine;
    private boolean hasChildren;

    LineItem(Lines lines, int line, ItemPrefix prefix, @Nullable LineItem parent, boolean followsBlankLine) {
        this.lines = lines;
        this.prefix = prefix;
        this.parent = parent;
        this.followsBlankLine = followsBlankLine;
        this.indent = lines.getIndent(line);
        if (parent != null) {
            parent.hasChildren = true;
        }
        addLine(line);
    }

    public Lines lines() {
        return lines;
    }

    @Override
    public int firstLine() {
        return ownLines.getFirst();
    }

    @Override
    public ItemPrefix prefix() {
        return prefix;
    }

    /** Returns the last line before the first nested item. */
    public int lastBodyLine() {
        return lastBodyLine;
    }

    /** Whether a blank line separates this item from the previous one. */
    public boolean followsBlankLine() {
        return followsBlankLine;
    }

    public boolean spansLines() {
        return lastNestedLine > firstLine();
    }

    @Override
    public int getInsertionOffset() {
        return lines.getEnd(lastNestedLine);
    }

    @Override
    public Spec parseSpec() {
        return SpecParser.parse(prefix.id().orElseThrow(), extractBody(), InlineContext.PARAGRAPH);
    }

    @Override
    public ParsedEntry parseEntry() {
        return LogEntryParser.parse(prefix.id(), extractBody(), InlineContext.PARAGRAPH);
    }

    @Override
    public TaskLayout parseTask() {
        TaskLayout layout = new TaskLayout(lines.text(), prefix);
        for (int index = 0; index < ownLines.size(); ) {
            int first = ownLines.get(index++);
            int last = first;
            while (index < ownLines.size() && ownLines.get(index) == last + 1 && continuesParagraph(last + 1)) {
                last = ownLines.get(index++);
            }
            if (first == firstLine()) {
                layout.addRegion(Field.TEXT, new Span(prefix.bodyStart(), lines.getEnd(last)));
            } else if (lines.getKind(first) == LineKind.TEXT
                    && peek(lines.text(), lines.getContentStart(first)) != '|') {
                int start = skipListMarker(lines.text(), lines.getContentStart(first));
                layout.addDetail(new Span(start, lines.getEnd(last)), lines.getEnd(first - 1));
            }
        }
        return layout;
    }

    /** Returns the text after the id, without comment lines, the closer of the id and the common indentation. */
    public String extractBody() {
        StringBuilder body = new StringBuilder(prefix.extractBody(lines.text(), lines.getEnd(firstLine())));
        int commonIndent = findCommonIndent();
        for (int line = firstLine() + 1; line <= lastBodyLine; line++) {
            if (lines.getKind(line) != LineKind.COMMENT) {
                String text = lines.get(line);
                body.append('\n').append(text, Math.min(text.length(), commonIndent), text.length());
            }
        }
        return body.toString();
    }

    int indent() {
        return indent;
    }

    void addLine(int line) {
        ownLines.add(line);
        lastBodyLine = hasChildren ? lastBodyLine : line;
        lastNestedLine = line;
    }

    /** Ends this item, and returns its parent. */
    @Nullable
    LineItem close() {
        if (parent != null) {
            parent.lastNestedLine = Math.max(parent.lastNestedLine, lastNestedLine);
        }
        return parent;
    }

    private int findCommonIndent() {
        int commonIndent = Integer.MAX_VALUE;
        for (int line = firstLine() + 1; line <= lastBodyLine; line++) {
            if (lines.getContentStart(line) < lines.getEnd(line) && lines.getKind(line) != LineKind.COMMENT) {
                commonIndent = Math.min(commonIndent, lines.getContentStart(line) - lines.getStart(line));
            }
        }
        return commonIndent;
    }

    private boolean continuesParagraph(int line) {
        int start = lines.getContentStart(line);
        return lines.isBodyText(line - 1)
                && lines.isBodyText(line)
                && skipListMarker(lines.text(), start) == start
                && lines.text().charAt(start) != '|';
    }
}
