package dev.odd.internal.tool.operation;

import static dev.odd.internal.feature.RefusalException.requireAccepted;

import dev.odd.document.FeatureDocument;
import dev.odd.document.LogEntry;
import dev.odd.document.RefusalCode;
import dev.odd.document.Task;
import dev.odd.internal.edit.Preconditions;
import dev.odd.internal.edit.Revision;
import dev.odd.internal.feature.FeatureFile;
import dev.odd.internal.feature.RefusalException;
import dev.odd.internal.state.SessionState;
import dev.odd.operation.Operation;
import dev.odd.spi.Event;
import dev.odd.text.internal.Message;
import dev.odd.text.internal.Texts;
import java.util.regex.Pattern;

/** Blocks, drops and reopens tasks. Each change is logged with its reason. */
public final class TaskStatusHandler {
    /** A phrase that makes the following word a prerequisite, unless that word is a possessive. */
    private static final Pattern PREREQUISITE = Pattern.compile("""
            (?xi) \\b (?: wait(?:s|ing)? \\s (?:for|on) | depends \\s on | blocked \\s (?:by|on) | needs | requires | after | until
                        | esper(?:a|ando) \\s a | depende \\s de | despu[eé]s \\s de | hasta \\s que \\s termine )
            \\s (?: task \\s | la \\s tarea \\s )? ( [\\w-]++ (?:\\.\\d++)* ) (?! ['’]s )
            """);

    private final FeatureEditor editor;

    public TaskStatusHandler(FeatureEditor editor) {
        this.editor = editor;
    }

    OperationResult<Task> handle(Operation.Block operation, OperationContext context) {
        String reason = requireReason(operation.reason());
        return editor.edit(context, file -> {
            Task task = file.getTask(operation.task());
            requireExternalCause(task, reason, file.document());
            FeatureDocument blocked = requireAccepted(file.document().block(task.id(), reason));
            if (blocked.equals(file.document())) {
                return OperationResult.of(
                        task, task.id() + " is already blocked for that reason, and nothing changed.");
            }
            String entry = file.format(Message.BLOCKED, task.id(), Texts.toSentence(reason));
            return createResult(
                    file,
                    task,
                    blocked.append(context.date(), LogEntry.Kind.AGENT, entry),
                    " is blocked.",
                    Event.Type.TASK_BLOCKED);
        });
    }

    OperationResult<Task> handle(Operation.Drop operation, OperationContext context) {
        String reason = requireReason(operation.reason());
        return editor.edit(context, file -> {
            Task task = file.getTask(operation.task());
            FeatureDocument dropped = requireAccepted(file.document().drop(task.id(), reason))
                    .append(
                            context.date(),
                            LogEntry.Kind.AGENT,
                            file.format(Message.DROPPED, task.id(), Texts.toSentence(reason)));
            return createResult(file, task, dropped, " is dropped.", Event.Type.TASK_DROPPED);
        });
    }

    OperationResult<Task> handle(Operation.Reopen operation, OperationContext context) {
        String reason = requireReason(operation.reason());
        return editor.edit(context, file -> {
            Task task = file.getTask(operation.task());
            FeatureDocument reopened = requireAccepted(file.document().reopen(task.id()))
                    .append(
                            context.date(),
                            LogEntry.Kind.AGENT,
                            Revision.formatReopenEntry(file.text().language(), task, reason));
            return createResult(file, task, reopened, " is open again.", Event.Type.TASK_REOPENED)
                    .withTransition(SessionState::continueWork);
        });
    }

    private static OperationResult<Task> createResult(
            FeatureFile file, Task task, FeatureDocument document, String outcome, Event.Type event) {
        return OperationResult.of(requireAccepted(document.task(task.id())), task.id() + outcome)
                .withDocument(document)
                .withTransition(state -> state.endTask(file.id(), task.id()))
                .withEvent(event, task.id());
    }

    private static String requireReason(String reason) {
        return Texts.toSingleLine(Preconditions.requireText("reason", reason));
    }

    private static void requireExternalCause(Task task, String reason, FeatureDocument document) {
        PREREQUISITE
                .matcher(reason)
                .results()
                .flatMap(match -> document.unfinishedTasks().stream()
                        .filter(other -> other.id().equalsIgnoreCase(match.group(1))))
                .filter(other -> !other.id().equals(task.id()))
                .findFirst()
                .ifPresent(other -> {
                    throw new RefusalException(
                            RefusalCode.BAD_DEPENDENCY,
                            "Waiting for " + other.id() + " is ordering, not a block. Call revise to give " + task.id()
                                    + " `after`: [\"" + other.id()
                                    + "\"]. Block a task only for a cause outside the task list.");
                });
    }
}
