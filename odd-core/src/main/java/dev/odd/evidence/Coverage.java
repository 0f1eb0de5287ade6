package dev.odd.evidence;

import java.util.Set;

/** Whether a GREEN run covers a RED one: whether the tests that failed now pass. */
public sealed interface Coverage {
    /**
     * The tests that failed now pass.
     *
     * @param fixedTestIds those tests; empty when the RED run named none
     */
    record Covered(Set<String> fixedTestIds) implements Coverage {
        /** Copies the set. */
        public Covered {
            fixedTestIds = Set.copyOf(fixedTestIds);
        }
    }

    /**
     * The runs are about the same tests, but the GREEN run does not show that the failing ones pass.
     *
     * @param reason for the model, in English, with no final period: the failing tests that were deleted, skipped or
     *     filtered out, or that the output is cut
     */
    record Uncovered(String reason) implements Coverage {}

    /** The runs are about different tests, or they are not a RED and a GREEN run. */
    record Unrelated() implements Coverage {}

    /** Returns whether {@code green} covers every test that failed in {@code red}. */
    static Coverage of(Observation red, Observation green) {
        return of(red, green, red.failedTestIds());
    }

    /**
     * Returns whether {@code green} covers some of the tests that failed in {@code red}.
     *
     * @param testIds a subset of {@link Observation#failedTestIds()}; empty for all that failed
     */
    static Coverage of(Observation red, Observation green, Set<String> testIds) {
        return new CoverageEvaluator(red, green, testIds.isEmpty() ? red.failedTestIds() : testIds).evaluate();
    }
}
