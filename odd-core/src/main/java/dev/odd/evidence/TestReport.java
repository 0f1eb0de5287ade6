package dev.odd.evidence;

import java.util.List;
import java.util.Optional;

/**
 * One report file that a test runner wrote.
 *
 * @param path the file, relative to its checkout
 * @param testCases its tests; empty if the file was ignored
 * @param problem why the file was ignored, in English
 */
public record TestReport(String path, List<TestCase> testCases, Optional<String> problem) {
    /** Copies the list. */
    public TestReport {
        testCases = List.copyOf(testCases);
    }

    /** Returns a report that was read. */
    public static TestReport of(String path, List<TestCase> testCases) {
        return new TestReport(path, testCases, Optional.empty());
    }

    /** Returns a report that could not be read, because of {@code problem}. */
    public static TestReport ofIgnored(String path, String problem) {
        return new TestReport(path, List.of(), Optional.of(problem));
    }
}
