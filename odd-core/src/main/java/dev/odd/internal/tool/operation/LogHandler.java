package dev.odd.internal.tool.operation;

import dev.odd.document.FeatureDocument;
import dev.odd.document.LogEntry;
import dev.odd.document.RefusalCode;
import dev.odd.internal.edit.Preconditions;
import dev.odd.internal.feature.FeatureFile;
import dev.odd.internal.feature.RefusalException;
import dev.odd.operation.Operation;
import dev.odd.spi.Event;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Appends a log entry. */
public final class LogHandler {
    private static final Set<LogEntry.Kind> ALLOWED_KINDS = EnumSet.of(
            LogEntry.Kind.AGENT,
            LogEntry.Kind.DECISION,
            LogEntry.Kind.FINDING,
            LogEntry.Kind.UNVERIFIED,
            LogEntry.Kind.NEXT);

    private final FeatureEditor editor;

    public LogHandler(FeatureEditor editor) {
        this.editor = editor;
    }

    OperationResult<LogEntry> handle(Operation.Log operation, OperationContext context) {
        String text = Preconditions.requireText("text", operation.text());
        if (!ALLOWED_KINDS.contains(operation.kind())) {
            throw new RefusalException(
                    RefusalCode.BAD_ARGUMENTS,
                    "`kind` must be one of " + ALLOWED_KINDS + ", not " + operation.kind() + ".");
        }
        // A note in another feature's Log does not abandon the current work.
        boolean isSideNote = context.hasWorkedOnFeature() && !context.isSessionFeature(editor.getFeatureId(context));
        // If the host reports no messages, a logged decision is the only possible answer to a question.
        boolean isAnswer = operation.kind() == LogEntry.Kind.DECISION
                && !context.state().turn().isReported();
        Function<FeatureFile, OperationResult<LogEntry>> edit = file -> {
            List<LogEntry> questions = file.document().openDecisions();
            String questionId =
                    isAnswer && !questions.isEmpty() ? questions.getLast().id() : "";
            FeatureDocument document = file.document().reply(context.date(), operation.kind(), questionId, text);
            OperationResult<LogEntry> result = OperationResult.of(document.log().getLast(), "Logged.")
                    .withTransition(state -> isAnswer ? state.withQuestion(Optional.empty()) : state)
                    .withEvent(Event.Type.ENTRY_LOGGED);
            return isSideNote
                    ? result.with(new Effect.WriteDocument(document)).withNextStep("Next: continue the current work.")
                    : result.withDocument(document);
        };
        return isSideNote ? editor.editWithoutMessages(context, edit) : editor.edit(context, edit);
    }
}
