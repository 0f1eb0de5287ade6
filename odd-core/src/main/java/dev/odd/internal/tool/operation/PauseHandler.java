package dev.odd.internal.tool.operation;

import dev.odd.document.FeatureDocument;
import dev.odd.document.LogEntry;
import dev.odd.internal.edit.Preconditions;
import dev.odd.internal.edit.QuoteResolver;
import dev.odd.internal.state.FeatureState;
import dev.odd.internal.state.SessionRepository;
import dev.odd.internal.state.Transcript;
import dev.odd.operation.Operation;
import dev.odd.spi.Event;
import dev.odd.text.Redactor;
import dev.odd.text.internal.Message;
import dev.odd.text.internal.PrivateSpans;

/** Pauses a feature when the user has limited the work. */
public final class PauseHandler {
    private final FeatureEditor editor;
    private final SessionRepository sessions;
    private final Redactor redactor;

    public PauseHandler(FeatureEditor editor, SessionRepository sessions, Redactor redactor) {
        this.editor = editor;
        this.sessions = sessions;
        this.redactor = redactor;
    }

    OperationResult<FeatureDocument> handle(Operation.Pause operation, OperationContext context) {
        String quote = Preconditions.requireText("quote", operation.quote());
        Transcript transcript = sessions.loadTranscript(context.sessionId());
        OperationResult<FeatureDocument> result = editor.edit(context, file -> {
            QuoteResolver quotes = QuoteResolver.of(file.document(), transcript, redactor);
            if (context.state().turn().isReported()) {
                quotes.requireQuote(quote);
            }
            String nextStep = file.document()
                    .nextTask()
                    .map(NextStep::describeTask)
                    .orElseGet(() -> file.format(Message.YOUR_DECISION) + ".");
            String entry = file.format(
                    Message.PAUSED, quotes.isPrivate(quote) ? PrivateSpans.enclose(quote) : quote, nextStep);
            return OperationResult.of(file.document(), "Paused. Open tasks won't hold the turn.")
                    .withNextStep(
                            "Next: finish only what the user allowed, and end with the Risk line if source changed.")
                    .withDocument(file.document().append(context.date(), LogEntry.Kind.NEXT, entry))
                    .withTransition(
                            state -> state.updateFeature(feature -> feature.withPause(FeatureState.Pause.CURRENT_TURN)))
                    .withEvent(Event.Type.FEATURE_PAUSED);
        });
        return result.withValue(result.file().orElseThrow().document());
    }
}
