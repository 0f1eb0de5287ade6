package dev.odd.evidence;

import java.util.regex.Pattern;

/**
 * One row of the table by which a runner's output is read.
 *
 * @param pattern matches at the start of a line, after its colors and its indentation
 * @param meaning what such a line says
 */
public record SummaryLine(Pattern pattern, Meaning meaning) {
    /** What a line of a runner's output says. */
    public enum Meaning {
        /**
         * It counts tests, either in the named groups {@code total}, {@code passed}, {@code failed}, {@code errors},
         * {@code skipped} and {@code pending} (which counts as skipped), or as a list such as "2 failed, 4 passed" in the
         * group {@code list}. Lines add up.
         */
        COUNTS,
        /** It has one character for each test in the group {@code marks}: a period, F or E, or else a skipped test. */
        PROGRESS,
        /** Tests are about to run, so the output is unfinished until a later line counts them. */
        STARTED,
        /** Tests ran, with a result that the line doesn't give. The group {@code test} may name a group of them. */
        RAN,
        /** Tests ran and passed. The group {@code suite} may name their file or package. */
        PASSED,
        /** The test in the group {@code test} passed. The group {@code suite} may name its file or package. */
        TEST_PASSED,
        /** The test in the group {@code test}, if any, failed. The group {@code suite} may name its file or package. */
        TEST_FAILED,
        /** The test in the group {@code test} was skipped. */
        TEST_SKIPPED,
        /** The file or package in the group {@code suite} ended without a failure, whether or not it had tests. */
        SUITE_PASSED,
        /** The file or package in the group {@code suite}, if any, has a failing test or did not compile or import. */
        SUITE_FAILED,
        /** The build ended well, whether or not it had tests. */
        BUILT,
        /** The tests that another line says ran have passed. */
        OK,
        /** Something failed, which need not be a test. */
        FAILED,
        /** No test ran, unless another line shows one. The group {@code suite} may name a file or package. */
        NO_TESTS,
        /** The run failed only because a test, a file or a script was not found. */
        NOT_FOUND,
        /** The process crashed or was killed. */
        ABORTED
    }

    /** Returns a row. */
    public static SummaryLine of(String regex, Meaning meaning) {
        return new SummaryLine(Pattern.compile(regex), meaning);
    }
}
