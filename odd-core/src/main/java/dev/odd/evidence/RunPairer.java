package dev.odd.evidence;

import dev.odd.document.Refusal;
import dev.odd.document.RefusalCode;
import dev.odd.document.Result;
import dev.odd.text.internal.Texts;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Decides whether a failing run and a current GREEN run are a pair for one task. */
record RunPairer(
        RunHistory history, List<Claim> claims, SourceState source, EvidenceRequest request, List<Run> greenRuns) {

    Result<Proof> pair(Run red, Run green) {
        Optional<String> problem = findProblem(red, green);
        if (problem.isPresent()) {
            return refuseRed(red, problem.get());
        }
        Optional<Set<String>> unclaimedTestIds = findUnclaimedTests(red, green);
        if (unclaimedTestIds.isEmpty()) {
            return refuseRed(red, "another task or an earlier fix has used it");
        }
        Set<String> testIds = unclaimedTestIds.get();
        Coverage coverage = Coverage.of(red.observation(), green.observation(), testIds);
        Set<String> fixedTestIds =
                coverage instanceof Coverage.Covered ? testIds : findFixedSubset(red, green, testIds);
        if (coverage instanceof Coverage.Covered || !fixedTestIds.isEmpty()) {
            return acceptUnlessStillFailing(red, green, fixedTestIds);
        }
        if (coverage instanceof Coverage.Uncovered(String reason)) {
            return new Refusal<>(
                    RefusalCode.RED_NOT_COVERED,
                    "No GREEN: " + green.describe() + " does not cover the RED run " + red.id() + ": " + reason
                            + ". Run the tests that failed, then call done. If one was removed on purpose, give done an"
                            + " `exception` that says why.");
        }
        return refuseRed(red, green.describe() + " ran other tests");
    }

    /** Whether {@code green} selected the tests of {@code red} too, so that a missing test was deleted or skipped. */
    static boolean hasLostTests(Run red, Run green) {
        return red.observation().commandKey().equals(green.observation().commandKey())
                || green.observation().counts().skipped()
                        > red.observation().counts().skipped();
    }

    private Optional<String> findProblem(Run red, Run green) {
        if (!red.observation().isRed()) {
            return Optional.of(red.observation().problem().orElse("it is not a failing test run"));
        }
        if (request.isForAnotherTask(red)) {
            return Optional.of("it was run for " + red.origin().task().orElseThrow());
        }
        if (!history.isBefore(red, green) || red.source().equals(green.source())) {
            return Optional.of("no source change lies between it and " + green.id());
        }
        if (history.hasEndedSince(red, Outcome.SUCCEEDED)) {
            return Optional.of("it then passed on the same source");
        }
        if (!red.origin().checkout().equals(green.origin().checkout()) && !source.allowsOtherCheckout(red, green)) {
            return Optional.of("it ran in another worktree than " + green.id());
        }
        return Optional.empty();
    }

    /**
     * Returns the failing tests of {@code red} that no other work has used, or empty if there is none. For a run that
     * names no tests the set itself is empty, and the run serves as many tasks as it counts failures.
     */
    private Optional<Set<String>> findUnclaimedTests(Run red, Run green) {
        Set<String> testIds = new TreeSet<>(red.observation().failedTestIds());
        boolean namesTests = !testIds.isEmpty();
        int remainingCount =
                Math.max(1, Math.max(testIds.size(), red.observation().counts().failed()));
        for (Claim claim : claims) {
            if (claim.redRun().equals(Optional.of(red.key()))) {
                remainingCount--;
            }
            Optional<Run> laterPass = history.find(claim.passingRun()).filter(pass -> history.isBefore(red, pass));
            if (laterPass.isEmpty()) {
                continue;
            }
            claim.testId().ifPresent(testIds::remove);
            // A test that already passed on earlier source was not fixed by this task's change.
            if (!laterPass.get().source().equals(green.source())) {
                if (covers(red, laterPass.get(), Set.of())) {
                    return Optional.empty();
                }
                testIds.removeIf(id -> covers(red, laterPass.get(), Set.of(id)));
            }
        }
        return remainingCount <= 0 || (namesTests && testIds.isEmpty()) ? Optional.empty() : Optional.of(testIds);
    }

    /** Returns the tests that {@code green} fixed, if each of the rest passes in another run or may be another task's. */
    private Set<String> findFixedSubset(Run red, Run green, Set<String> testIds) {
        Set<String> fixedTestIds = new TreeSet<>(testIds);
        fixedTestIds.removeIf(id -> !covers(red, green, Set.of(id)));
        boolean leavesRestToOtherTasks = !request.otherUnfinishedTasks().isEmpty() && !hasLostTests(red, green);
        boolean isFullyCovered =
                testIds.stream().allMatch(id -> greenRuns.stream().anyMatch(other -> covers(red, other, Set.of(id))));
        return leavesRestToOtherTasks || isFullyCovered ? fixedTestIds : Set.of();
    }

    private Result<Proof> acceptUnlessStillFailing(Run red, Run green, Set<String> fixedTestIds) {
        List<Run> failures = history.findFailuresOnSourceOf(green);
        for (Run failure : failures) {
            Observation observation = failure.observation();
            boolean isSameFailure = fixedTestIds.isEmpty()
                    ? observation.commandKey().equals(red.observation().commandKey())
                    : history.isBefore(green, failure)
                            && !Collections.disjoint(observation.failedTestIds(), fixedTestIds);
            if (isSameFailure) {
                return new Refusal<>(
                        RefusalCode.RUN_FAILED,
                        "No GREEN: what failed in " + red.id() + " still fails in " + failure.describe()
                                + ". Fix that and run it again, then call done; or block the task.");
            }
        }
        return new Result.Accepted<>(
                new Proof(green, Optional.of(red), fixedTestIds.stream().findFirst(), failures));
    }

    private static boolean covers(Run red, Run green, Set<String> testIds) {
        return Coverage.of(red.observation(), green.observation(), testIds) instanceof Coverage.Covered;
    }

    private static Result<Proof> refuseRed(Run red, String reason) {
        return new Refusal<>(
                RefusalCode.NO_RED,
                Texts.toSentence(red.describe() + " is no RED: " + reason) + PassValidator.EXCEPTION_HINT);
    }
}
