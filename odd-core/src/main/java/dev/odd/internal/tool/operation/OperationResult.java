package dev.odd.internal.tool.operation;

import dev.odd.document.FeatureDocument;
import dev.odd.internal.feature.FeatureFile;
import dev.odd.internal.state.SessionState;
import dev.odd.internal.util.Lists;
import dev.odd.spi.Event;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * What a handler decided.
 *
 * @param value the typed result
 * @param text what happened, for the model
 * @param nextStep the model's next step; if empty, it is derived from {@code file}
 * @param file the document after the operation
 */
public record OperationResult<T>(
        T value, String text, Optional<String> nextStep, Optional<FeatureFile> file, List<Effect> effects) {

    static <T> OperationResult<T> of(T value, String text) {
        return new OperationResult<>(value, text, Optional.empty(), Optional.empty(), List.of());
    }

    public <E extends Effect> Stream<E> streamEffects(Class<E> type) {
        return effects.stream().filter(type::isInstance).map(type::cast);
    }

    public boolean isWritten() {
        return streamEffects(Effect.DocumentWritten.class).findAny().isPresent();
    }

    public boolean adoptsFeature() {
        return effects.contains(new Effect.AdoptFeature());
    }

    Optional<FeatureDocument> findDocumentToWrite() {
        return streamEffects(Effect.WriteDocument.class)
                .map(Effect.WriteDocument::document)
                .findFirst();
    }

    <U> OperationResult<U> withValue(U newValue) {
        return new OperationResult<>(newValue, text, nextStep, file, effects);
    }

    OperationResult<T> withNextStep(String step) {
        return new OperationResult<>(value, text, Optional.of(step), file, effects);
    }

    OperationResult<T> withFile(FeatureFile newFile) {
        return new OperationResult<>(value, text, nextStep, Optional.of(newFile), effects);
    }

    OperationResult<T> with(Effect effect) {
        return new OperationResult<>(value, text, nextStep, file, Lists.append(effects, effect));
    }

    /** Writes {@code document}, and makes its feature the session's own. */
    OperationResult<T> withDocument(FeatureDocument document) {
        return with(new Effect.WriteDocument(document)).with(new Effect.AdoptFeature());
    }

    OperationResult<T> withTransition(UnaryOperator<SessionState> transition) {
        return with(new Effect.UpdateState(transition));
    }

    OperationResult<T> withEvent(Event.Type type) {
        return withEvent(type, "");
    }

    OperationResult<T> withEvent(Event.Type type, String detail) {
        return with(new Effect.PublishEvent(type, detail));
    }
}
