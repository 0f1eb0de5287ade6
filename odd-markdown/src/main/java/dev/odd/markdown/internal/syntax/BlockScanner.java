package dev.odd.markdown.internal.syntax;

import java.util.LinkedHashSet;
import java.util.List;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Document;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.SourceSpan;
import org.commonmark.node.ThematicBreak;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.InlineParser;
import org.commonmark.parser.InlineParserContext;
import org.commonmark.parser.InlineParserFactory;
import org.commonmark.parser.Parser;
import org.commonmark.parser.SourceLines;

/** Classifies lines with commonmark-java. HTML blocks other than comments are disabled, so they hide no item. */
public final class BlockScanner {
    /** Every open block keeps a source span for each line, so nesting depth multiplies memory. */
    private static final int MAX_DEPTH = 12;

    private static final Parser PARSER = Parser.builder()
            .enabledBlockTypes(new LinkedHashSet<>(List.of(
                    BlockQuote.class, Heading.class, FencedCodeBlock.class, ThematicBreak.class, ListBlock.class)))
            .customBlockParserFactory(new HtmlComment.Factory())
            .includeSourceSpans(IncludeSourceSpans.BLOCKS)
            .inlineParserFactory(new NoOpInlineParser())
            .maxOpenBlockParsers(MAX_DEPTH)
            .build();

    private final Lines lines;
    private final int firstBodyLine;

    private BlockScanner(Lines lines, int firstBodyLine) {
        this.lines = lines;
        this.firstBodyLine = firstBodyLine;
    }

    /** Splits {@code text} into lines, and finds its headings, fences and comments. */
    public static Lines scan(String text) {
        Lines lines = new Lines(text);
        for (int line = 0; line < lines.count(); line++) {
            lines.setKind(line, line, classifyByFirstCharacter(lines, line));
        }
        int firstBodyLine = skipFrontMatter(lines);
        // Pasted text may have no-break spaces where Markdown requires plain ones.
        String body = text.substring(lines.getStart(firstBodyLine)).replace(Lexer.NO_BREAK_SPACE, ' ');
        new BlockScanner(lines, firstBodyLine).classifyChildren(PARSER.parse(body));
        return lines;
    }

    private static LineKind classifyByFirstCharacter(Lines lines, int line) {
        String text = lines.text();
        int start = lines.getContentStart(line);
        if (start >= lines.getEnd(line)) {
            return LineKind.BLANK;
        }
        return switch (text.charAt(start)) {
            case '>' -> LineKind.QUOTE;
            case '<' ->
                text.startsWith("<details", start)
                                || text.startsWith("</details", start)
                                || text.startsWith("<summary", start)
                        ? LineKind.COMMENT
                        : LineKind.TEXT;
            default -> LineKind.TEXT;
        };
    }

    private static int skipFrontMatter(Lines lines) {
        if (lines.count() > 1
                && lines.get(0).strip().equals("---")
                && lines.get(1).contains(":")) {
            for (int line = 1; line < lines.count() && !lines.get(line).startsWith("## "); line++) {
                if (lines.get(line).strip().equals("---")) {
                    lines.setKind(line, line, LineKind.RULE);
                    return line + 1;
                }
            }
        }
        return 0;
    }

    private void classifyChildren(Node parent) {
        for (Node node = parent.getFirstChild(); node != null; node = node.getNext()) {
            List<SourceSpan> spans = node.getSourceSpans();
            if (spans.isEmpty()) {
                continue;
            }
            int first = firstBodyLine + spans.getFirst().getLineIndex();
            int last = firstBodyLine + spans.getLast().getLineIndex();
            boolean isTopLevel = parent instanceof Document;
            if (node instanceof FencedCodeBlock fence) {
                classifyVerbatim(first, last, LineKind.FENCE, isTopLevel && fence.getClosingFenceLength() == null);
            } else if (node instanceof HtmlComment comment) {
                classifyVerbatim(first, last, LineKind.COMMENT, isTopLevel && !comment.isClosed());
            } else if (node instanceof Heading heading) {
                classifyHeading(first, last, heading);
            } else if (node instanceof ThematicBreak && isTopLevel) {
                lines.setKind(first, last, LineKind.RULE);
            } else if (!(node instanceof BlockQuote)) {
                classifyChildren(node);
            }
        }
    }

    private void classifyVerbatim(int first, int last, LineKind kind, boolean hidesRestOfText) {
        lines.setKind(first, last, kind);
        if (hidesRestOfText) {
            lines.setUnclosedBlock(first);
        }
    }

    private void classifyHeading(int first, int last, Heading heading) {
        if (last > first) {
            lines.setKind(last, last, LineKind.RULE);
        }
        // Bare items above "---" are a setext heading to Markdown, but not to their author.
        boolean isIntended = last == first
                || (last == first + 1 && !ItemPrefix.parse(lines, first).hasId());
        if (isIntended && heading.getParent() instanceof Document) {
            lines.setHeadingLevel(first, heading.getLevel());
        }
    }

    private static final class NoOpInlineParser implements InlineParserFactory, InlineParser {
        @Override
        public InlineParser create(InlineParserContext context) {
            return this;
        }

        @Override
        public void parse(SourceLines lines, Node node) {}
    }
}
