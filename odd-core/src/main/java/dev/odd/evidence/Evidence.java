package dev.odd.evidence;

import dev.odd.document.Refusal;
import dev.odd.document.RefusalCode;
import dev.odd.document.Result;
import dev.odd.text.internal.Texts;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Decides which observed runs finish a task. Immutable. */
public final class Evidence {
    /** Bounds the search for a pair in a long history. */
    private static final int MAX_CANDIDATE_COUNT = 200;

    private final RunHistory history;
    private final List<Claim> claims;
    private final SourceState source;
    private final PassValidator validator;

    /**
     * Creates the evidence of one feature.
     *
     * @param runs the observed runs, oldest first
     * @param claims {@link Proof#toClaim()} of each task that these runs have already finished
     * @param source the current source
     */
    public Evidence(List<Run> runs, List<Claim> claims, SourceState source) {
        this.history = new RunHistory(runs);
        this.claims = List.copyOf(claims);
        this.source = source;
        this.validator = new PassValidator(history, source);
    }

    /** Finds a test run that passed on the current source, and an earlier failing run that it covers. */
    public Result<Proof> findRedAndGreen(EvidenceRequest request) {
        if (request.passingRunId().isPresent()) {
            return findRun(request, request.passingRunId().get())
                    .then(validator::validateGreen)
                    .then(green -> findRed(request, List.of(green), green));
        }
        List<Run> testRuns = history.streamNewestFirst()
                .filter(run -> run.kind() == Run.Kind.TEST)
                .toList();
        if (testRuns.isEmpty()) {
            return new Refusal<>(
                    RefusalCode.NO_GREEN,
                    "No GREEN: no test run was seen in this repository, and a build or lint is not one."
                            + " Run the tests, then call done." + PassValidator.EXCEPTION_HINT);
        }
        Run lastRun = testRuns.stream()
                .filter(run -> !request.isForAnotherTask(run))
                .findFirst()
                .orElse(testRuns.getFirst());
        List<Run> greenRuns = testRuns.stream()
                .filter(validator::isGreen)
                .limit(MAX_CANDIDATE_COUNT)
                .toList();
        return greenRuns.isEmpty() ? refuse(lastRun) : findRed(request, greenRuns, lastRun);
    }

    /**
     * Finds the successful command that replaces RED and GREEN under an exception.
     *
     * @param writeCount the current number of writes. The command must have run after the last one
     */
    public Result<Proof> findCheck(EvidenceRequest request, int writeCount) {
        if (request.passingRunId().isPresent()) {
            return findRun(request, request.passingRunId().get())
                    .then(run -> validator.validateCheck(run, writeCount))
                    .then(this::acceptWithoutRed);
        }
        return history.streamNewestFirst()
                .filter(run -> run.outcome() == Outcome.SUCCEEDED && run.writeCount() == writeCount)
                .filter(run -> run.kind() != Run.Kind.INERT && !request.isForAnotherTask(run))
                .limit(MAX_CANDIDATE_COUNT)
                .sorted(Comparator.comparing(Run::kind))
                .filter(run -> validator.validateCheck(run, writeCount) instanceof Result.Accepted)
                .findFirst()
                .map(this::acceptWithoutRed)
                .orElseGet(() -> new Refusal<>(
                        RefusalCode.NO_CHECK,
                        "An exception still needs a successful command, run after the last write, that checks"
                                + " something (echo, cat and true don't). Run one, then call done."));
    }

    private Result<Proof> findRed(EvidenceRequest request, List<Run> greenRuns, Run lastRun) {
        RunPairer pairer = new RunPairer(history, claims, source, request, greenRuns);
        if (request.redRunId().isPresent()) {
            return findRun(request, request.redRunId().get()).then(red -> pairWithAny(pairer, red));
        }
        List<Run> redRuns = history.streamNewestFirst()
                .filter(run -> run.observation().isRed() && !request.isForAnotherTask(run))
                .limit(MAX_CANDIDATE_COUNT)
                .toList();
        Optional<Result<Proof>> closestRefusal = Optional.empty();
        for (Run red : redRuns) {
            Result<Proof> result = pairWithAny(pairer, red);
            if (!(result instanceof Refusal<Proof> refusal) || isDeletedOrSkipped(pairer, red)) {
                return result;
            }
            if (closestRefusal.isEmpty() && refusal.cause() != RefusalCode.NO_RED) {
                closestRefusal = Optional.of(result);
            }
        }
        return validator.isGreen(lastRun)
                ? closestRefusal.orElseGet(() -> refuseMissingRed(pairer, lastRun))
                : refuse(lastRun);
    }

    /** Returns the first pair, else the most specific refusal. */
    private static Result<Proof> pairWithAny(RunPairer pairer, Run red) {
        return pairer.greenRuns().stream()
                .map(green -> pairer.pair(red, green))
                .min(Comparator.comparingInt(Evidence::rank))
                .orElseThrow();
    }

    private static int rank(Result<Proof> result) {
        return switch (result) {
            case Result.Accepted<Proof> _ -> 0;
            case Refusal<Proof> refusal -> refusal.cause() == RefusalCode.NO_RED ? 2 : 1;
        };
    }

    /** Whether a failing test of {@code red} no longer runs. An older RED run must not hide that. */
    private static boolean isDeletedOrSkipped(RunPairer pairer, Run red) {
        return pairer.greenRuns().stream()
                .anyMatch(green -> RunPairer.hasLostTests(red, green)
                        && pairer.pair(red, green) instanceof Refusal<Proof> refusal
                        && refusal.cause() == RefusalCode.RED_NOT_COVERED);
    }

    private Result<Proof> refuseMissingRed(RunPairer pairer, Run green) {
        String lastFailure = history.streamNewestFirst()
                .filter(run -> run.kind() == Run.Kind.TEST && run.outcome() != Outcome.SUCCEEDED)
                .findFirst()
                .map(run -> pairer.pair(run, green) instanceof Refusal<Proof> refusal ? " " + refusal.message() : null)
                .orElse(" If the tests came after the code, give done an `exception` that says so.");
        return new Refusal<>(
                RefusalCode.NO_RED,
                "No RED: " + green.describe() + " passes, but its tests were not seen failing before this change."
                        + lastFailure);
    }

    private Result<Proof> refuse(Run invalidGreen) {
        return validator.validateGreen(invalidGreen).then(this::acceptWithoutRed);
    }

    private Result<Proof> acceptWithoutRed(Run run) {
        List<Run> failures = history.getLatestChecks().stream()
                .filter(check -> check.outcome() == Outcome.FAILED && source.isCurrent(check))
                .toList();
        return new Result.Accepted<>(new Proof(run, Optional.empty(), Optional.empty(), failures));
    }

    private Result<Run> findRun(EvidenceRequest request, String id) {
        return history.streamNewestFirst()
                .filter(run -> run.origin().session().equals(request.session())
                        && run.id().equalsIgnoreCase(id))
                .findFirst()
                .<Result<Run>>map(Result.Accepted::new)
                .orElseGet(
                        () -> new Refusal<>(
                                RefusalCode.UNKNOWN_RUN,
                                "This session observed no run " + Texts.abbreviate(id, 40)
                                        + " for this feature. Give an id such as E1, or omit it and ODD finds the runs itself."));
    }
}
