package dev.odd.session;

import dev.odd.internal.shell.CommandLine;
import dev.odd.internal.state.ActiveCall;
import dev.odd.internal.state.CallContext;
import dev.odd.internal.state.SessionRepository;
import dev.odd.internal.state.SessionState;
import dev.odd.internal.state.Worker;
import dev.odd.text.Redactor;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** At the end of a turn, compares the session's workers and jobs with those that the host lists as running. */
final class BackgroundWorkReconciler {
    private final SessionRepository sessions;
    private final CallTracker calls;
    private final Redactor redactor;

    BackgroundWorkReconciler(SessionRepository sessions, CallTracker calls, Redactor redactor) {
        this.sessions = sessions;
        this.calls = calls;
        this.redactor = redactor;
    }

    /**
     * Ends the workers and calls that are no longer running, and returns whether the turn waits for any of the rest.
     *
     * @param running the host's list. Without one, work of an earlier turn is assumed to have ended, so that a missing
     *     report cannot disable the guard for the rest of the session
     */
    boolean reconcile(CallContext context, Optional<List<ToolCall>> running) {
        Optional<Boolean> listsWorker =
                running.map(list -> list.stream().anyMatch(ToolCall.Delegate.class::isInstance));
        Optional<List<ToolCall.Shell>> listedJobs = running.map(list -> list.stream()
                .filter(ToolCall.Shell.class::isInstance)
                .map(ToolCall.Shell.class::cast)
                .toList());
        SessionState state = sessions.update(
                context.sessionId(),
                current -> current.updateActivity(activity -> activity.removeWorkers(worker -> worker.isRunning()
                                && !listsWorker.orElse(worker.status() == Worker.Status.BACKGROUND
                                        && worker.launch().turnNumber()
                                                == current.turn().number()))
                        .moveWorkersToBackground()));
        Predicate<ActiveCall> isRunningJob = call -> listedJobs
                .map(jobs -> jobs.stream().anyMatch(job -> isSameJob(call, job)))
                .orElse(call.turnNumber() == state.turn().number());
        calls.abandonCalls(
                context,
                state,
                call -> call.job().isPresent() ? !isRunningJob.test(call) : CallTracker.isForeground(state, call));
        calls.removeAbandonedCalls(context);
        boolean listsUntrackedJob = listedJobs.orElse(List.of()).stream()
                .anyMatch(job -> !CommandLine.parse(job.command()).isLongRunning()
                        && state.activity()
                                .findCall(call -> isSameJob(call, job))
                                .isEmpty());
        boolean listsCheck = running.orElse(List.of()).stream().anyMatch(ToolCall.Check.class::isInstance);
        return listsWorker.orElse(false)
                || listsUntrackedJob
                || listsCheck
                || sessions.load(context.sessionId()).hasBackgroundWork();
    }

    private boolean isSameJob(ActiveCall call, ToolCall.Shell listed) {
        return call.job()
                .filter(job -> job.hasId(listed.id()) || job.command().equals(redactor.redact(listed.command())))
                .isPresent();
    }
}
