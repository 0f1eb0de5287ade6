package dev.odd.evidence;

import dev.odd.internal.shell.Command;
import dev.odd.internal.shell.Command.Join;
import dev.odd.internal.shell.Command.Redirection;
import dev.odd.internal.shell.ShellScope;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Follows a command's output through pipes and log files to the host. */
final class PipelineReader {
    private final List<Command> commands;

    PipelineReader(List<Command> commands) {
        this.commands = commands;
    }

    /** Returns the filters that the output of the command at {@code start} passes through, in order. */
    List<OutputFilter> findFilters(int start) {
        List<OutputFilter> filters = new ArrayList<>();
        if (discardsStandardError(commands.get(start))) {
            filters.add(new OutputFilter.Dropping());
        }
        int index = start;
        while (true) {
            Command command = commands.get(index);
            Optional<String> logFile = findStandardOutput(command);
            if (logFile.isPresent()) {
                Optional<Integer> reader = findReader(index, logFile.get());
                if (reader.isEmpty()) {
                    return List.of(new OutputFilter.Rewriting());
                }
                index = reader.get();
            } else if (command.next() == Join.PIPE && index + 1 < commands.size()) {
                index++;
            } else if (command.next() == Join.SUBSTITUTION) {
                return List.of(new OutputFilter.Rewriting());
            } else {
                Optional<Integer> blockEnd = findRedirectedBlockEnd(index);
                if (blockEnd.isEmpty()) {
                    return filters;
                }
                // Other commands or iterations of the block may push this one's last lines out of a tail.
                if (commands.get(blockEnd.get()).scope().isInside(ShellScope.Kind.LOOP)
                        || !commands.subList(index + 1, blockEnd.get() + 1).stream()
                                .allMatch(Command::isBlockEnd)
                        || discardsStandardError(commands.get(blockEnd.get()))) {
                    filters.add(new OutputFilter.Dropping());
                }
                index = blockEnd.get();
                continue;
            }
            OutputFilter.of(commands.get(index)).ifPresent(filters::add);
        }
    }

    private static boolean discardsStandardError(Command command) {
        return command.redirections().stream().anyMatch(Redirection::isStandardError);
    }

    private static Optional<String> findStandardOutput(Command command) {
        return command.redirections().stream()
                .filter(redirection -> !redirection.isStandardError())
                .map(Redirection::target)
                .findFirst();
    }

    private Optional<Integer> findReader(int writerIndex, String logFile) {
        return IntStream.range(writerIndex + 1, commands.size())
                .filter(index -> commands.get(index).operands().contains(logFile))
                .boxed()
                .findFirst();
    }

    /** Returns the index of the last command of the innermost enclosing block whose output is piped or redirected. */
    private Optional<Integer> findRedirectedBlockEnd(int start) {
        int depth = commands.get(start).scope().getDepth();
        for (int index = start; index < commands.size() && depth > 0; index++) {
            Command command = commands.get(index);
            int nextDepth = index + 1 < commands.size()
                    ? command.scope().getCommonDepth(commands.get(index + 1).scope())
                    : 0;
            boolean isRedirected = command.next() == Join.PIPE
                    || (command.isBlockEnd() && !command.redirections().isEmpty());
            if (index > start && nextDepth < depth && isRedirected) {
                return Optional.of(index);
            }
            depth = Math.min(depth, nextDepth);
        }
        return Optional.empty();
    }
}
