package dev.odd.internal.shell;

import dev.odd.internal.util.Lists;
import java.util.List;

/**
 * The compound commands and shell processes that enclose a command.
 *
 * @param blocks the enclosing blocks, outermost first
 */
public record ShellScope(List<Block> blocks) {
    /** The top level of the line. */
    static final ShellScope ROOT = new ShellScope(List.of());

    /** A construct that encloses a list of commands. */
    public enum Kind {
        /** A brace group, or the argument of {@code eval}. */
        GROUP,
        SUBSHELL,
        /** The script of another shell, as after {@code sh -c}. It inherits no options. */
        SCRIPT,
        SUBSTITUTION,
        /** Parentheses inside a command, as around the elements of an array or a PowerShell argument. */
        EXPRESSION,
        NEGATION,
        IF,
        CASE,
        LOOP,
        FUNCTION,
        /** Braces inside a command, as in PowerShell. */
        SCRIPT_BLOCK,
        /** Commands whose delimiters are unbalanced, or nested too deeply. */
        UNKNOWN;

        /** Whether changes of the working directory and of shell options end with the block. */
        boolean isProcess() {
            return this == SUBSHELL || this == SCRIPT || this == SUBSTITUTION || this == EXPRESSION;
        }

        /** Whether the block runs its list exactly once, and has that list's exit status. */
        boolean keepsExitStatus() {
            return this == GROUP || this == SUBSHELL || this == SCRIPT;
        }
    }

    /**
     * One occurrence of a construct.
     *
     * @param id distinguishes it from the other blocks of its parent
     */
    public record Block(Kind kind, int id) {
        @Override
        public boolean equals(Object other) {
            return other instanceof Block that && kind == that.kind && id == that.id;
        }

        @Override
        public int hashCode() {
            return id;
        }
    }

    // Linking the generated equals and hashCode, here or in Block, would add a tenth to the lifetime of a hook's
    // process.
    @Override
    public boolean equals(Object other) {
        return other instanceof ShellScope that && blocks.equals(that.blocks);
    }

    @Override
    public int hashCode() {
        return blocks.hashCode();
    }

    /** Returns the number of enclosing blocks. */
    public int getDepth() {
        return blocks.size();
    }

    /** Returns the number of blocks that enclose both this scope and {@code other}. */
    public int getCommonDepth(ShellScope other) {
        int depth = 0;
        while (depth < Math.min(getDepth(), other.getDepth())
                && blocks.get(depth).equals(other.blocks.get(depth))) {
            depth++;
        }
        return depth;
    }

    /** Whether any enclosing block is of this {@code kind}. */
    public boolean isInside(Kind kind) {
        return blocks.stream().anyMatch(block -> block.kind() == kind);
    }

    /** Whether {@code other} is this scope or is nested in it. */
    boolean encloses(ShellScope other) {
        return getCommonDepth(other) == getDepth();
    }

    /** Returns the scope of the innermost shell process. */
    ShellScope getProcess() {
        int depth = getDepth();
        while (depth > 0 && !blocks.get(depth - 1).kind().isProcess()) {
            depth--;
        }
        return getAncestor(depth);
    }

    ShellScope getAncestor(int depth) {
        return depth == getDepth() ? this : new ShellScope(blocks.subList(0, depth));
    }

    ShellScope createChild(Kind kind, int id) {
        return new ShellScope(Lists.concat(blocks, List.of(new Block(kind, id))));
    }

    /** Returns the scope that {@code inner} denotes in a script that runs in this one. */
    ShellScope resolve(ShellScope inner) {
        return new ShellScope(Lists.concat(blocks, inner.blocks));
    }
}
