package dev.odd.phase;

import dev.odd.document.FeatureDocument;
import dev.odd.document.TaskStatus;
import java.util.List;

/**
 * One line of the todo list. The list is a read-only view of the document.
 *
 * @param id the task's id
 * @param text the task's text, followed by its reason if it is blocked
 * @param status the task's status; never dropped
 */
public record Todo(String id, String text, TaskStatus status) {
    /** Returns the list for a document. Dropped tasks are left out. */
    public static List<Todo> listOf(FeatureDocument document) {
        return document.tasks().stream()
                .filter(task -> task.status() != TaskStatus.DROPPED)
                .map(task -> new Todo(
                        task.id(),
                        task.text() + (task.reason().isEmpty() ? "" : " (" + task.reason() + ")"),
                        task.status()))
                .toList();
    }
}
