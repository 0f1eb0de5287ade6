package dev.odd.internal.tool.operation;

import dev.odd.document.FeatureDocument;
import dev.odd.document.LogEntry;
import dev.odd.document.RefusalCode;
import dev.odd.internal.edit.Preconditions;
import dev.odd.internal.feature.FeatureRepository;
import dev.odd.internal.feature.RefusalException;
import dev.odd.internal.state.OpenQuestion;
import dev.odd.internal.state.TranscriptEntry;
import dev.odd.operation.Operation;
import dev.odd.phase.Phase;
import dev.odd.spi.Event;
import java.util.Optional;

/** Records a question: in the document that it concerns, or in the transcript until there is one. */
public final class AskHandler {
    private final FeatureEditor editor;
    private final FeatureRepository features;

    public AskHandler(FeatureEditor editor, FeatureRepository features) {
        this.editor = editor;
        this.features = features;
    }

    OperationResult<Optional<LogEntry>> handle(Operation.Ask operation, OperationContext context) {
        String question = Preconditions.requireText("question", operation.question());
        if (context.state().hasUnansweredQuestion()) {
            throw new RefusalException(
                    RefusalCode.QUESTION_OPEN,
                    "A question is still unanswered. Ask one at a time: "
                            + (context.state().turn().isReported()
                                    ? "end your turn and wait for the reply."
                                    : "once the user replies, record it with log, as a decision."));
        }
        if (!concernsDocument(context)) {
            return createResult(Optional.empty(), Optional.empty())
                    .with(new Effect.AppendTranscript(TranscriptEntry.Kind.QUESTION, question));
        }
        return editor.edit(context, file -> {
            Optional<LogEntry> existing = file.document().openDecisions().stream()
                    .filter(entry -> entry.text().equals(question))
                    .findFirst();
            FeatureDocument document = existing.isPresent()
                    ? file.document()
                    : file.document().append(context.date(), LogEntry.Kind.QUESTION, question);
            LogEntry entry = existing.orElseGet(() -> document.log().getLast());
            return createResult(Optional.of(entry), Optional.of(new OpenQuestion.Entry(file.id(), entry.id())))
                    .withDocument(document)
                    .with(new Effect.AppendTranscript(TranscriptEntry.Kind.LOGGED_QUESTION, question));
        });
    }

    private boolean concernsDocument(OperationContext context) {
        return !context.getWriteAccess().isReadOnly()
                && context.state().turn().largeWork().isEmpty()
                && context.feature()
                        .flatMap(features::find)
                        .filter(file -> context.isFeatureNamed()
                                || context.hasWorkedOnFeature()
                                || !file.text().isComplete())
                        .isPresent();
    }

    private static OperationResult<Optional<LogEntry>> createResult(
            Optional<LogEntry> value, Optional<OpenQuestion.Entry> entry) {
        return OperationResult.of(value, "Recorded as an open decision.")
                .withNextStep("Next: put the question to the user, and end your turn.")
                .withTransition(state -> state.withQuestion(Optional.of(new OpenQuestion(entry, false)))
                        .updateDisplay(display -> display.withPhase(Phase.DECIDING)))
                .withEvent(Event.Type.QUESTION_ASKED);
    }
}
