package dev.odd.evidence;

import dev.odd.text.Language;
import dev.odd.text.internal.Message;
import java.util.Collections;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;

/**
 * What one execution of a command showed. It is bounded in size, and holds neither output nor credentials.
 *
 * <p>Get one from {@link Checks#observe} or {@link Invocation#observe}: components may be added.
 *
 * @param kind what the command proves; {@code TEST} if it printed a test summary, whatever its name
 * @param label the program and its subcommand, without arguments
 * @param commandKey equal for the same check in the same repository-relative directory
 * @param outcome how the check itself ended, which the line's exit status may hide
 * @param counts the tests that were counted
 * @param failedTestIds the tests that failed, as far as they were named
 * @param exitStatus the check's own exit status, if it is known
 * @param problem for the model, in English: why the result could not be read or is not RED, and what to run instead
 * @param details what else {@link Coverage} needs
 */
public record Observation(
        Run.Kind kind,
        String label,
        String commandKey,
        Outcome outcome,
        Counts counts,
        Set<String> failedTestIds,
        OptionalInt exitStatus,
        Optional<String> problem,
        TestDetails details) {

    /** Copies and sorts the set. */
    public Observation {
        failedTestIds = Collections.unmodifiableSet(new TreeSet<>(failedTestIds));
    }

    /** Whether this is a test run with positive evidence of a pass. */
    public boolean isGreen() {
        return kind == Run.Kind.TEST && outcome == Outcome.SUCCEEDED;
    }

    /** Whether a test failed, or test code did not compile or import. A failed run is not always RED. */
    public boolean isRed() {
        return kind == Run.Kind.TEST && outcome == Outcome.FAILED && details.hasTestFailure();
    }

    /** Returns this observation with another kind, as for a command that ran outside the repository. */
    public Observation withKind(Run.Kind newKind) {
        return new Observation(
                newKind, label, commandKey, outcome, counts, failedTestIds, exitStatus, problem, details);
    }

    /** Returns the result in a few words, such as {@code 9/9} or {@code 3/9 failed}, and whether only an exit status shows it. */
    public String describe(Language language) {
        boolean isExitStatusOnly =
                details.completeness() == TestDetails.Completeness.EXIT_STATUS_ONLY && (isGreen() || isRed());
        return isExitStatusOnly
                ? Message.EXIT_STATUS_ONLY.format(language, describeOutcome(language))
                : describeOutcome(language);
    }

    private String describeOutcome(Language language) {
        return switch (outcome) {
            case SUCCEEDED ->
                counts.ran() == 0 ? Message.PASSED.format(language) : counts.passed() + "/" + counts.ran();
            case FAILED ->
                (counts.failed() == 0 ? "" : counts.failed() + "/" + counts.ran() + " ")
                        + Message.FAILED.format(language);
            case NO_TESTS -> Message.NO_TEST_RAN.format(language);
            case RUNNING, UNKNOWN, INTERRUPTED -> Message.RESULT_UNKNOWN.format(language);
        };
    }
}
