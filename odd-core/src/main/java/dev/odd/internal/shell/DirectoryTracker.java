package dev.odd.internal.shell;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Follows {@code cd}, {@code pushd} and {@code popd} through a line. A subshell's changes end with it. */
final class DirectoryTracker {
    private static final Set<String> PROJECT_OPTIONS =
            Set.of("-C", "--prefix", "--cwd", "--dir", "--directory", "--project-dir", "--manifest-path");

    /** A shell's directories. {@code saved} is its state before the latest {@code pushd}. */
    private record State(
            String current, String previous, @Nullable State saved) {
        State apply(Command command) {
            return switch (command.program().toLowerCase(Locale.ROOT)) {
                case "cd", "chdir", "set-location" -> new State(findTarget(command), current, saved);
                case "pushd", "push-location" -> new State(findTarget(command), current, this);
                case "popd", "pop-location" ->
                    saved == null
                            ? new State(CommandLine.UNKNOWN_PATH, current, null)
                            : new State(saved.current, current, saved.saved);
                default -> this;
            };
        }

        private String findTarget(Command command) {
            if (command.hasArgument("-")) {
                return previous;
            }
            List<String> operands = command.operands();
            return CommandLine.resolve(current, operands.isEmpty() ? "~" : operands.getFirst());
        }
    }

    private DirectoryTracker() {}

    /** Returns the shell's working directory at each command. */
    static List<String> track(List<Command> commands, String start) {
        Map<ShellScope, State> states = new HashMap<>();
        states.put(ShellScope.ROOT, new State(start, CommandLine.UNKNOWN_PATH, null));
        List<String> directories = new ArrayList<>();
        for (Command command : commands) {
            ShellScope scope = command.scope();
            while (!states.containsKey(scope)) {
                scope = scope.getAncestor(scope.getDepth() - 1);
            }
            State state = Objects.requireNonNull(states.get(scope));
            directories.add(state.current());
            states.put(command.scope().getProcess(), state.apply(command));
        }
        return directories;
    }

    /** Returns the directory that {@code command} works in, which an option such as {@code git -C} may select. */
    static String applyOptions(Command command, String directory) {
        List<String> paths = switch (command.program()) {
            case "git" -> GitCommand.findDirectories(command);
            case "mvn", "mvnw", "mvnd" -> command.findOptionValues(Set.of("-f", "--file"));
            case "gradle", "gradlew" -> command.findOptionValues(Set.of("-p", "--project-dir"));
            case "make", "go", "cargo", "npm", "pnpm", "yarn", "bun", "uv", "poetry", "mise", "task" ->
                command.findOptionValues(PROJECT_OPTIONS);
            default -> List.of();
        };
        String result = directory;
        for (String path : paths) {
            boolean isManifest = path.endsWith(".xml") || path.endsWith(".toml");
            result = CommandLine.resolve(
                    result, isManifest ? path.substring(0, Math.max(0, path.lastIndexOf('/'))) : path);
        }
        return result;
    }
}
