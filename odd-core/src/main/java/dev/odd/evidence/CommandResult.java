package dev.odd.evidence;

import java.util.List;
import java.util.OptionalInt;

/**
 * What a host saw of a whole command line.
 *
 * @param outcome how the line ended
 * @param exitStatus the line's exit status, if the host gives it
 * @param output standard output and standard error
 * @param isOutputComplete false if the host cut or omitted any of {@code output}
 * @param reports the report files that were written while the line ran
 */
public record CommandResult(
        Outcome outcome, OptionalInt exitStatus, String output, boolean isOutputComplete, List<TestReport> reports) {
    /** Copies the list. */
    public CommandResult {
        reports = List.copyOf(reports);
    }

    /** Returns the result of a line that exited with {@code exitStatus}, with its complete output and no reports. */
    public static CommandResult of(int exitStatus, String output) {
        Outcome outcome = exitStatus == 0 ? Outcome.SUCCEEDED : Outcome.FAILED;
        return new CommandResult(outcome, OptionalInt.of(exitStatus), output, true, List.of());
    }

    /** Returns the result of a line whose exit status is not known, with its complete output and no reports. */
    public static CommandResult of(Outcome outcome, String output) {
        return new CommandResult(outcome, OptionalInt.empty(), output, true, List.of());
    }

    /** Returns this result with {@code newReports} as its reports. */
    public CommandResult withReports(List<TestReport> newReports) {
        return new CommandResult(outcome, exitStatus, output, isOutputComplete, newReports);
    }
}
