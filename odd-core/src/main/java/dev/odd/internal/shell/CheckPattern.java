package dev.odd.internal.shell;

import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A kind of command that checks source.
 *
 * @param programs the names of the programs
 * @param subcommand a regular expression that one whole argument must match; empty if the program alone is the check
 * @param runsTests whether it runs tests, rather than a build, lint or type check
 */
public record CheckPattern(Set<String> programs, String subcommand, boolean runsTests) {
    /** Arguments after which words are names that may look like a check, as in {@code npm install jest}. */
    private static final Set<String> NAME_TAKING_ARGUMENTS = Set.of(
            "--",
            "install",
            "add",
            "i",
            "remove",
            "uninstall",
            "view",
            "info",
            "why",
            "new",
            "init",
            "help",
            "get",
            "doc",
            "ls");

    /** Returns the program and its subcommand, if {@code command} matches. */
    public Optional<String> findLabel(Command command) {
        if (!programs.contains(command.program())) {
            return Optional.empty();
        }
        if (subcommand.isEmpty()) {
            return Optional.of(command.program());
        }
        Pattern pattern = Pattern.compile(subcommand);
        String previous = "";
        for (String argument : command.arguments()) {
            boolean isValue =
                    StandardChecks.isTaskExclusion(previous) || previous.equals("--filter") || previous.equals("-C");
            if (!isValue && pattern.matcher(argument).matches()) {
                boolean isScript = previous.equals("run") || previous.equals("--run");
                return Optional.of(command.program() + (isScript ? " " + previous : "") + " " + argument);
            }
            if (NAME_TAKING_ARGUMENTS.contains(argument) || (previous.equals("run") && !argument.startsWith("-"))) {
                break;
            }
            previous = argument;
        }
        return Optional.empty();
    }
}
