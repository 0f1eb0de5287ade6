package dev.odd.evidence;

import dev.odd.evidence.SummaryLine.Meaning;
import dev.odd.evidence.TestCase.Status;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * What a run says about its tests: its report files where it wrote any, else its console output.
 *
 * @param outputs the console output, as read for each runner that may have printed it
 * @param testCases the tests in the report files
 */
record TestSummary(List<RunnerOutput> outputs, List<TestCase> testCases) {
    /** What Surefire and Gradle report for a failure in a class's setup. No test of that name ever passes. */
    private static final Pattern CLASS_FAILURE =
            Pattern.compile(".*(\\.|(\\.| > )(initializationError|executionError|classMethod))");

    boolean has(Meaning meaning) {
        return outputs.stream().anyMatch(output -> output.has(meaning));
    }

    Counts getCounts() {
        if (testCases.isEmpty()) {
            return getConsoleCounts();
        }
        return new Counts(countTestCases(Status.PASSED), countTestCases(Status.FAILED), countTestCases(Status.SKIPPED));
    }

    Counts getConsoleCounts() {
        return outputs.stream().map(RunnerOutput::getCounts).reduce(Counts.NONE, Counts::plus);
    }

    /** Returns the ids of the tests with this status. */
    Set<String> findTestIds(Status status) {
        if (!testCases.isEmpty()) {
            return testCases.stream()
                    .filter(testCase -> testCase.status() == status)
                    .map(TestCase::id)
                    .collect(Collectors.toCollection(LinkedHashSet::new));
        }
        Meaning meaning = switch (status) {
            case PASSED -> Meaning.TEST_PASSED;
            case FAILED -> Meaning.TEST_FAILED;
            case SKIPPED -> Meaning.TEST_SKIPPED;
        };
        return collect(output -> output.getTestIds(meaning));
    }

    /** Returns the ids of the failing tests, without their groups, or a short form of one that is named in full. */
    Set<String> findFailedTestIds() {
        Set<String> ids = findTestIds(Status.FAILED);
        List<String> shortForms = ids.stream()
                .map(TestName::parse)
                .filter(test -> test.suite().isPresent())
                .map(TestName::name)
                .toList();
        shortForms.forEach(ids::remove);
        ids.removeIf(CLASS_FAILURE.asMatchPredicate());
        Set<String> groups = collect(output -> output.getTestIds(Meaning.RAN));
        if (!groups.containsAll(ids)) {
            ids.removeAll(groups);
        }
        return ids;
    }

    Set<String> findSuites(Meaning... meanings) {
        Set<String> suites = new LinkedHashSet<>();
        for (Meaning meaning : meanings) {
            suites.addAll(collect(output -> output.getSuites(meaning)));
        }
        return suites;
    }

    int countNamedPasses() {
        return outputs.stream()
                .mapToInt(output -> output.countLines(Meaning.TEST_PASSED))
                .sum();
    }

    /** Whether a test is known to have been executed and to have passed. */
    boolean showsPassingTest() {
        boolean areAllSkipped = findTestIds(Status.PASSED).isEmpty() && has(Meaning.TEST_SKIPPED);
        boolean isUncountedPass = has(Meaning.PASSED) || (has(Meaning.OK) && has(Meaning.RAN));
        return getCounts().passed() > 0 || (testCases.isEmpty() && isUncountedPass && !areAllSkipped);
    }

    /** Whether a summary or a report counts a failure. A test's own output can't cause that by accident. */
    boolean countsFailure() {
        return getCounts().failed() > 0 || getConsoleCounts().failed() > 0;
    }

    /** Whether a line names a failing test or suite. */
    boolean namesFailure() {
        return has(Meaning.TEST_FAILED) || has(Meaning.SUITE_FAILED);
    }

    private int countTestCases(Status status) {
        return (int) testCases.stream()
                .filter(testCase -> testCase.status() == status)
                .count();
    }

    private Set<String> collect(Function<RunnerOutput, Set<String>> getter) {
        return outputs.stream().map(getter).flatMap(Set::stream).collect(Collectors.toCollection(LinkedHashSet::new));
    }
}
