package dev.odd.internal.state;

/** Whether a turn or a worker may write. */
public enum WriteAccess {
    ALLOWED,
    /** The judge found the request read-only. The user's words can lift this. */
    JUDGED_READ_ONLY,
    /** The host allows no change, as in a plan mode. Only the host can lift this. */
    HOST_READ_ONLY;

    public boolean isReadOnly() {
        return this != ALLOWED;
    }
}
