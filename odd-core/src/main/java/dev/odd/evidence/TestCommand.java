package dev.odd.evidence;

import dev.odd.internal.shell.Command;
import dev.odd.internal.shell.ToolCommands;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * One command of a line that runs tests, or may.
 *
 * @param command the command
 * @param directory where it works, relative to where the line starts
 * @param isSuccessVisible whether the line's success proves its own
 * @param filters what its output passes through before the host sees it
 * @param isInLoop whether the shell may run it several times
 */
record TestCommand(
        Command command, String directory, boolean isSuccessVisible, List<OutputFilter> filters, boolean isInLoop) {
    private static final Pattern CONTINUING_OPTION =
            Pattern.compile("--(workspaces|ws|no-bail|no-fail-fast|keep-going)|-ws|workspaces|foreach");
    private static final Pattern RECURSIVE_OPTION = Pattern.compile("-r|--recursive|--filter(=.*)?|run-many|--all");
    /** With these, the command succeeds although tests failed or none ran. */
    private static final Pattern IGNORE_FAILURE_OPTION =
            Pattern.compile("--if-present|-Dmaven\\.test\\.failure\\.ignore(=true)?|-fn|--fail-never|--ignore-errors");

    /** Returns the name of the runner that the command starts itself. Empty for a script, which may start any. */
    Optional<String> findRunnerName() {
        String program = command.program();
        List<String> operands = command.findOperands(ToolCommands.VALUED_LAUNCHER_OPTIONS);
        String subcommand = operands.isEmpty() ? "" : operands.getFirst();
        return switch (program) {
            case "mvn", "mvnw", "mvnd" -> Optional.of("maven");
            case "gradle", "gradlew" -> Optional.of("gradle");
            case "pytest", "py.test" -> Optional.of("pytest");
            case "unittest", "manage.py" -> Optional.of("unittest");
            case "go", "gotestsum" -> Optional.of("go").filter(_ -> !subcommand.equals("run"));
            case "cargo", "dotnet" ->
                Optional.of(program).filter(_ -> !subcommand.equals("run") && !subcommand.equals("xtask"));
            case "jest", "vitest", "mocha", "playwright", "rspec", "phpunit" -> Optional.of(program);
            case "node", "tsx" -> Optional.of("node").filter(_ -> command.hasArgument("--test"));
            case "npm", "pnpm", "yarn", "bun" ->
                switch (subcommand) {
                    case "jest", "vitest", "mocha", "playwright" -> Optional.of(subcommand);
                    case "test" -> Optional.of("bun").filter(program::equals);
                    default -> Optional.empty();
                };
            default -> Optional.empty();
        };
    }

    /** Whether it goes on after a failure, so that its last lines need not show one. */
    boolean continuesAfterFailure() {
        return isInLoop
                || command.hasArgument(CONTINUING_OPTION)
                || (command.program().equals("make") && command.hasArgument("-k"))
                || (command.program().equals("npm")
                        && command.findOptionValues(ToolCommands.VALUED_LAUNCHER_OPTIONS)
                                        .size()
                                > 1)
                || (command.program().equals("bun") && isRecursive());
    }

    /** Whether it runs a script in several projects. */
    boolean isRecursive() {
        return command.hasArgument(CONTINUING_OPTION)
                || (ToolCommands.isScriptLauncher(command) && command.hasArgument(RECURSIVE_OPTION))
                || List.of("turbo", "nx", "lerna").contains(command.program());
    }

    /** Whether it executes one known runner once, so that one summary describes all of it. */
    boolean isSingleExecution() {
        return findRunnerName().isPresent()
                && !isInLoop
                && !(ToolCommands.isPackageManager(command) && command.hasArgument("-r", "--recursive"));
    }

    boolean ignoresFailures() {
        return command.hasArgument(IGNORE_FAILURE_OPTION);
    }
}
