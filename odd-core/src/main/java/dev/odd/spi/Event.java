package dev.odd.spi;

import java.time.Instant;
import java.util.Optional;

/**
 * Something that happened in a session.
 *
 * @param type what happened
 * @param session the session's id
 * @param feature the feature's name, or empty
 * @param detail a task's id, a refusal's code, a run's outcome or, for a fault, its message; otherwise empty
 * @param time when it happened, by the builder's clock
 * @param worker the name of the worker whose write was denied or whose run was recorded
 * @param runId the run that was recorded, or the passing run that finished a task, such as {@code E2}
 */
public record Event(
        Type type,
        String session,
        String feature,
        String detail,
        Instant time,
        Optional<String> worker,
        Optional<String> runId) {
    /** The kinds of event. */
    public enum Type {
        /** A document was created. */
        DOCUMENT_CREATED,
        /** Specs or tasks were revised. */
        DOCUMENT_REVISED,
        /** A feature was resumed. */
        FEATURE_RESUMED,
        /** A feature was paused. */
        FEATURE_PAUSED,
        /** A task was started. */
        TASK_STARTED,
        /** A task was finished. */
        TASK_DONE,
        /** A task was blocked. */
        TASK_BLOCKED,
        /** A task was dropped. */
        TASK_DROPPED,
        /** A task was reopened. */
        TASK_REOPENED,
        /** The agent added a log entry. */
        ENTRY_LOGGED,
        /** The agent asked the user a question. */
        QUESTION_ASKED,
        /** Verdicts were given. */
        VERIFIED,
        /** A {@code done} was refused for its evidence. */
        EVIDENCE_REFUSED,
        /** A test run, build or lint was recorded. */
        RUN_RECORDED,
        /** A write was denied. */
        WRITE_DENIED,
        /** A turn was sent back. */
        TURN_SENT_BACK,
        /** A turn closed. */
        TURN_CLOSED,
        /** The mirror's copy is not up to date. */
        MIRROR_PENDING,
        /** The mirror holds another checkout's version. */
        MIRROR_CONFLICT,
        /** ODD or a port failed, and the work went on. */
        FAULT
    }
}
