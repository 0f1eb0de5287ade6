package dev.odd.evidence;

import java.util.Set;

/**
 * One row of the table of checks.
 *
 * @param programs the names of the programs, such as {@code mvn} and {@code mvnw}
 * @param subcommand a regular expression that one whole argument must match; empty if the program alone is the check
 * @param runsTests whether it runs tests, rather than a build, lint or type check
 */
public record KnownCheck(Set<String> programs, String subcommand, boolean runsTests) {
    /** Copies the set. */
    public KnownCheck {
        programs = Set.copyOf(programs);
    }

    /**
     * Returns a row for a test command.
     *
     * @throws IllegalArgumentException if {@code program} contains a space
     */
    public static KnownCheck test(String program, String subcommand) {
        return new KnownCheck(Set.of(requireOneName(program)), subcommand, true);
    }

    /**
     * Returns a row for a build, lint or type check.
     *
     * @throws IllegalArgumentException if {@code program} contains a space
     */
    public static KnownCheck check(String program, String subcommand) {
        return new KnownCheck(Set.of(requireOneName(program)), subcommand, false);
    }

    private static String requireOneName(String program) {
        if (program.contains(" ")) {
            throw new IllegalArgumentException(
                    "program must be one name, but is \"" + program + "\". Add one row for each program.");
        }
        return program;
    }
}
