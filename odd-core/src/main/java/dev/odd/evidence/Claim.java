package dev.odd.evidence;

import java.util.Optional;

/**
 * Records that runs have finished a piece of work, so that the same failure cannot finish another.
 *
 * @param passingRun the run that passed
 * @param redRun the run that failed before it, if one was cited
 * @param testId the failing test of {@code redRun} that the work fixed, if that run named its tests
 */
public record Claim(Run.Key passingRun, Optional<Run.Key> redRun, Optional<String> testId) {

    /** Returns the claim of work that ended with {@code passingRun} and cited no failure. */
    public static Claim of(Run.Key passingRun) {
        return new Claim(passingRun, Optional.empty(), Optional.empty());
    }
}
