package dev.odd.session;

import dev.odd.change.Checkout;
import dev.odd.change.Snapshot;
import dev.odd.internal.source.ChangeTracker;
import dev.odd.internal.source.CheckoutResolver;
import dev.odd.internal.source.SourceTracker;
import dev.odd.internal.state.ActiveCall;
import dev.odd.internal.state.CallContext;
import dev.odd.internal.state.PreCallSnapshot;
import dev.odd.internal.state.SessionRepository;
import dev.odd.internal.state.SessionState;
import dev.odd.internal.state.Worker;
import java.time.Clock;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Tracks each call that may change files, from its snapshot to the attribution of its changes. */
final class CallTracker {
    private static final int MAX_ABANDONED_JOB_COUNT = 20;

    private final SessionRepository sessions;
    private final SourceTracker source;
    private final CheckoutResolver checkouts;
    private final ChangeTracker changes;
    private final ManualCompletionTracker manualCompletions;
    private final Clock clock;

    CallTracker(
            SessionRepository sessions,
            SourceTracker source,
            CheckoutResolver checkouts,
            ChangeTracker changes,
            ManualCompletionTracker manualCompletions,
            Clock clock) {
        this.sessions = sessions;
        this.source = source;
        this.checkouts = checkouts;
        this.changes = changes;
        this.manualCompletions = manualCompletions;
        this.clock = clock;
    }

    void startCall(CallContext context, ToolCallAnalysis call) {
        SessionState state = sessions.update(
                context.sessionId(),
                current -> current.updateActivity(activity -> activity.putCall(new ActiveCall(
                        activity.getNextNumber(),
                        call.key(),
                        context.worker(),
                        current.turn().number(),
                        false,
                        Optional.empty()))));
        Map<Checkout, Snapshot> snapshots = takeSnapshots(context, call.checkouts());
        snapshots.forEach(
                (checkout, snapshot) -> checkouts.getWorkspace(checkout).preserve(snapshot));
        sessions.savePreCall(
                context.sessionId(),
                state.activity().calls().getLast(),
                new PreCallSnapshot(
                        snapshots,
                        call.attribution(),
                        state.getWriteAccess(context),
                        state.counters().writeCount(),
                        clock.instant(),
                        manualCompletions.hashDoneTasks(call)));
    }

    /** Stops tracking the call, and returns what was observed before it; empty if the host did not report its start. */
    Optional<PreCallSnapshot> endCall(CallContext context, SessionState state, ToolCallAnalysis call) {
        return findCall(state, call).flatMap(active -> sessions.removeCall(context.sessionId(), active));
    }

    void moveToBackground(CallContext context, SessionState state, ToolCallAnalysis call, ActiveCall.Job job) {
        findCall(state, call).ifPresent(active -> putCall(context, active.moveToBackground(job)));
    }

    /** Returns the current snapshot of each of {@code candidates} that exists. */
    Map<Checkout, Snapshot> takeSnapshots(CallContext context, Set<Checkout> candidates) {
        return candidates.stream()
                .filter(checkouts::exists)
                .collect(Collectors.toMap(
                        Function.identity(), checkout -> source.takeSnapshot(checkout, context.settings())));
    }

    /** Attributes what has changed since {@code preCall}, and returns whether the agent changed any source. */
    boolean attributeChanges(CallContext context, PreCallSnapshot preCall, Map<Checkout, Snapshot> currentSnapshots) {
        manualCompletions.recordCompletions(context.sessionId(), preCall);
        boolean hasChange = false;
        for (Map.Entry<Checkout, Snapshot> current : currentSnapshots.entrySet()) {
            hasChange |= changes.recordCall(context, preCall, current.getKey(), current.getValue());
        }
        return hasChange;
    }

    /**
     * Attributes the changes of the calls that {@code hasEnded} accepts, whose end the host has not reported, as after
     * an interrupt. Each is kept, in case the report still arrives.
     */
    void abandonCalls(CallContext context, SessionState state, Predicate<ActiveCall> hasEnded) {
        for (ActiveCall call : state.activity().calls()) {
            if (call.isAbandoned() || !hasEnded.test(call)) {
                continue;
            }
            putCall(context, call.abandon());
            boolean hasChange = sessions.loadPreCall(context.sessionId(), call)
                    .filter(preCall -> attributeChanges(
                            context,
                            preCall,
                            takeSnapshots(context, preCall.snapshots().keySet())))
                    .isPresent();
            if (hasChange) {
                sessions.update(context.sessionId(), SessionState::recordWrite);
            }
        }
    }

    /** Deletes the abandoned calls, except the most recent jobs, whose end is reported after their turn. */
    void removeAbandonedCalls(CallContext context) {
        int jobCount = 0;
        for (ActiveCall call :
                sessions.load(context.sessionId()).activity().calls().reversed()) {
            if (call.isAbandoned() && (call.job().isEmpty() || ++jobCount > MAX_ABANDONED_JOB_COUNT)) {
                sessions.removeCall(context.sessionId(), call);
            }
        }
    }

    /** Whether {@code call} cannot outlive the turn: it is neither a job nor a call of a background worker. */
    static boolean isForeground(SessionState state, ActiveCall call) {
        return call.job().isEmpty()
                && call.worker()
                        .flatMap(state.activity()::findRunningWorker)
                        .filter(worker -> worker.status() == Worker.Status.BACKGROUND)
                        .isEmpty();
    }

    private static Optional<ActiveCall> findCall(SessionState state, ToolCallAnalysis call) {
        return state.activity().findCall(active -> active.key().equals(call.key()));
    }

    private void putCall(CallContext context, ActiveCall call) {
        sessions.update(context.sessionId(), state -> state.updateActivity(activity -> activity.putCall(call)));
    }
}
