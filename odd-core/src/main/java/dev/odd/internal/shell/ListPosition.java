package dev.odd.internal.shell;

import dev.odd.internal.shell.Command.Join;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The operators around a command, or around a block that encloses it, in one list of commands.
 *
 * @param before the operators from it back to the start of the list, nearest first
 * @param after the operators from it to the end of the list
 */
record ListPosition(List<Join> before, List<Join> after) {
    /** Returns the position of the command at {@code index} in the list that {@code depth} blocks enclose. */
    static ListPosition of(List<Command> commands, int index, int depth) {
        List<Join> before = new ArrayList<>();
        for (int earlier = index - 1; earlier >= 0 && getOperatorDepth(commands, earlier) >= depth; earlier--) {
            findOperator(commands, earlier, depth).ifPresent(before::add);
        }
        List<Join> after = new ArrayList<>();
        for (int later = index; later < commands.size() && getOperatorDepth(commands, later) >= depth; later++) {
            findOperator(commands, later, depth).ifPresent(after::add);
        }
        return new ListPosition(before, after);
    }

    /** Whether {@code join} is the operator before its pipeline. */
    boolean follows(Join join) {
        return before.stream().dropWhile(Join.PIPE::equals).limit(1).anyMatch(join::equals);
    }

    /** Whether {@code join} is the operator after its pipeline. */
    boolean precedes(Join join) {
        return after.stream().dropWhile(Join.PIPE::equals).limit(1).anyMatch(join::equals);
    }

    boolean isOutputPiped() {
        return !after.isEmpty() && after.getFirst() == Join.PIPE;
    }

    boolean isInPipeline() {
        return isOutputPiped() || (!before.isEmpty() && before.getFirst() == Join.PIPE);
    }

    /** Whether {@code join} terminates its chain of {@code &&} and {@code ||}. */
    boolean isTerminatedBy(Join join) {
        return after.stream().filter(ListPosition::isTerminator).limit(1).anyMatch(join::equals);
    }

    /** Whether {@code ||} follows it in its chain. */
    boolean hasFallback() {
        return after.stream().takeWhile(join -> !isTerminator(join)).anyMatch(Join.OR::equals);
    }

    private static boolean isTerminator(Join join) {
        return join == Join.SEQUENCE || join == Join.BACKGROUND;
    }

    /** The separator before a closing delimiter joins nothing, and a substitution is part of its command. */
    private static Optional<Join> findOperator(List<Command> commands, int index, int depth) {
        Join join = commands.get(index).next();
        boolean isTrailing = join == Join.SEQUENCE
                && index + 1 < commands.size()
                && commands.get(index + 1).isBlockEnd();
        return isTrailing || join == Join.SUBSTITUTION || join == Join.END || getOperatorDepth(commands, index) != depth
                ? Optional.empty()
                : Optional.of(join);
    }

    private static int getOperatorDepth(List<Command> commands, int index) {
        return index + 1 < commands.size()
                ? commands.get(index)
                        .scope()
                        .getCommonDepth(commands.get(index + 1).scope())
                : 0;
    }
}
