package dev.odd.session;

import dev.odd.document.Refusal;
import dev.odd.document.Result;
import dev.odd.guard.Closing;
import dev.odd.guard.Turn;
import dev.odd.guard.TurnGuard;
import dev.odd.internal.event.EventPublisher;
import dev.odd.internal.event.FailureRecorder;
import dev.odd.internal.feature.FeatureFile;
import dev.odd.internal.state.CallContext;
import dev.odd.internal.state.FeatureId;
import dev.odd.internal.state.SessionRepository;
import dev.odd.internal.state.SessionState;
import dev.odd.internal.tool.FeaturePublisher;
import dev.odd.spi.Event;
import dev.odd.spi.MirrorStatus;
import dev.odd.text.internal.Message;
import java.util.List;
import java.util.Optional;

/** Asks the guard whether a turn may close, and stores its decision. */
final class TurnEndHandler {
    private final SessionRepository sessions;
    private final BackgroundWorkReconciler backgroundWork;
    private final TurnAssembler assembler;
    private final TurnGuard guard;
    private final TurnSettler settler;
    private final UserMessageLogger messageLogger;
    private final FeaturePublisher publisher;
    private final EventPublisher events;
    private final FailureRecorder failures;

    TurnEndHandler(
            SessionRepository sessions,
            BackgroundWorkReconciler backgroundWork,
            TurnAssembler assembler,
            TurnGuard guard,
            TurnSettler settler,
            UserMessageLogger messageLogger,
            FeaturePublisher publisher,
            EventPublisher events,
            FailureRecorder failures) {
        this.sessions = sessions;
        this.backgroundWork = backgroundWork;
        this.assembler = assembler;
        this.guard = guard;
        this.settler = settler;
        this.messageLogger = messageLogger;
        this.publisher = publisher;
        this.events = events;
        this.failures = failures;
    }

    /** Ends an interrupted turn. Its change stays pending. */
    Closing handleCancellation(CallContext context, List<ToolCall> running) {
        sessions.update(context.sessionId(), SessionState::closeTurn);
        backgroundWork.reconcile(context, Optional.of(running));
        return Closing.Close.EMPTY;
    }

    /**
     * Decides whether the turn closes.
     *
     * @param running the host's list of running work; empty if the host gave none
     */
    Closing handle(CallContext context, String finalMessage, Optional<List<ToolCall>> running) {
        String sessionId = context.sessionId();
        boolean hasBackgroundWork =
                failures.callOrElse(sessionId, () -> backgroundWork.reconcile(context, running), _ -> false);
        SessionState state = sessions.load(sessionId);
        boolean isWaiting = hasBackgroundWork || state.hasUnansweredQuestion();
        TurnAssembler.AssembledTurn assembled = assembler.assemble(context, state, finalMessage, isWaiting);
        Turn turn = assembled.turn();
        Closing closing = applySendBackLimit(
                turn, failures.callOrElse(sessionId, () -> guard.decide(turn), _ -> Closing.Close.EMPTY));
        boolean isClose = closing instanceof Closing.Close;
        sessions.update(
                sessionId,
                current ->
                        (isClose ? current.closeTurn() : current).updateTurn(ending -> ending.recordDecision(closing)));
        events.publish(
                isClose ? Event.Type.TURN_CLOSED : Event.Type.TURN_SENT_BACK,
                sessionId,
                state.findFeatureName().orElse(""),
                "");
        if (!isClose) {
            return closing;
        }
        String note = assembled
                .file()
                .flatMap(file -> updateDocument(sessionId, state, turn, file))
                .orElse("");
        if (!isWaiting) {
            settler.settle(sessionId, state, turn, finalMessage);
        }
        return new Closing.Close((closing.text() + "\n" + note).strip(), closing.outstanding());
    }

    private static Closing applySendBackLimit(Turn turn, Closing closing) {
        return closing instanceof Closing.SendBack && turn.reminders().sendBackCount() >= TurnGuard.MAX_SEND_BACKS
                ? new Closing.Close(closing.text(), closing.outstanding())
                : closing;
    }

    /** Logs the messages of a turn that worked on the feature, and retries a pending mirror. Returns a note for the user. */
    private Optional<String> updateDocument(String sessionId, SessionState state, Turn turn, Result<FeatureFile> file) {
        if (file instanceof Refusal<FeatureFile> refusal) {
            return Optional.of(refusal.message());
        }
        FeatureId id = file.orThrow().id();
        if (turn.findActiveFeature().isPresent()) {
            failures.run(sessionId, () -> messageLogger.logMessages(sessionId, state, id));
        }
        return publisher
                .synchronizeMirror(sessionId, id, Optional.empty())
                .filter(status -> !(status instanceof MirrorStatus.Synced))
                .map(status -> Message.MIRROR_STATUS.format(turn.language(), status.code(), status.detail()));
    }
}
