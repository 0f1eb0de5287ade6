package dev.odd.spi;

/** The mirror could not load or save a copy. The document stays pending, and nothing is blocked. */
public final class MirrorException extends PortException {
    private static final long serialVersionUID = 1;

    /** What went wrong, which decides when ODD tries again. */
    public enum Problem {
        /** The call failed immediately. ODD retries at the next synchronization. */
        UNAVAILABLE,
        /** The call timed out. ODD backs off for a minute. */
        SLOW,
        /** The document exceeds the size limit. ODD retries when it is smaller, or on {@code resume}. */
        TOO_LARGE
    }

    /** What went wrong. */
    private final Problem problem;

    /** Creates one with a message for the user. */
    public MirrorException(Problem problem, String message) {
        super(message);
        this.problem = problem;
    }

    /** Returns what went wrong. */
    public Problem problem() {
        return problem;
    }
}
