package dev.odd.evidence;

import dev.odd.document.Refusal;
import dev.odd.document.RefusalCode;
import dev.odd.document.Result;
import dev.odd.text.internal.Texts;
import java.util.List;
import java.util.Optional;

/** Decides whether a run shows a success on the current source, and states the cause if it does not. */
record PassValidator(RunHistory history, SourceState source) {
    static final String EXCEPTION_HINT = " If no test applies, give done an `exception` with the reason.";
    private static final String RERUN_HINT = " Run the tests again, then call done.";
    private static final String FOREGROUND_HINT =
            " Run it in the foreground with no pipe, `;` or `||`, then call done.";
    private static final int MAX_LISTED_PATHS = 5;

    /** Whether {@link #validateGreen} accepts {@code run}. It does not look for the files that made a run stale. */
    boolean isGreen(Run run) {
        return run.observation().isGreen() && source.isCurrent(run) && !history.hasEndedSince(run, Outcome.FAILED);
    }

    Result<Run> validateGreen(Run run) {
        String subject = "No GREEN: " + run.describe();
        if (run.kind() != Run.Kind.TEST && run.kind() != Run.Kind.OUTSIDE_REPOSITORY) {
            return new Refusal<>(
                    RefusalCode.NOT_A_TEST,
                    subject + " is not a test run. Run the tests, then call done." + EXCEPTION_HINT);
        }
        return validatePass(run, subject);
    }

    /** Accepts a successful command that replaces RED and GREEN under an exception. */
    Result<Run> validateCheck(Run run, int writeCount) {
        if (run.kind() == Run.Kind.INERT) {
            return new Refusal<>(
                    RefusalCode.NO_CHECK, run.describe() + " checks nothing. Run a command that does, then call done.");
        }
        return validatePass(run, run.describe()).then(_ -> {
            if (!run.kind().isCheck() && hasUnknownCommandFailedSince(run)) {
                return new Refusal<>(
                        RefusalCode.STALE_RUN,
                        "A command has failed since " + run.describe() + ". Run the check again, then call done.");
            }
            // A write to a passive doc does not change the fingerprint, but the run has not checked that write.
            return run.writeCount() == writeCount
                    ? new Result.Accepted<>(run)
                    : new Refusal<>(
                            RefusalCode.STALE_RUN,
                            run.describe() + " came before the last write. Run it again, then call done.");
        });
    }

    private Result<Run> validatePass(Run run, String subject) {
        if (run.kind() == Run.Kind.OUTSIDE_REPOSITORY) {
            return new Refusal<>(
                    RefusalCode.OTHER_REPOSITORY,
                    subject + " ran outside this repository. Run it here, then call done.");
        }
        Optional<String> problem = run.observation().problem().map(text -> " " + Texts.toSentence(text));
        return switch (run.outcome()) {
            case SUCCEEDED -> run.kind().isCheck() ? validateFreshness(run, subject) : new Result.Accepted<>(run);
            case FAILED -> new Refusal<>(RefusalCode.RUN_FAILED, subject + describeFailure(run) + problem.orElse(""));
            case INTERRUPTED ->
                new Refusal<>(
                        RefusalCode.RUN_FAILED,
                        subject + " could not start, or was killed." + problem.orElse(RERUN_HINT));
            case RUNNING ->
                new Refusal<>(
                        RefusalCode.RUN_RUNNING,
                        subject + " was still running when it was last seen." + FOREGROUND_HINT);
            case UNKNOWN ->
                new Refusal<>(
                        RefusalCode.RUN_UNKNOWN,
                        subject + " has no readable result." + problem.orElse(FOREGROUND_HINT));
            case NO_TESTS ->
                new Refusal<>(
                        RefusalCode.NO_TESTS_RAN,
                        subject + " ran no test." + problem.orElse(" Check its filter." + RERUN_HINT));
        };
    }

    private String describeFailure(Run run) {
        return run.source().isEmpty() || source.isCurrent(run)
                ? " failed. Fix that and run it again, then call done; or block the task."
                : " failed, and has not run since source changed." + RERUN_HINT;
    }

    private Result<Run> validateFreshness(Run run, String subject) {
        if (run.source().isEmpty()) {
            return new Refusal<>(
                    RefusalCode.STALE_RUN,
                    subject + " is stale: its command line replaced the source after it." + RERUN_HINT);
        }
        if (!source.isCurrent(run)) {
            List<String> paths = source.findPathsChangedSince(run);
            String changed = paths.isEmpty() ? "source" : Texts.joinLimited(paths, MAX_LISTED_PATHS);
            return new Refusal<>(
                    RefusalCode.STALE_RUN,
                    subject + " is stale: " + changed + " changed after it started." + RERUN_HINT);
        }
        return history.hasEndedSince(run, Outcome.FAILED)
                ? new Refusal<>(RefusalCode.RUN_FAILED, subject + " has failed since, on the same source." + RERUN_HINT)
                : new Result.Accepted<>(run);
    }

    private boolean hasUnknownCommandFailedSince(Run run) {
        return history.streamNewestFirst()
                .takeWhile(later -> history.isBefore(run, later))
                .anyMatch(later -> later.kind() == Run.Kind.OTHER && later.outcome() == Outcome.FAILED);
    }
}
