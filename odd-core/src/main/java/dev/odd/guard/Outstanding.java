package dev.odd.guard;

import java.util.Optional;

/**
 * One piece of open work.
 *
 * @param kind the kind of work
 * @param task the task concerned; empty if the work concerns the source change
 * @param description one line about it, in the language of the turn
 */
public record Outstanding(Kind kind, Optional<TaskReference> task, String description) {

    /** The kinds of open work. */
    public enum Kind {
        /** A task is ready. */
        READY_TASK,
        /** The session marked a task as done by editing the document. */
        MANUAL_COMPLETION,
        /** Source changed, and there is no Risk line. */
        NO_RISK_LINE,
        /** The Risk line omits an item that a task declared. */
        TASK_RISK,
        /** The Risk line omits an item that has a strong signal. */
        SIGNAL,
        /** The Risk line names an item, and nobody verified the change. */
        NO_VERIFIER
    }

    /**
     * Identifies open work from one decision to the next, whatever its description.
     *
     * @param kind the kind of work
     * @param task the task concerned
     */
    public record Key(Kind kind, Optional<TaskReference> task) {}

    /** Returns the identity of this work. */
    public Key key() {
        return new Key(kind, task);
    }
}
