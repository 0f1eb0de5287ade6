package dev.odd.internal.tool;

import dev.odd.document.RefusalCode;
import dev.odd.evidence.Claim;
import dev.odd.internal.event.EventPublisher;
import dev.odd.internal.event.FailureRecorder;
import dev.odd.internal.feature.FeatureFile;
import dev.odd.internal.feature.RefusalException;
import dev.odd.internal.state.AttemptRepository;
import dev.odd.internal.state.FeatureId;
import dev.odd.internal.state.SessionRepository;
import dev.odd.internal.state.SessionState;
import dev.odd.internal.state.TranscriptEntry;
import dev.odd.internal.tool.operation.Effect;
import dev.odd.internal.tool.operation.NextStep;
import dev.odd.internal.tool.operation.OperationContext;
import dev.odd.internal.tool.operation.OperationResult;
import dev.odd.phase.Phase;
import dev.odd.text.Redactor;
import dev.odd.text.internal.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Applies the effects of an operation after its document is written: to the session, then the mirror, then the host. */
public final class EffectApplier {
    private final SessionRepository sessions;
    private final AttemptRepository attempts;
    private final FeaturePublisher publisher;
    private final EventPublisher events;
    private final FailureRecorder failures;
    private final Redactor redactor;

    public EffectApplier(
            SessionRepository sessions,
            AttemptRepository attempts,
            FeaturePublisher publisher,
            EventPublisher events,
            FailureRecorder failures,
            Redactor redactor) {
        this.sessions = sessions;
        this.attempts = attempts;
        this.publisher = publisher;
        this.events = events;
        this.failures = failures;
        this.redactor = redactor;
    }

    /** Returns notes for the reply. */
    List<String> apply(OperationContext context, OperationResult<?> result) {
        List<String> notes = new ArrayList<>();
        failures.run(context.sessionId(), () -> storeState(context, result)).ifPresent(failure -> {
            if (!result.isWritten()) {
                throw new RefusalException(
                        RefusalCode.FAULT,
                        "ODD could not store this: " + Texts.toSentence(failure) + " Continue without it.");
            }
            notes.add(
                    "The file is written, but the session's state could not be saved; name the `feature` in each call.");
        });
        String featureName = result.file()
                .map(FeatureFile::id)
                .or(context::feature)
                .map(FeatureId::name)
                .orElse("");
        Optional<String> runId = result.streamEffects(Effect.SaveClaim.class)
                .map(save -> save.claim().passingRun().id())
                .findFirst();
        result.streamEffects(Effect.PublishEvent.class)
                .forEach(event -> events.publish(
                        event.type(), context.sessionId(), featureName, event.detail(), Optional.empty(), runId));
        result.streamEffects(Effect.DocumentWritten.class)
                .forEach(written -> publisher
                        .synchronizeMirror(
                                context.sessionId(), result.file().orElseThrow().id(), written.replacedText())
                        .ifPresent(status -> notes.add(NextStep.describeMirror(status))));
        if (result.adoptsFeature()) {
            publisher
                    .showTodos(context.sessionId(), result.file().orElseThrow().document())
                    .ifPresent(notes::add);
        }
        return notes;
    }

    private void storeState(OperationContext context, OperationResult<?> result) {
        String sessionId = context.sessionId();
        Optional<FeatureFile> adopted = result.file().filter(_ -> result.adoptsFeature());
        for (Effect effect : result.effects()) {
            switch (effect) {
                case Effect.AppendTranscript(TranscriptEntry.Kind kind, String text) ->
                    sessions.appendTranscript(sessionId, kind, text);
                case Effect.ResetAttempts _ ->
                    attempts.reset(adopted.orElseThrow().id().name());
                case Effect.SaveClaim(Claim claim) ->
                    attempts.appendClaim(adopted.orElseThrow().id().name(), claim);
                case Effect.SaveOwner(String taskId) ->
                    attempts.saveOwner(adopted.orElseThrow().id().name(), taskId, sessionId);
                case Effect.WriteDocument _,
                        Effect.DocumentWritten _,
                        Effect.AdoptFeature _,
                        Effect.UpdateState _,
                        Effect.PublishEvent _ -> {}
            }
        }
        boolean isNewFeature =
                result.streamEffects(Effect.ResetAttempts.class).findAny().isPresent();
        adopted.filter(file -> isNewFeature || !context.isSessionFeature(file.id()))
                .ifPresent(file -> attempts.appendRuns(
                        file.id().name(), context.selectUnclaimedRuns(sessions.loadRuns(sessionId))));
        sessions.update(sessionId, current -> {
            SessionState state = current.updateDisplay(display -> display.withPhase(Phase.PLANNING));
            if (adopted.isPresent()) {
                state = state.adoptFeature(
                        adopted.get().id(),
                        redactor.redact(adopted.get().document().header().runner()));
            }
            for (Effect.UpdateState update :
                    result.streamEffects(Effect.UpdateState.class).toList()) {
                state = update.transition().apply(state);
            }
            return state;
        });
    }
}
