package dev.odd.session;

import dev.odd.internal.event.FailureRecorder;
import dev.odd.internal.source.ChangeTracker;
import dev.odd.internal.state.CallContext;
import dev.odd.internal.state.ChangedFiles;
import dev.odd.internal.state.SessionRepository;
import dev.odd.internal.state.SessionState;
import dev.odd.internal.state.WriteAccess;
import java.util.Optional;

/** Starts a turn: decides its write access, and keeps or discards the previous turn's change. */
final class TurnStartHandler {
    private final SessionRepository sessions;
    private final UserMessageHandler messages;
    private final CallTracker calls;
    private final ChangeTracker changes;
    private final PromptRenderer prompts;
    private final FailureRecorder failures;

    TurnStartHandler(
            SessionRepository sessions,
            UserMessageHandler messages,
            CallTracker calls,
            ChangeTracker changes,
            PromptRenderer prompts,
            FailureRecorder failures) {
        this.sessions = sessions;
        this.messages = messages;
        this.calls = calls;
        this.changes = changes;
        this.prompts = prompts;
        this.failures = failures;
    }

    /** Returns context for the model. */
    String handle(CallContext context, TurnStart start) {
        String sessionId = context.sessionId();
        SessionState previous = sessions.load(sessionId);
        if (!context.settings().enabled()) {
            resetWhileDisabled(sessionId, previous);
            return "";
        }
        Optional<String> turnId = Optional.of(start.turnId()).filter(id -> !id.isEmpty());
        if (turnId.isPresent() && turnId.equals(previous.turn().hostId())) {
            messages.recordMidTurnMessage(context, start.message());
            return "";
        }
        WriteAccess access = selectWriteAccess(context, previous, start);
        sessions.update(sessionId, state -> state.startTurn(turnId, access));
        messages.recordRequest(context, start.message());
        boolean hasPendingChange = failures.callOrElse(sessionId, () -> carryOverChange(context, previous), _ -> false);
        return prompts.renderTurnContext(sessions.load(sessionId), hasPendingChange);
    }

    /** A reply is never read-only, and neither is a message that arrives while earlier work is still running. */
    private WriteAccess selectWriteAccess(CallContext context, SessionState previous, TurnStart start) {
        if (start.readOnly()) {
            return WriteAccess.HOST_READ_ONLY;
        }
        boolean isReadOnly = !previous.hasUnansweredQuestion()
                && !previous.hasBackgroundWork()
                && messages.isReadOnly(context, start.message());
        return isReadOnly ? WriteAccess.JUDGED_READ_ONLY : WriteAccess.ALLOWED;
    }

    /** Returns whether an interrupted or waiting turn has left a change that no close has settled. */
    private boolean carryOverChange(CallContext context, SessionState previous) {
        String sessionId = context.sessionId();
        calls.abandonCalls(context, previous, call -> CallTracker.isForeground(previous, call));
        if (sessions.load(sessionId).change().isSettled()) {
            changes.clear(sessionId, ChangedFiles.Group.PENDING);
        }
        changes.mergeUnauthorizedChanges(sessionId);
        boolean hasPendingChange =
                !changes.findChanges(sessionId, ChangedFiles.Group.PENDING).isEmpty();
        if (hasPendingChange) {
            sessions.update(sessionId, state -> state.change().isSettled() ? state.startChange() : state);
        } else {
            sessions.update(sessionId, SessionState::startChange);
        }
        return hasPendingChange;
    }

    /** ODD may be enabled during this turn, and then the state of an earlier one must not apply. */
    private void resetWhileDisabled(String sessionId, SessionState previous) {
        if (previous.turn().isReported()) {
            changes.clear(sessionId, ChangedFiles.Group.PENDING);
            changes.clear(sessionId, ChangedFiles.Group.UNAUTHORIZED);
            sessions.update(
                    sessionId,
                    state -> state.startTurn(Optional.empty(), WriteAccess.ALLOWED)
                            .startChange());
        }
    }
}
