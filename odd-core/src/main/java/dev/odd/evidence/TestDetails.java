package dev.odd.evidence;

import java.util.List;
import java.util.Set;

/**
 * What {@link Coverage} needs to know of a test run, beyond its counts and failing tests.
 *
 * @param completeness how much of the result was seen
 * @param hasTestFailure whether a test failed, or test code did not compile or import
 * @param runners the runners that the command or its output identified, such as {@code pytest}
 * @param selections the tests that the command asked for
 * @param failedSuites the files or packages that failed
 * @param passed the tests, files and packages that were named as passing
 * @param skipped the tests that were named as skipped, and the packages in which no test ran
 */
public record TestDetails(
        Completeness completeness,
        boolean hasTestFailure,
        Set<String> runners,
        List<TestSelection> selections,
        Set<String> failedSuites,
        TestIdDigest passed,
        TestIdDigest skipped) {

    /** How much of a run's result was seen. */
    public enum Completeness {
        /** The runner is unknown, so there is only its exit status. */
        EXIT_STATUS_ONLY,
        /** The output was cut or filtered. */
        PARTIAL,
        /** The output is whole, but does not name every passing test. */
        COMPLETE,
        /** Every passing test was named, so a test that was not named did not pass. */
        ALL_TESTS_NAMED
    }

    /** Copies the collections. */
    public TestDetails {
        runners = Set.copyOf(runners);
        selections = List.copyOf(selections);
        failedSuites = Set.copyOf(failedSuites);
    }

    /** Returns the details of a run of which nothing else is known. */
    public static TestDetails ofUnknown(boolean hasTestFailure) {
        return new TestDetails(
                Completeness.COMPLETE,
                hasTestFailure,
                Set.of(),
                List.of(),
                Set.of(),
                TestIdDigest.EMPTY,
                TestIdDigest.EMPTY);
    }
}
