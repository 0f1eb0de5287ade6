package dev.odd.evidence;

/** How a command ended, as far as it was observed. */
public enum Outcome {
    /** It succeeded. */
    SUCCEEDED,
    /** It failed. */
    FAILED,
    /** It could not start, or was killed. Neither a pass nor a failure. */
    INTERRUPTED,
    /** It has not ended. */
    RUNNING,
    /** Its result was hidden or not reported. Never a success. */
    UNKNOWN,
    /** It was a test command, and no test ran. Neither a pass nor a failure. */
    NO_TESTS;

    private static final int TIMEOUT_STATUS = 124;
    private static final int NOT_EXECUTABLE_STATUS = 126;
    private static final int NOT_FOUND_STATUS = 127;
    private static final int SIGNAL_STATUS_OFFSET = 128;
    private static final int MAX_SIGNAL = 31;

    /** Returns the outcome of a process. One that could not start, timed out or got a fatal signal is interrupted. */
    public static Outcome fromExitStatus(int status) {
        return switch (status) {
            case 0 -> SUCCEEDED;
            case TIMEOUT_STATUS, NOT_EXECUTABLE_STATUS, NOT_FOUND_STATUS -> INTERRUPTED;
            default ->
                status > SIGNAL_STATUS_OFFSET && status <= SIGNAL_STATUS_OFFSET + MAX_SIGNAL ? INTERRUPTED : FAILED;
        };
    }
}
