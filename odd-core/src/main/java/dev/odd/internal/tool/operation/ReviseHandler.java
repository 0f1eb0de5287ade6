package dev.odd.internal.tool.operation;

import dev.odd.document.FeatureDocument;
import dev.odd.internal.edit.EditTarget;
import dev.odd.internal.edit.Revision;
import dev.odd.internal.state.FeatureId;
import dev.odd.internal.state.SessionRepository;
import dev.odd.internal.state.SessionState;
import dev.odd.internal.state.Transcript;
import dev.odd.operation.Operation;
import dev.odd.spi.Event;
import dev.odd.text.Redactor;

/** Adds and replaces specs and tasks. The Log keeps the old text. */
public final class ReviseHandler {

    private final FeatureEditor editor;
    private final SessionRepository sessions;
    private final Redactor redactor;

    public ReviseHandler(FeatureEditor editor, SessionRepository sessions, Redactor redactor) {
        this.editor = editor;
        this.sessions = sessions;
        this.redactor = redactor;
    }

    OperationResult<FeatureDocument> handle(Operation.Revise operation, OperationContext context) {
        Revision.requireValid(operation);
        Transcript transcript = sessions.loadTranscript(context.sessionId());
        OperationResult<FeatureDocument> result = editor.edit(context, file -> {
            Revision.Revised revised =
                    Revision.apply(operation, EditTarget.of(file, context.date()), transcript, redactor);
            return toResult(revised, file.id());
        });
        return result.withValue(result.file().orElseThrow().document());
    }

    private static OperationResult<FeatureDocument> toResult(Revision.Revised revised, FeatureId id) {
        OperationResult<FeatureDocument> result = OperationResult.of(revised.document(), revised.summary())
                .withDocument(revised.document())
                .withTransition(SessionState::continueWork)
                .withEvent(Event.Type.DOCUMENT_REVISED);
        for (String taskId : revised.reopenedTaskIds()) {
            result = result.withTransition(state -> state.endTask(id, taskId))
                    .withEvent(Event.Type.TASK_REOPENED, taskId);
        }
        return result;
    }
}
