package dev.odd.internal.tool.operation;

import dev.odd.document.FeatureDocument;
import dev.odd.document.RefusalCode;
import dev.odd.internal.feature.FeatureFile;
import dev.odd.internal.feature.FeatureRepository;
import dev.odd.internal.feature.RefusalException;
import dev.odd.internal.state.FeatureId;
import dev.odd.internal.state.OpenQuestion;
import dev.odd.internal.state.SessionRepository;
import dev.odd.internal.state.SessionState;
import dev.odd.internal.state.Transcript;
import java.util.Optional;
import java.util.function.Function;

/** Runs a handler's edit on the operation's feature. The user's unlogged messages precede the entries that it adds. */
public final class FeatureEditor {
    private final FeatureRepository features;
    private final SessionRepository sessions;

    public FeatureEditor(FeatureRepository features, SessionRepository sessions) {
        this.features = features;
        this.sessions = sessions;
    }

    /** Returns the document with the user's messages of the current turn and their replies to its open question. */
    public static FeatureDocument appendUserMessages(FeatureFile file, SessionState state, Transcript transcript) {
        Optional<String> questionId = state.question()
                .flatMap(OpenQuestion::entry)
                .filter(entry -> entry.feature().name().equals(file.id().name()))
                .map(OpenQuestion.Entry::id);
        return transcript.appendCurrentMessages(file.document(), questionId);
    }

    /**
     * Returns the operation's feature.
     *
     * @throws RefusalException if the operation has no feature
     */
    FeatureId getFeatureId(OperationContext context) {
        return context.feature()
                .orElseThrow(() -> new RefusalException(
                        RefusalCode.NO_FEATURE,
                        "This session has no feature. Call resume, or create for large work; small work needs neither."
                                + features.describeFeatures(context.checkout())));
    }

    /** Returns the operation's document, also if it has a fatal finding. */
    FeatureFile read(OperationContext context) {
        return features.get(getFeatureId(context));
    }

    /**
     * Applies {@code edit}, and writes the document in its result.
     *
     * @param edit may be called again, with a newer file, if another writer came first
     */
    <T> OperationResult<T> edit(OperationContext context, Function<FeatureFile, OperationResult<T>> edit) {
        Transcript transcript = sessions.loadTranscript(context.sessionId());
        return editWithoutMessages(
                context, file -> edit.apply(file.withDocument(appendUserMessages(file, context.state(), transcript))));
    }

    /** Like {@link #edit}, for a feature that the current turn is not about. */
    <T> OperationResult<T> editWithoutMessages(
            OperationContext context, Function<FeatureFile, OperationResult<T>> edit) {
        FeatureRepository.Update<OperationResult<T>> update = features.update(
                getFeatureId(context), context.getWriteAccess(), edit, OperationResult::findDocumentToWrite);
        OperationResult<T> result = update.value().withFile(update.file());
        return update.replacedText().isPresent()
                ? result.with(new Effect.DocumentWritten(update.replacedText()))
                : result;
    }
}
