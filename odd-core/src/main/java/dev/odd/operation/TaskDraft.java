package dev.odd.operation;

import java.util.List;
import java.util.Optional;

/**
 * A task to add or replace.
 *
 * @param id the id of the task to replace; empty for a new task
 * @param text what to do
 * @param specs the ids of the specs that the task covers
 * @param after the ids of its prerequisites; empty to keep those of the replaced task
 */
public record TaskDraft(Optional<String> id, String text, List<String> specs, Optional<List<String>> after) {

    /** Copies the lists. */
    public TaskDraft {
        specs = List.copyOf(specs);
        after = after.map(List::copyOf);
    }

    /** Returns a new task with no prerequisite. */
    public static TaskDraft of(String text, String... specs) {
        return new TaskDraft(Optional.empty(), text, List.of(specs), Optional.empty());
    }

    /** Returns this task with the prerequisites {@code taskIds}. */
    public TaskDraft withAfter(String... taskIds) {
        return new TaskDraft(id, text, specs, Optional.of(List.of(taskIds)));
    }

    /** Returns this draft as the replacement of the task {@code id}. */
    public TaskDraft withId(String id) {
        return new TaskDraft(Optional.of(id), text, specs, after);
    }
}
