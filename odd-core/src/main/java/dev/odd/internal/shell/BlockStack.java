package dev.odd.internal.shell;

import dev.odd.internal.shell.ShellScope.Kind;
import java.util.ArrayDeque;
import java.util.Deque;

/** The blocks that are open at the tokenizer's offset. */
final class BlockStack {
    static final int MAX_DEPTH = 16;

    private record OpenBlock(Kind kind, ShellScope scope) {}

    private final Deque<OpenBlock> blocks = new ArrayDeque<>();
    private int blockCount;
    private boolean isFunctionBodyNext;
    private boolean hasUnmatchedEnd;

    ShellScope getScope() {
        return blocks.isEmpty() ? ShellScope.ROOT : blocks.element().scope();
    }

    /** Whether the innermost block that has a closing delimiter is of this {@code kind}. */
    boolean isInnermost(Kind kind) {
        for (OpenBlock block : blocks) {
            if (block.kind() != Kind.NEGATION) {
                return block.kind() == kind;
            }
        }
        return false;
    }

    /** Whether every block was closed by its own delimiter. */
    boolean isBalanced() {
        return blocks.isEmpty() && !hasUnmatchedEnd;
    }

    /** Makes the next block the body of a function. */
    void beginFunction() {
        isFunctionBodyNext = true;
    }

    void open(Kind kind) {
        ShellScope parent = isFunctionBodyNext ? createChild(getScope(), Kind.FUNCTION) : getScope();
        isFunctionBodyNext = false;
        blocks.push(new OpenBlock(kind, createChild(parent, kind)));
    }

    /** Closes the innermost block, which is expected to be of this {@code kind}. */
    void close(Kind kind) {
        closeNegation();
        if (isInnermost(kind)) {
            blocks.pop();
        } else {
            hasUnmatchedEnd = true;
        }
    }

    /** Opens a block that lasts to the end of the pipeline. A repeated {@code !} shares it. */
    void openNegation() {
        if (!isNegated()) {
            open(Kind.NEGATION);
        }
    }

    void closeNegation() {
        if (isNegated()) {
            blocks.pop();
        }
    }

    /** Returns a new scope in {@code parent}. Blocks beyond the depth limit share one of unknown kind. */
    ShellScope createChild(ShellScope parent, Kind kind) {
        if (parent.getDepth() >= MAX_DEPTH) {
            return parent;
        }
        return parent.createChild(parent.getDepth() == MAX_DEPTH - 1 ? Kind.UNKNOWN : kind, blockCount++);
    }

    private boolean isNegated() {
        return !blocks.isEmpty() && blocks.element().kind() == Kind.NEGATION;
    }
}
