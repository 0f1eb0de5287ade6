package dev.odd.session;

import dev.odd.evidence.Outcome;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.concurrent.CompletionException;

/**
 * How a tool call ended. A host that does not know says {@link Outcome#UNKNOWN}, and never guesses a success.
 *
 * @param outcome how it ended. When a {@link Outcome#RUNNING running} call ends, report it again or call
 *     {@link Session#endJob}
 * @param output what it printed or answered. Only counts and test ids are kept of a command's output
 * @param exitStatus the exit status of a command, if it is known
 * @param isOutputComplete false if the host has cut or omitted any of {@code output}
 */
public record ToolResult(Outcome outcome, String output, OptionalInt exitStatus, boolean isOutputComplete) {
    /** Creates a result with complete output and no exit status. */
    public ToolResult(Outcome outcome, String output) {
        this(outcome, output, OptionalInt.empty(), true);
    }

    /** Returns the result of a call that succeeded. */
    public static ToolResult succeeded(String output) {
        return new ToolResult(Outcome.SUCCEEDED, output);
    }

    /** Returns the result of a call that failed. */
    public static ToolResult failed(String output) {
        return new ToolResult(Outcome.FAILED, output);
    }

    /** Returns the result of a process. One that could not start or was killed has not shown a failing test. */
    public static ToolResult exited(int status, String output) {
        return new ToolResult(Outcome.fromExitStatus(status), output, OptionalInt.of(status), true);
    }

    /** Returns the result of a line that exited with 0, in which the host saw the test command fail, as before a pipe. */
    public static ToolResult hiddenFailure(String output) {
        return new ToolResult(Outcome.FAILED, output, OptionalInt.of(0), true);
    }

    /** Returns this result with its output marked as cut. Such output shows a pass only with its final summary. */
    public ToolResult withIncompleteOutput() {
        return new ToolResult(outcome, output, exitStatus, false);
    }

    static ToolResult fromFailure(Throwable failure) {
        Throwable cause = failure instanceof CompletionException
                ? Objects.requireNonNullElse(failure.getCause(), failure)
                : failure;
        return new ToolResult(
                Outcome.INTERRUPTED,
                "Error: "
                        + Objects.requireNonNullElse(
                                cause.getMessage(), cause.getClass().getSimpleName()));
    }

    boolean isFailure() {
        return outcome == Outcome.FAILED || outcome == Outcome.INTERRUPTED;
    }
}
