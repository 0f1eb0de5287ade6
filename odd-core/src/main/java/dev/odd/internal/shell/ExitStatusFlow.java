package dev.odd.internal.shell;

import dev.odd.internal.shell.Command.Join;
import dev.odd.internal.shell.ShellScope.Kind;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Determines what the exit status of a whole line proves about one of its commands. In doubt it proves nothing. */
public final class ExitStatusFlow {
    private static final Pattern FAILURE_STATUS = Pattern.compile("[1-9]\\d?|1\\d\\d|2[0-4]\\d|25[0-5]");

    private final List<Command> commands;
    private final int index;
    private final ShellScope scope;

    /** The command's position in each list that encloses it. The index is the list's depth. */
    private final List<ListPosition> positions;

    /** Creates the flow from the command at {@code index} of {@code line}. */
    public ExitStatusFlow(CommandLine line, int index) {
        this.commands = line.commands();
        this.index = index;
        this.scope = commands.get(index).scope();
        this.positions = IntStream.rangeClosed(0, scope.getDepth())
                .mapToObj(depth -> ListPosition.of(commands, index, depth))
                .toList();
    }

    /** Whether the line's success proves that the command ran and succeeded. */
    public boolean provesSuccess() {
        return scope.getDepth() <= BlockStack.MAX_DEPTH
                && scope.blocks().stream().allMatch(block -> block.kind().keepsExitStatus())
                && !isInBackgroundList()
                && IntStream.range(0, index).noneMatch(this::mayExitSuccessfully)
                && IntStream.range(0, positions.size()).allMatch(this::failsIfSkipped)
                && propagatesFailure(scope.getDepth(), false);
    }

    /** Whether the line's failure can only be that of the command. */
    public boolean provesFailure() {
        return !mayFailEarlier()
                && commands.stream().skip(index + 1L).noneMatch(ExitStatusFlow::mayFail)
                && provesSuccess();
    }

    /** Whether the line returns while the command is still running. */
    public boolean isBackground() {
        return isInBackgroundList()
                && commands.stream().noneMatch(command -> command.program().equals("wait"));
    }

    private boolean isInBackgroundList() {
        return positions.stream().anyMatch(position -> position.isTerminatedBy(Join.BACKGROUND));
    }

    /** Whether the line fails if the operator before the command, in the list at {@code depth}, skips it. */
    private boolean failsIfSkipped(int depth) {
        ListPosition position = positions.get(depth);
        return !position.follows(Join.OR) && (!position.follows(Join.AND) || propagatesFailure(depth, true));
    }

    /**
     * Whether the line fails if the element of the list at {@code depth} that holds the command fails.
     *
     * @param isTested whether the failure arose before {@code &&}, where it does not trigger errexit
     */
    private boolean propagatesFailure(int depth, boolean isTested) {
        ListPosition position = positions.get(depth);
        if (position.hasFallback() || (position.isOutputPiped() && !isEnabled(ShellOption.PIPEFAIL, depth))) {
            return false;
        }
        boolean skipsErrexit = isTested || position.precedes(Join.AND);
        if (position.isTerminatedBy(Join.SEQUENCE)) {
            return !skipsErrexit
                    && !ignoresErrexit(depth)
                    && isEnabled(ShellOption.ERREXIT, depth)
                    && propagatesExit(depth);
        }
        return depth == 0 || propagatesFailure(depth - 1, skipsErrexit && getKind(depth) == Kind.GROUP);
    }

    /** Whether the line fails if errexit ends the process that runs the list at {@code depth}. */
    private boolean propagatesExit(int depth) {
        if (depth == 0) {
            return true;
        }
        boolean endsWithBlock =
                getKind(depth).isProcess() || positions.get(depth - 1).isInPipeline();
        return endsWithBlock ? propagatesFailure(depth - 1, false) : propagatesExit(depth - 1);
    }

    /** A shell ignores errexit everywhere inside a block that {@code &&} or {@code ||} follows. */
    private boolean ignoresErrexit(int depth) {
        if (depth == 0 || getKind(depth) == Kind.SCRIPT) {
            return false;
        }
        ListPosition block = positions.get(depth - 1);
        return block.precedes(Join.AND) || block.precedes(Join.OR) || ignoresErrexit(depth - 1);
    }

    /** Returns the kind of the block whose list is at {@code depth}. */
    private Kind getKind(int depth) {
        return scope.blocks().get(depth - 1).kind();
    }

    /** Whether {@code option} is certainly on in the list at {@code depth}. */
    private boolean isEnabled(ShellOption option, int depth) {
        ShellScope list = scope.getAncestor(depth);
        OptionalInt enablingIndex = OptionalInt.empty();
        for (int earlier = 0; earlier < index; earlier++) {
            Command command = commands.get(earlier);
            Optional<Boolean> value = option.findValue(command);
            if (value.isEmpty() || !command.scope().getProcess().encloses(list)) {
                continue;
            }
            if (command.scope().isInside(Kind.FUNCTION) && !value.get()) {
                // The function may be called at any later point.
                return false;
            }
            enablingIndex = value.get() ? OptionalInt.of(earlier) : OptionalInt.empty();
        }
        return enablingIndex.isPresent() && alwaysApplies(enablingIndex.getAsInt(), list);
    }

    /** Whether the {@code set} at {@code setIndex} has run, in a shell that {@code list} inherits from. */
    private boolean alwaysApplies(int setIndex, ShellScope list) {
        ShellScope setScope = commands.get(setIndex).scope();
        if (!setScope.encloses(list)
                || list.blocks().stream().skip(setScope.getDepth()).anyMatch(block -> block.kind() == Kind.SCRIPT)) {
            return false;
        }
        ListPosition set = ListPosition.of(commands, setIndex, setScope.getDepth());
        int distance = positions.get(setScope.getDepth()).before().size()
                - set.before().size();
        boolean isSkippedTogether =
                set.after().stream().limit(distance).allMatch(join -> join == Join.AND || join == Join.PIPE);
        return !set.isInPipeline()
                && !set.isTerminatedBy(Join.BACKGROUND)
                && !set.follows(Join.OR)
                && (!set.follows(Join.AND) || isSkippedTogether);
    }

    /** Whether the command at {@code earlier} may end the shell with status 0, at once or from a trap. */
    private boolean mayExitSuccessfully(int earlier) {
        Command command = commands.get(earlier);
        boolean exits = switch (command.program()) {
            case "trap" -> command.arguments().stream().anyMatch(argument -> argument.contains("exit"));
            case "exit" ->
                (command.arguments().isEmpty() || command.hasArgument("$?"))
                        ? earlier == 0 || commands.get(earlier - 1).next() != Join.OR
                        : !command.hasArgument(FAILURE_STATUS);
            default -> false;
        };
        return exits && command.scope().getProcess().encloses(scope);
    }

    /** Whether the failure of an earlier command may end the line, through {@code &&}, errexit or {@code exit}. */
    private boolean mayFailEarlier() {
        boolean mayHaveErrexit = false;
        boolean hasFallibleCommand = false;
        for (int earlier = 0; earlier < index; earlier++) {
            Command command = commands.get(earlier);
            mayHaveErrexit |= ShellOption.ERREXIT.findValue(command).orElse(false);
            boolean isFallible = !CommandClassifier.isInertProgram(command)
                    && FileCommands.findWrittenPaths(command).isEmpty();
            hasFallibleCommand |= isFallible;
            boolean passesOnStatus =
                    command.program().equals("exit") || (command.isBlockEnd() && command.next() == Join.AND);
            if ((isFallible && (mayHaveErrexit || command.next() == Join.AND))
                    || (hasFallibleCommand && passesOnStatus)) {
                return true;
            }
        }
        return false;
    }

    private static boolean mayFail(Command command) {
        return !command.program().equals("tee")
                && (!CommandClassifier.isInertProgram(command)
                        || command.program().contains("grep"));
    }
}
