package dev.odd.document;

import java.util.Locale;

/** The status of a task. */
public enum TaskStatus {
    /** Not started. Also any status that is not recognized. */
    OPEN,
    /** Started. */
    IN_PROGRESS,
    /** Finished. */
    DONE,
    /** Stopped by something outside the task list. */
    BLOCKED,
    /** No longer needed. */
    DROPPED;

    /** Whether nothing more will be done: done or dropped. */
    public boolean isFinished() {
        return this == DONE || this == DROPPED;
    }

    /** Whether a task in this status says why: blocked or dropped. */
    public boolean needsReason() {
        return this == BLOCKED || this == DROPPED;
    }

    /** Returns the name used in JSON and in messages, such as {@code in_progress}. */
    public String code() {
        return name().toLowerCase(Locale.ROOT);
    }
}
