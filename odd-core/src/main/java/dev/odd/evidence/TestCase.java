package dev.odd.evidence;

/**
 * The result of one test.
 *
 * @param id the test's name, such as {@code com.example.CartTest.addsItem}
 * @param status how it ended
 */
public record TestCase(String id, Status status) {
    /** How a test ended. */
    public enum Status {
        /** It was executed and passed. */
        PASSED,
        /** It failed an assertion or ended in an error. */
        FAILED,
        /** It was not executed, or its result does not count. */
        SKIPPED
    }
}
