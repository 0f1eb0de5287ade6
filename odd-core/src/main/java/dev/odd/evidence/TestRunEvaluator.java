package dev.odd.evidence;

import dev.odd.evidence.SummaryLine.Meaning;
import dev.odd.evidence.TestCase.Status;
import dev.odd.evidence.TestDetails.Completeness;
import dev.odd.internal.shell.Command;
import dev.odd.internal.util.Lists;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Decides what one test run shows, from its exit status, its output and its reports. */
final class TestRunEvaluator {
    private static final int MAX_FAILURE_COUNT = 100;

    private final List<TestCommand> tests;
    private final ConsoleOutput console;
    private final CommandResult result;
    private final Outcome status;
    private final boolean hasOtherCommands;
    private final Set<String> namedRunners;
    private final TestSummary summary;

    /**
     * Reads the run.
     *
     * @param status how the test commands themselves exited; {@code UNKNOWN} if the line hides it
     * @param hasOtherCommands whether the line also runs something else that may fail
     */
    TestRunEvaluator(
            List<TestCommand> tests,
            ConsoleOutput console,
            CommandResult result,
            Outcome status,
            boolean hasOtherCommands) {
        this.tests = tests;
        this.console = console;
        this.result = result;
        this.status = status;
        this.hasOtherCommands = hasOtherCommands;
        this.namedRunners =
                tests.stream().flatMap(test -> test.findRunnerName().stream()).collect(Collectors.toSet());
        this.summary = new TestSummary(
                selectOutputs(),
                result.reports().stream()
                        .flatMap(report -> report.testCases().stream())
                        .toList());
    }

    /** Whether a summary or a report shows that tests ran, whatever the command is called. */
    boolean showsTestRun() {
        return (summary.getCounts().ran() > 0 || summary.has(Meaning.PASSED))
                && tests.stream().noneMatch(test -> getVisibility(test).isRewritten());
    }

    RunVerdict getVerdict() {
        boolean hasPass = showsPassingTest();
        boolean hasFailedTest = !summary.findTestIds(Status.FAILED).isEmpty();
        if (status == Outcome.SUCCEEDED && hasPass && !summary.countsFailure() && !showsSwallowedFailure()) {
            return RunVerdict.GREEN;
        }
        if (status != Outcome.SUCCEEDED && !hasFailedTest && shows(Meaning.NOT_FOUND)) {
            return hasPass ? RunVerdict.FAILED_OUTSIDE_TESTS : RunVerdict.NOT_FOUND;
        }
        if (status != Outcome.SUCCEEDED && !hasFailedTest && !summary.countsFailure() && shows(Meaning.ABORTED)) {
            return RunVerdict.ABORTED;
        }
        if (summary.countsFailure()
                || (summary.namesFailure() && (!isWholeSummary() || !hasPass || summary.has(Meaning.FAILED)))) {
            return RunVerdict.RED;
        }
        if (!hasPass
                && !summary.has(Meaning.FAILED)
                && (summary.has(Meaning.NO_TESTS) || summary.has(Meaning.COUNTS))) {
            return getVerdictWithoutResult();
        }
        if (status == Outcome.FAILED || summary.has(Meaning.FAILED) || showsOtherFailure()) {
            return isRunnerKnown() ? RunVerdict.FAILED_OUTSIDE_TESTS : RunVerdict.RED;
        }
        if (hasPass && mayHaveFailedSilently()) {
            return RunVerdict.STATUS_HIDDEN;
        }
        if (hasPass) {
            return areFailuresVisible() ? RunVerdict.GREEN : RunVerdict.OUTPUT_CUT;
        }
        return getVerdictWithoutResult();
    }

    Counts getCounts() {
        Counts counts = summary.getCounts();
        if (summary.testCases().isEmpty() && isWholeSummary() && ranSeveralProjects()) {
            // One execution has one summary. A host repeated it, or a test printed another.
            return summary.outputs().getFirst().getLastCounts();
        }
        if (!summary.testCases().isEmpty() || summary.has(Meaning.COUNTS)) {
            return counts;
        }
        // Progress marks and names are a count only if none was lost.
        if (!isOutputComplete()) {
            return Counts.NONE;
        }
        int passedCount = summary.countNamedPasses();
        return summary.has(Meaning.PROGRESS) || passedCount == 0
                ? counts
                : new Counts(
                        passedCount,
                        summary.findFailedTestIds().size(),
                        summary.findTestIds(Status.SKIPPED).size());
    }

    Set<String> getFailedTestIds(Sanitizer sanitizer) {
        return Set.copyOf(sanitizer.sanitizeFirst(MAX_FAILURE_COUNT, summary.findFailedTestIds()));
    }

    boolean ranSeveralProjects() {
        return summary.outputs().stream().mapToInt(RunnerOutput::countSummaries).sum() > 1;
    }

    TestDetails getDetails(RunVerdict verdict, List<TestSelection> selections, Sanitizer sanitizer) {
        Set<String> passed = summary.findSuites(Meaning.PASSED, Meaning.SUITE_PASSED);
        passed.addAll(summary.findTestIds(Status.PASSED));
        Set<String> skipped = summary.findSuites(Meaning.NO_TESTS);
        skipped.addAll(summary.findTestIds(Status.SKIPPED));
        Set<String> runners =
                summary.outputs().stream().map(output -> output.runner().name()).collect(Collectors.toSet());
        runners.remove(StandardRunners.GENERIC.name());
        return new TestDetails(
                getCompleteness(passed.size()),
                verdict == RunVerdict.RED,
                runners,
                selections,
                Set.copyOf(sanitizer.sanitizeFirst(
                        MAX_FAILURE_COUNT, summary.findSuites(Meaning.SUITE_FAILED, Meaning.TEST_FAILED))),
                TestIdDigest.of(passed, sanitizer),
                TestIdDigest.of(skipped, sanitizer));
    }

    /** A command that names its runner is read as that runner's, so that what a test prints is not misread. */
    private List<RunnerOutput> selectOutputs() {
        List<RunnerOutput> identified = console.findIdentifiedOutputs();
        List<RunnerOutput> named = console.getRunnerOutputs().stream()
                .filter(output -> namedRunners.contains(output.runner().name()))
                .toList();
        if (areRunnersNamed() && (identified.isEmpty() || named.stream().anyMatch(RunnerOutput::isIdentified))) {
            return named;
        }
        if (!identified.isEmpty()) {
            return Lists.concat(identified, named).stream().distinct().toList();
        }
        // With no result to identify the runner, a line that names a failure or its absence does.
        return console.getRunnerOutputs().stream()
                .filter(output -> named.contains(output)
                        || output.has(Meaning.NO_TESTS)
                        || (status != Outcome.SUCCEEDED
                                && (output.has(Meaning.NOT_FOUND)
                                        || output.has(Meaning.SUITE_FAILED)
                                        || output.has(Meaning.TEST_FAILED)
                                        || output.has(Meaning.FAILED))))
                .toList();
    }

    private RunVerdict getVerdictWithoutResult() {
        boolean saysNoTests = shows(Meaning.NO_TESTS)
                || summary.has(Meaning.COUNTS)
                || summary.has(Meaning.PASSED)
                || getCounts().skipped() > 0;
        boolean isConclusive =
                isOutputComplete() ? !summary.has(Meaning.RAN) || summary.has(Meaning.COUNTS) : isWholeSummary();
        if (!summary.testCases().isEmpty()
                || (saysNoTests && isConclusive && summary.getCounts().passed() == 0)) {
            return RunVerdict.NO_TESTS;
        }
        if (!isOutputComplete() && (isRunnerKnown() || status != Outcome.SUCCEEDED || saysNoTests)) {
            return RunVerdict.OUTPUT_CUT;
        }
        if (summary.getCounts().passed() > 0) {
            return RunVerdict.NO_TESTS;
        }
        if (status != Outcome.SUCCEEDED) {
            return RunVerdict.STATUS_HIDDEN;
        }
        return isRunnerKnown() || tests.stream().anyMatch(TestCommand::ignoresFailures)
                ? RunVerdict.NO_RESULT
                : RunVerdict.GREEN;
    }

    /** {@code node --test} counts a file in which the filter matched nothing as one passing test. */
    private boolean showsPassingTest() {
        boolean mayCountEmptyFiles = summary.outputs().stream()
                        .anyMatch(output -> output.runner().name().equals("node"))
                && tests.stream()
                        .anyMatch(test -> test.command().arguments().stream()
                                .anyMatch(argument -> argument.matches("--test-((name|skip)-pattern.*|only)")));
        return summary.showsPassingTest()
                && (!mayCountEmptyFiles || !summary.findTestIds(Status.PASSED).isEmpty());
    }

    /** A launcher's line counts only where no runner reported, since tests print such lines too. */
    private boolean shows(Meaning meaning) {
        return summary.has(meaning)
                || (console.getLauncherOutput().has(meaning)
                        && summary.getCounts().ran() == 0
                        && !summary.has(Meaning.PASSED)
                        && !summary.namesFailure());
    }

    /** Whether the command exited with 0 only because a script or an option ignores failures. */
    private boolean showsSwallowedFailure() {
        if (tests.stream().anyMatch(TestCommand::ignoresFailures)) {
            return summary.namesFailure() || summary.has(Meaning.FAILED) || !isOutputComplete();
        }
        return !areRunnersNamed() && !summary.findSuites(Meaning.SUITE_FAILED).isEmpty();
    }

    /** Whether a script failed in a step other than those whose results were read. */
    private boolean showsOtherFailure() {
        if (status == Outcome.SUCCEEDED || areRunnersNamed()) {
            return false;
        }
        int resultLineNumber = summary.outputs().stream()
                .mapToInt(output ->
                        Math.max(output.getLastLineNumber(Meaning.COUNTS), output.getLastLineNumber(Meaning.PASSED)))
                .max()
                .orElse(0);
        boolean mayBeOtherCommand = hasOtherCommands && tests.stream().noneMatch(TestCommand::continuesAfterFailure);
        RunnerOutput launcher = console.getLauncherOutput();
        return launcher.getLastLineNumber(Meaning.FAILED) > (mayBeOtherCommand ? resultLineNumber : 0)
                || launcher.getLastLineNumber(Meaning.ABORTED) > resultLineNumber
                || launcher.getLastLineNumber(Meaning.NOT_FOUND) > resultLineNumber
                || console.getRunnerOutputs().stream()
                        .anyMatch(output -> output.getLastLineNumber(Meaning.SUITE_FAILED) > resultLineNumber);
    }

    /** Whether a test command may have failed in a format that is not read, beside another that passed. */
    private boolean mayHaveFailedSilently() {
        if (isWholeSummary()) {
            return false;
        }
        int resultCount = summary.outputs().stream()
                .mapToInt(output -> Math.max(1, Math.max(output.countSummaries(), output.countLines(Meaning.PASSED))))
                .sum();
        return (result.outcome() == Outcome.FAILED && tests.stream().anyMatch(TestCommand::isSuccessVisible))
                || (!areRunnersNamed() && tests.size() > Math.max(1, resultCount));
    }

    /** Whether, with the exit status hidden, any failure would have shown in the output. */
    private boolean areFailuresVisible() {
        if (isWholeSummary()) {
            return true;
        }
        if (result.reports().stream().anyMatch(report -> report.problem().isPresent())) {
            return false;
        }
        for (RunnerOutput output : summary.outputs()) {
            if (output.getLastLineNumber(Meaning.STARTED) > output.getLastLineNumber(Meaning.COUNTS)) {
                return false;
            }
        }
        return tests.stream()
                .allMatch(test ->
                        (test.isSuccessVisible() && result.outcome() == Outcome.SUCCEEDED && !test.ignoresFailures())
                                || keepsFailure(test));
    }

    private boolean keepsFailure(TestCommand test) {
        OutputVisibility visibility = getVisibility(test);
        return visibility.isComplete()
                || (!summary.outputs().isEmpty()
                        && summary.outputs().stream()
                                .allMatch(output -> visibility.keepsFailure(
                                        output.runner(), output.hasSummary(), test.continuesAfterFailure())));
    }

    /** Whether the line executes one runner once, and all of its final summary was seen. */
    private boolean isWholeSummary() {
        return tests.size() == 1
                && tests.getFirst().isSingleExecution()
                && !tests.getFirst().ignoresFailures()
                && !getVisibility(tests.getFirst()).isRewritten()
                && (summary.outputs().stream().anyMatch(RunnerOutput::hasSummary) || passedEveryGoPackage());
    }

    /** {@code go test} prints no summary, but one line for each package that it is given. */
    private boolean passedEveryGoPackage() {
        Command command = tests.getFirst().command();
        long packageCount = command.operands().stream()
                .filter(operand -> operand.contains("/") || operand.equals("."))
                .count();
        return command.program().equals("go")
                && command.operands().stream()
                        .noneMatch(operand -> operand.contains("...")
                                || operand.contains("$")
                                || operand.contains("*")
                                || operand.equals("all"))
                && summary.findSuites(Meaning.PASSED).size() >= Math.max(1, packageCount);
    }

    private Completeness getCompleteness(int namedPassCount) {
        if (!isRunnerKnown() && !summary.namesFailure()) {
            return Completeness.EXIT_STATUS_ONLY;
        }
        boolean hasAllReports = !summary.testCases().isEmpty()
                && result.reports().stream().allMatch(report -> report.problem().isEmpty());
        if (!hasAllReports && !isOutputComplete()) {
            return Completeness.PARTIAL;
        }
        int passedIdCount = summary.countNamedPasses();
        boolean areAllNamed = hasAllReports
                || (passedIdCount > 0 && passedIdCount >= getCounts().passed());
        return areAllNamed && namedPassCount <= TestIdDigest.MAX_ID_COUNT
                ? Completeness.ALL_TESTS_NAMED
                : Completeness.COMPLETE;
    }

    /** Whether a runner is named by the command or identified by its results, so that its exit status is not enough. */
    private boolean isRunnerKnown() {
        return !namedRunners.isEmpty()
                || !summary.testCases().isEmpty()
                || summary.outputs().stream()
                        .anyMatch(output -> output.isIdentified()
                                || output.has(Meaning.NO_TESTS)
                                || (output.has(Meaning.FAILED)
                                        && !output.runner().failureExamples().isEmpty()));
    }

    private boolean areRunnersNamed() {
        return tests.stream().map(TestCommand::findRunnerName).allMatch(Optional::isPresent);
    }

    private boolean isOutputComplete() {
        return tests.stream().allMatch(test -> getVisibility(test).isComplete());
    }

    private OutputVisibility getVisibility(TestCommand test) {
        return OutputVisibility.of(test, console.getLineCount(), result.isOutputComplete() && !console.isTruncated());
    }
}
