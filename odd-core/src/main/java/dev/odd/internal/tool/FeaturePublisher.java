package dev.odd.internal.tool;

import dev.odd.document.FeatureDocument;
import dev.odd.internal.event.EventPublisher;
import dev.odd.internal.event.FailureRecorder;
import dev.odd.internal.mirror.MirrorSynchronizer;
import dev.odd.internal.state.FeatureId;
import dev.odd.phase.Todo;
import dev.odd.spi.Event;
import dev.odd.spi.MirrorStatus;
import dev.odd.spi.TodoView;
import java.util.Optional;

/** Updates the copies of a document, which are the mirror and the host's todo list. A failure blocks nothing. */
public final class FeaturePublisher {
    private final MirrorSynchronizer mirror;
    private final TodoView todos;
    private final EventPublisher events;
    private final FailureRecorder failures;

    public FeaturePublisher(
            MirrorSynchronizer mirror, TodoView todos, EventPublisher events, FailureRecorder failures) {
        this.mirror = mirror;
        this.todos = todos;
        this.events = events;
        this.failures = failures;
    }

    /** Sends the document if it has changed or is pending, and returns the status; empty if there is no mirror. */
    public Optional<MirrorStatus> synchronizeMirror(String sessionId, FeatureId id, Optional<String> replacedText) {
        Optional<MirrorStatus> status = failures.callOrElse(
                sessionId,
                () -> mirror.synchronize(id, replacedText),
                failure -> Optional.of(new MirrorStatus.Pending(failure)));
        status.filter(known -> !(known instanceof MirrorStatus.Synced))
                .map(known ->
                        known instanceof MirrorStatus.Conflict ? Event.Type.MIRROR_CONFLICT : Event.Type.MIRROR_PENDING)
                .ifPresent(type -> events.publish(type, sessionId, id.name(), ""));
        return status;
    }

    /** Returns a note for the model if the list could not be shown. */
    Optional<String> showTodos(String sessionId, FeatureDocument document) {
        return failures.run(sessionId, () -> todos.show(sessionId, Todo.listOf(document)))
                .map(failure -> "The todo list could not be shown (" + failure + "). The document is saved.");
    }
}
