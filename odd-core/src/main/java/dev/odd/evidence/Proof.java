package dev.odd.evidence;

import dev.odd.document.TaskEvidence;
import dev.odd.text.Language;
import java.util.List;
import java.util.Optional;

/**
 * The runs that finish a task.
 *
 * @param run the GREEN run or, under an exception, the command that was run instead
 * @param red the run that failed before the change
 * @param testId a test that failed in {@code red} and passed in {@code run}, if the runs name their tests
 * @param stillFailing other checks that fail on the same source
 */
public record Proof(Run run, Optional<Run> red, Optional<String> testId, List<Run> stillFailing) {

    /** Copies the list. */
    public Proof {
        stillFailing = List.copyOf(stillFailing);
    }

    /** Returns the evidence for the document, such as {@code RED: 3/9 failed; GREEN: 9/9 (`mvn test`)}. */
    public TaskEvidence toTaskEvidence() {
        Observation passing = run.observation();
        List<String> failingLabels = stillFailing.stream()
                .map(failing -> failing.observation().label())
                .toList();
        if (run.kind() != Run.Kind.TEST) {
            return TaskEvidence.ofCheck(passing.label(), failingLabels);
        }
        int skippedCount = passing.counts().skipped();
        String result =
                passing.describe(Language.ENGLISH) + (skippedCount == 0 ? "" : ", " + skippedCount + " skipped");
        return TaskEvidence.ofTests(
                red.map(Run::observation)
                        .map(failing -> new TaskEvidence.Observed(failing.describe(Language.ENGLISH), failing.label())),
                new TaskEvidence.Observed(result, passing.label()),
                failingLabels);
    }

    /** Returns the claim to pass to {@link Evidence} for later tasks. */
    public Claim toClaim() {
        return new Claim(run.key(), red.map(Run::key), testId);
    }
}
