package dev.odd.markdown.internal.syntax;

import org.commonmark.node.Block;
import org.commonmark.node.CustomBlock;
import org.commonmark.parser.SourceLine;
import org.commonmark.parser.block.AbstractBlockParser;
import org.commonmark.parser.block.BlockContinue;
import org.commonmark.parser.block.BlockParserFactory;
import org.commonmark.parser.block.BlockStart;
import org.commonmark.parser.block.MatchedBlockParser;
import org.commonmark.parser.block.ParserState;

/** An HTML comment that starts a line. */
final class HtmlComment extends CustomBlock {
    private boolean closed;

    boolean isClosed() {
        return closed;
    }

    static final class Factory implements BlockParserFactory {
        @Override
        public BlockStart tryStart(ParserState state, MatchedBlockParser matched) {
            boolean startsComment =
                    state.getLine().getContent().toString().startsWith("<!--", state.getNextNonSpaceIndex());
            return startsComment ? BlockStart.of(new CommentParser()).atIndex(state.getIndex()) : BlockStart.none();
        }
    }

    private static final class CommentParser extends AbstractBlockParser {
        private final HtmlComment comment = new HtmlComment();

        @Override
        public Block getBlock() {
            return comment;
        }

        @Override
        public BlockContinue tryContinue(ParserState state) {
            return comment.closed ? BlockContinue.none() : BlockContinue.atIndex(state.getIndex());
        }

        @Override
        public void addLine(SourceLine line) {
            comment.closed = line.getContent().toString().contains("-->");
        }
    }
}
