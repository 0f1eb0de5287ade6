package dev.odd.evidence;

import java.util.Optional;

/** The conclusion about a test run, with what the model is told when it is neither GREEN nor RED. */
enum RunVerdict {
    GREEN(Outcome.SUCCEEDED),
    RED(Outcome.FAILED),
    FAILED_OUTSIDE_TESTS(Outcome.FAILED),
    NOT_FOUND(Outcome.NO_TESTS),
    NO_TESTS(Outcome.NO_TESTS),
    ABORTED(Outcome.INTERRUPTED),
    RUNNING(Outcome.RUNNING),
    OUTPUT_CUT(Outcome.UNKNOWN),
    STATUS_HIDDEN(Outcome.UNKNOWN),
    NO_RESULT(Outcome.UNKNOWN);

    private final Outcome outcome;

    RunVerdict(Outcome outcome) {
        this.outcome = outcome;
    }

    Outcome outcome() {
        return outcome;
    }

    /** Returns the problem of a run of {@code command}, which is that test command alone. */
    Optional<String> describeProblem(String command) {
        String runAlone = " Run `" + command + "` alone, with no pipe or redirection";
        return switch (this) {
            case GREEN, RED, RUNNING -> Optional.empty();
            case FAILED_OUTSIDE_TESTS ->
                Optional.of(
                        "It failed, but shows no failing test and no test code that did not compile, so it is not RED."
                                + " Fix the cause." + runAlone + ".");
            case NOT_FOUND ->
                Optional.of("A test, a test file or a script was not found, so it is neither RED nor GREEN."
                        + " Write the test or correct the command, then run it again.");
            case NO_TESTS ->
                Optional.of("No test was executed, so it is neither RED nor GREEN."
                        + " Check its filter and that the tests are not skipped, then run it again.");
            case ABORTED ->
                Optional.of("It could not start, crashed or was killed, so it is neither RED nor GREEN. Run it again.");
            case OUTPUT_CUT ->
                Optional.of("Its output was cut or filtered, and what is left could hide a failure." + runAlone + ".");
            case STATUS_HIDDEN ->
                Optional.of(
                        "Its exit status is hidden, and its output does not show the whole result." + runAlone + ".");
            case NO_RESULT ->
                Optional.of("Neither its output nor a new report file shows that a test was executed." + runAlone
                        + ", and with no quiet option or cached result (for Gradle, add `--rerun`).");
        };
    }
}
