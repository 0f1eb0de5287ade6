package dev.odd.session;

import dev.odd.document.FeatureDocument;
import dev.odd.document.Refusal;
import dev.odd.document.RefusalCode;
import dev.odd.document.Result;
import dev.odd.document.TaskStatus;
import dev.odd.guard.Turn;
import dev.odd.internal.event.FailureRecorder;
import dev.odd.internal.feature.FeatureFile;
import dev.odd.internal.feature.FeatureLocator;
import dev.odd.internal.feature.FeatureRepository;
import dev.odd.internal.source.ChangeTracker;
import dev.odd.internal.state.CallContext;
import dev.odd.internal.state.ChangedFiles;
import dev.odd.internal.state.FeatureId;
import dev.odd.internal.state.FeatureState;
import dev.odd.internal.state.SessionState;
import dev.odd.spi.PortException;
import dev.odd.text.Language;
import dev.odd.text.internal.Message;
import java.util.List;
import java.util.Optional;

/** Gathers the facts of an ending turn for the guard. A fact that cannot be read is left out, and the user is told. */
final class TurnAssembler {
    private final FeatureLocator locator;
    private final FeatureRepository features;
    private final ManualCompletionTracker manualCompletions;
    private final ChangeTracker changes;
    private final ChangeAssessor assessor;
    private final FailureRecorder failures;

    /**
     * The facts for the guard, and the document that they came from.
     *
     * @param file the session's document, or why it cannot be read; empty if the session has no feature
     */
    record AssembledTurn(Turn turn, Optional<Result<FeatureFile>> file) {}

    TurnAssembler(
            FeatureLocator locator,
            FeatureRepository features,
            ManualCompletionTracker manualCompletions,
            ChangeTracker changes,
            ChangeAssessor assessor,
            FailureRecorder failures) {
        this.locator = locator;
        this.features = features;
        this.manualCompletions = manualCompletions;
        this.changes = changes;
        this.assessor = assessor;
        this.failures = failures;
    }

    AssembledTurn assemble(CallContext context, SessionState state, String finalMessage, boolean isWaiting) {
        String sessionId = context.sessionId();
        boolean isReadOnly = state.turn().writeAccess().isReadOnly();
        List<String> unauthorizedPaths = isReadOnly
                ? failures.callOrElse(sessionId, () -> findUnauthorizedPaths(sessionId), _ -> List.of())
                : List.of();
        if (!isReadOnly) {
            changes.mergeUnauthorizedChanges(sessionId);
        }
        Optional<Turn.Change> change = isReadOnly
                ? Optional.empty()
                : failures.callOrElse(
                        sessionId, () -> assessor.assess(context, state, finalMessage), _ -> Optional.empty());
        Language language = state.getLanguage(context);
        Optional<Result<FeatureFile>> file = locator.findSessionFeature(state).map(id -> loadDocument(id, language));
        Optional<Turn.Feature> feature = file.filter(Result.Accepted.class::isInstance)
                .map(Result::orThrow)
                .map(found -> new Turn.Feature(
                        found.id().name(),
                        found.document(),
                        selectInvolvement(state, found.document(), change.isPresent())));
        Turn turn = new Turn(
                isWaiting ? Turn.State.WAITING : Turn.State.ENDING,
                feature,
                manualCompletions.findCompletedTasks(state),
                change,
                unauthorizedPaths,
                state.turn().reminders(),
                language);
        return new AssembledTurn(turn, file);
    }

    private List<String> findUnauthorizedPaths(String sessionId) {
        return changes.findChanges(sessionId, ChangedFiles.Group.UNAUTHORIZED).entrySet().stream()
                .flatMap(checkout -> checkout.getValue().keySet().stream().map(checkout.getKey()::resolve))
                .toList();
    }

    private Result<FeatureFile> loadDocument(FeatureId id, Language language) {
        Result<FeatureFile> file;
        try {
            file = features.find(id)
                    .map(FeatureFile::requireIntact)
                    .orElseGet(() ->
                            new Refusal<>(RefusalCode.UNKNOWN_FEATURE, Message.DOCUMENT_MISSING.format(language)));
        } catch (PortException e) {
            file = new Refusal<>(RefusalCode.UNREADABLE, String.valueOf(e.getMessage()));
        }
        return file instanceof Refusal<FeatureFile>(RefusalCode code, String problem)
                ? new Refusal<>(code, Message.DOCUMENT_UNREADABLE.format(language, id.name(), problem))
                : file;
    }

    private static Turn.Involvement selectInvolvement(SessionState state, FeatureDocument document, boolean hasChange) {
        FeatureState feature = state.feature().orElseThrow();
        boolean changesOwnTask = hasChange
                && document.tasks().stream()
                        .anyMatch(task -> task.status() == TaskStatus.IN_PROGRESS
                                && feature.findStartedTask(task.id()).isPresent());
        if (state.turn().writeAccess().isReadOnly() || !(feature.isWorkedOn() || changesOwnTask)) {
            return Turn.Involvement.NONE;
        }
        return feature.pause() == FeatureState.Pause.NONE ? Turn.Involvement.WORKING : Turn.Involvement.PAUSED;
    }
}
