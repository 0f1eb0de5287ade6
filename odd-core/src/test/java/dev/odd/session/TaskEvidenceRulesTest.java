package dev.odd.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.odd.document.RefusalCode;
import dev.odd.document.TaskStatus;
import dev.odd.fixture.SessionFixture;
import dev.odd.operation.HeaderEdit;
import dev.odd.operation.Operation;
import dev.odd.spi.Event;
import dev.odd.spi.InMemory;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which observed runs let {@code done} finish a task. */
class TaskEvidenceRulesTest extends SessionFixture {
    private static final Operation.Done DONE_T1 = new Operation.Done("T1");
    private static final Operation.Done DONE_T2 = new Operation.Done("T2");
    private static final Operation.Done EXCEPTION_T1 = DONE_T1.withException("docs only");
    private static final String WORKTREE = "/worktrees/topic";
    private static final String A_FAILS = "test_a.py::test_a FAILED";
    private static final String A_PASSES = "test_a.py::test_a PASSED";
    private static final String B_FAILS = "test_b.py::test_b FAILED";
    private static final String B_PASSES = "test_b.py::test_b PASSED";

    @BeforeEach
    void setUp() {
        createFeature();
    }

    @Test
    void documentGetsObservedCountsAndNoArguments() {
        runCommand(
                "cd api && mvn -q test -Dtest=Private | tail", 0, "Tests run: 10, Failures: 2, Errors: 1, Skipped: 1");
        editSource();
        String note =
                runCommand("cd api; mvn test -Dtest=Private", 0, "Tests run: 10, Failures: 0, Errors: 0, Skipped: 1");

        assertThat(note).isEqualTo("ODD: run E2 (`mvn test`): 9/9.");
        assertThat(execute(DONE_T1).evidence()).isEqualTo("RED: 3/9 failed; GREEN: 9/9, 1 skipped (`mvn test`)");
    }

    @Test
    void doneWithoutTestRunIsRefused() {
        runCommand("mvn compile", 0, "");

        expectRefusal(RefusalCode.NO_GREEN, DONE_T1);
        assertThat(events)
                .extracting(Event::type, Event::session, Event::feature, Event::detail)
                .contains(tuple(Event.Type.EVIDENCE_REFUSED, SESSION_ID, FEATURE, "no-green"));
    }

    @Test
    void namedBuildIsNoGreen() {
        runCommand("mvn compile", 0, "");

        expectRefusal(RefusalCode.NOT_A_TEST, DONE_T1.withEvidence("e1"));
    }

    @Test
    void unknownRunIdIsRefused() {
        runRedThenGreen();

        expectRefusal(RefusalCode.UNKNOWN_RUN, DONE_T1.withEvidence("E9"));
        expectRefusal(RefusalCode.UNKNOWN_RUN, DONE_T1.withRed("E9"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', commentCharacter = '\0', textBlock = """
            mvn test &           # 0   #                                                  # RUN_RUNNING  # still running
            mvn -q test || true  # 0   #                                                  # RUN_UNKNOWN  # no readable result
            mvn test -Dtest=None # 0   # Tests run: 0, Failures: 0, Errors: 0, Skipped: 0 # NO_TESTS_RAN # ran no test
            mvn test             # 127 # mvn: not found                                   # RUN_FAILED   # could not start
            mvn test             # 1   # Tests run: 3, Failures: 1, Errors: 0, Skipped: 0 # RUN_FAILED   # Fix that
            """)
    void refusalStatesWhyRunIsNoGreen(String command, int exitStatus, String output, RefusalCode code, String cause) {
        runCommand(command, exitStatus, Objects.requireNonNullElse(output, ""));

        assertThat(expectRefusal(code, DONE_T1)).startsWith("No GREEN: E1").contains(cause);
    }

    @Test
    void failureBeforeLastChangeAsksForAnotherRun() {
        runFailingTests();
        editSource();

        assertThat(expectRefusal(RefusalCode.RUN_FAILED, DONE_T1)).contains("has not run since source changed");
    }

    @Test
    void noteSaysAtOnceThatResultIsUnreadable() {
        assertThat(runCommand("pytest | head -1", 0, "===== test session starts ====="))
                .contains("E1", "not seen", "Run `pytest`");
    }

    @Test
    void inertCommandGetsNoNote() {
        assertThat(runCommand("ls", 0, "")).isEmpty();
    }

    @Test
    void runOutsideRepositoryIsRefused() {
        runCommand("cd /elsewhere && mvn test", 0, PASSING_OUTPUT);

        expectRefusal(RefusalCode.OTHER_REPOSITORY, DONE_T1.withEvidence("E1"));
    }

    @Test
    void directoryInShellVariableCountsAsInsideRepository() {
        runFailingTests();
        editSource();
        runCommand("cd \"$ROOT\" && mvn test", 0, PASSING_OUTPUT);

        assertThat(execute(EXCEPTION_T1).evidence()).startsWith("GREEN");
    }

    @Test
    void staleRefusalNamesChangedFile() {
        runRedThenGreen();
        saveFile("pom.xml", "<project/>");

        assertThat(expectRefusal(RefusalCode.STALE_RUN, DONE_T1)).contains("E2 (`mvn test`) is stale: pom.xml changed");
    }

    @Test
    void commitOrPassiveDocDoesNotMakeRunStale() {
        runRedThenGreen();
        workspace.commitAll();
        writeFile("README.md", "words");

        assertThat(execute(DONE_T1).status()).isEqualTo(TaskStatus.DONE);
    }

    @Test
    void codeThatChangesDuringRunMakesItStale() {
        runFailingTests();
        editSource();
        runCommand("mvn test", 0, PASSING_OUTPUT, () -> saveFile("src/Late.java", "class Late {}"));

        assertThat(expectRefusal(RefusalCode.STALE_RUN, DONE_T1)).contains("src/Late.java");
    }

    @Test
    void dataFileThatAgentWritesDuringRunMakesItStale() {
        runFailingTests();
        editSource();
        runCommand("mvn test", 0, PASSING_OUTPUT, () -> writeFile("application.yml", "a: 1"));

        expectRefusal(RefusalCode.STALE_RUN, DONE_T1);
    }

    @Test
    void filesThatChecksWriteDoNotMakeRunStale() {
        saveFile("report.json", "0");
        workspace.commitAll();
        runCommand("mvn test", 1, FAILING_OUTPUT, () -> saveFile("report.json", "1"));
        editSource();
        runCommand(
                "mvn test",
                0,
                PASSING_OUTPUT,
                () -> List.of("report.json", "coverage.xml").forEach(path -> saveFile(path, "2")));
        runCommand("npm run lint", 0, "", () -> saveFile(".eslintcache", "3"));
        workspace.commitAll();

        assertThat(execute(DONE_T1).status()).isEqualTo(TaskStatus.DONE);
    }

    @Test
    void laterEditOfGeneratedFileMakesRunStale() {
        runFailingTests();
        editSource();
        runCommand(
                "mvn test",
                0,
                PASSING_OUTPUT,
                () -> List.of("expected.snap", "coverage.xml").forEach(path -> saveFile(path, "1")));
        saveFile("expected.snap", "edited");

        assertThat(expectRefusal(RefusalCode.STALE_RUN, DONE_T1)).contains("stale: expected.snap changed");
    }

    @Test
    void generatedFileAloneIsNoSourceChangeBetweenRedAndGreen() {
        runCommand("mvn test", 1, FAILING_OUTPUT, () -> saveFile("report.json", "1"));
        runCommand("mvn test", 0, PASSING_OUTPUT, () -> saveFile("report.json", "2"));

        assertThat(expectRefusal(RefusalCode.NO_RED, DONE_T1)).contains("no source change lies between");
    }

    @Test
    void scriptThatPrintsTestSummaryIsTestRun() {
        runCommand("./ci.sh", 1, FAILING_OUTPUT, () -> saveFile("ci.log", "1"));
        editSource();
        runCommand("./ci.sh", 0, PASSING_OUTPUT, () -> saveFile("ci.log", "2"));

        assertThat(execute(DONE_T1).evidence()).isEqualTo("RED: 1/3 failed; GREEN: 3/3 (`ci.sh`)");
    }

    @Test
    void editBeforeTestInOneCommandIsCurrent() {
        runFailingTests();
        runCommand("sed -i s/a/b/ A.java && mvn test", 0, PASSING_OUTPUT, () -> saveFile("A.java", "b"));

        assertThat(execute(DONE_T1).status()).isEqualTo(TaskStatus.DONE);
    }

    @Test
    void concurrentWriteMakesEditAndTestCommandStale() {
        runFailingTests();
        runCommand("sed -i s/a/b/ A.java && mvn test", 0, PASSING_OUTPUT, this::editSource);

        expectRefusal(RefusalCode.STALE_RUN, DONE_T1);
    }

    @Test
    void editAfterTestInOneCommandIsStale() {
        runFailingTests();
        editSource();
        runCommand("mvn test && sed -i s/a/b/ A.java", 0, PASSING_OUTPUT, () -> saveFile("A.java", "b"));

        expectRefusal(RefusalCode.STALE_RUN, DONE_T1);
    }

    @Test
    void passAroundStashIsNoGreen() {
        editSource();
        runCommand("git stash && mvn test && git stash pop", 0, PASSING_OUTPUT);

        assertThat(expectRefusal(RefusalCode.STALE_RUN, DONE_T1)).contains("replaced the source");
    }

    @Test
    void failureAroundStashIsRed() {
        editSource();
        runCommand("git stash; mvn test; git stash pop", 0, FAILING_OUTPUT);
        runPassingTests();

        assertThat(execute(DONE_T1).evidence()).startsWith("RED: 1/3 failed");
    }

    @Test
    void passWithoutEarlierFailureIsRefused() {
        editSource();
        runPassingTests();

        assertThat(expectRefusal(RefusalCode.NO_RED, DONE_T1))
                .startsWith("No RED: E1")
                .contains("If the tests came after the code");
    }

    @Test
    void failureThatPassedOnSameSourceIsNoRed() {
        runFailingTests();
        runPassingTests();
        editSource();
        runPassingTests();

        assertThat(expectRefusal(RefusalCode.NO_RED, DONE_T1.withRed("E1"))).contains("then passed on the same source");
        assertThat(expectRefusal(RefusalCode.NO_RED, DONE_T1.withRed("E2"))).contains("not a failing test run");
    }

    @Test
    void commandThatCouldNotStartIsNoRed() {
        runCommand("mvn test", 127, "mvn: not found");
        editSource();
        runPassingTests();

        assertThat(expectRefusal(RefusalCode.NO_RED, DONE_T1)).contains("E1 (`mvn test`) is no RED");
    }

    @Test
    void passThatHasFailedSinceIsNoGreen() {
        runRedThenGreen();
        runFailingTests();

        assertThat(expectRefusal(RefusalCode.RUN_FAILED, DONE_T1.withEvidence("E2")))
                .contains("has failed since");
        expectRefusal(RefusalCode.RUN_FAILED, DONE_T1);
    }

    @Test
    void testThatFailsAgainInAnotherCommandIsNoGreen() {
        runPytest(session, "test_a.py", A_FAILS);
        editSource();
        runPytest(session, "test_a.py", A_PASSES);
        runPytest(session, "", A_FAILS, B_PASSES);

        expectRefusal(RefusalCode.RUN_FAILED, DONE_T1);
        assertThat(expectRefusal(RefusalCode.RUN_FAILED, DONE_T1.withEvidence("E2")))
                .contains("still fails in E3");
    }

    @Test
    void focusedRedPairsWithSuiteGreen() {
        runPytest(session, "test_a.py", A_FAILS);
        editSource();
        runPytest(session, "", A_PASSES, B_PASSES);

        assertThat(execute(DONE_T1.withRed("E1").withEvidence("E2")).evidence())
                .isEqualTo("RED: 1/1 failed; GREEN: 2/2 (`pytest`)");
    }

    @Test
    void passOfOtherTestsIsRefused() {
        runPytest(session, "", A_FAILS, B_PASSES);
        editSource();
        runPytest(session, "test_b.py", B_PASSES);

        assertThat(expectRefusal(RefusalCode.RED_NOT_COVERED, DONE_T1)).contains("test_a.py::test_a");
    }

    @Test
    void passOfAnotherRunnerIsRefused() {
        runPytest(session, "", A_FAILS);
        editSource();
        runPassingTests();

        assertThat(expectRefusal(RefusalCode.NO_RED, DONE_T1)).contains("ran other tests");
    }

    @Test
    void deletedFailingTestIsNamedAndNeedsException() {
        runPytest(session, "", A_FAILS, B_FAILS);
        editSource();
        runPytest(session, "", B_PASSES);

        assertThat(expectRefusal(RefusalCode.RED_NOT_COVERED, DONE_T1)).contains("test_a.py::test_a", "`exception`");
        assertThat(execute(DONE_T1.withException("the test was obsolete")).evidence())
                .startsWith("GREEN");
    }

    @Test
    void olderRedDoesNotHideSkippedTest() {
        runPytest(session, "test_b.py", B_FAILS);
        editSource();
        runPytest(session, "test_a.py", A_FAILS);
        editSource();
        runPytest(session, "", "test_a.py::test_a SKIPPED", B_PASSES);

        assertThat(expectRefusal(RefusalCode.RED_NOT_COVERED, DONE_T1)).contains("test_a.py::test_a");
    }

    @Test
    void unrelatedFailureInSuiteDoesNotHideFocusedPair() {
        runPytest(session, "test_a.py", A_FAILS);
        editSource();
        runPytest(session, "test_a.py", A_PASSES);
        runPytest(session, "", A_PASSES, B_FAILS);
        runCommand("npm run lint", 1, "");

        assertThat(execute(DONE_T1).evidence()).endsWith("; Still failing: `pytest`, `npm run lint`");
    }

    @Test
    void redWithTwoFailingTestsServesTwoTasksInSequence() {
        runPytest(session, "", A_FAILS, B_FAILS);
        editSource();
        runPytest(session, "test_a.py", A_PASSES);
        execute(DONE_T1);
        editSource();
        runPytest(session, "test_a.py", A_PASSES);
        expectRefusal(RefusalCode.RED_NOT_COVERED, DONE_T2);
        runPytest(session, "test_b.py", B_PASSES);

        assertThat(execute(DONE_T2).status()).isEqualTo(TaskStatus.DONE);
    }

    @Test
    void redWithTwoFailingTestsServesTwoTasksWithOneGreen() {
        runPytest(session, "", A_FAILS, B_FAILS);
        editSource();
        runPytest(session, "", A_PASSES, B_PASSES);
        execute(DONE_T1);

        assertThat(execute(DONE_T2).status()).isEqualTo(TaskStatus.DONE);
    }

    @Test
    void lastTaskNeedsEveryFailingTestToPassInSomeRun() {
        execute(new Operation.Drop("T2", "unused"));
        runPytest(session, "", A_FAILS, B_FAILS);
        editSource();
        runPytest(session, "test_a.py", A_PASSES);
        expectRefusal(RefusalCode.RED_NOT_COVERED, DONE_T1);
        runPytest(session, "test_b.py", B_PASSES);

        assertThat(execute(DONE_T1).status()).isEqualTo(TaskStatus.DONE);
    }

    @Test
    void oneFailingTestDoesNotServeTwoTasks() {
        runPytest(session, "", A_FAILS);
        editSource();
        runPytest(session, "", A_FAILS);
        editSource();
        runPytest(session, "", A_PASSES);
        execute(DONE_T1);

        assertThat(expectRefusal(RefusalCode.NO_RED, DONE_T2)).contains("another task");
    }

    @Test
    void redWithoutTestIdsServesOneTaskPerFailure() {
        finishTask("T1");

        assertThat(expectRefusal(RefusalCode.NO_RED, DONE_T2.withRed("E1"))).contains("another task");
    }

    @Test
    void failureThatEarlierTaskFixedIsNoRed() {
        runFailingTests();
        finishTask("T1");
        editSource();
        runPassingTests();

        expectRefusal(RefusalCode.NO_RED, DONE_T2);
    }

    @Test
    void failureThatUntrackedFixEndedIsNoRed() {
        session.startTurn("Fix the typo");
        runRedThenGreen();
        expectClose("Risk: none");
        session.startTurn("Go on");
        editSource();
        runPassingTests();

        expectRefusal(RefusalCode.NO_RED, DONE_T1);
    }

    @Test
    void redSurvivesNewSessionId() {
        runFailingTests();
        switchSession("second");
        session.startTurn("Continue the feature");
        execute(new Operation.Resume());
        editSource();
        runPassingTests();

        assertThat(execute(DONE_T1).evidence()).startsWith("RED: 1/3 failed");
    }

    @Test
    void runsOfAnotherSessionForItsOpenTaskAreNoRed() {
        execute(new Operation.Start("T2"));
        runRedThenGreen();
        switchSession("second");

        assertThat(expectRefusal(RefusalCode.NO_RED, session.execute(FEATURE, DONE_T1)))
                .contains("run for T2");
    }

    @Test
    void ownRunsForAnotherStartedTaskAreRed() {
        execute(new Operation.Start("T2"));
        runRedThenGreen();

        assertThat(execute(DONE_T1).status()).isEqualTo(TaskStatus.DONE);
    }

    @Test
    void redSeenBeforeResumeBelongsToFeature() {
        switchSession("second");
        runFailingTests();
        execute(new Operation.Resume());
        switchSession("third");
        editSource();
        runPassingTests();

        assertThat(session.execute(FEATURE, DONE_T1).orThrow().value().status()).isEqualTo(TaskStatus.DONE);
    }

    @Test
    void redOfFinishedWorkDoesNotCarryOverToNextFeature() {
        saveDocument("other", getDocument());
        runCommand("mvn test", 1, "Tests run: 3, Failures: 2, Errors: 0, Skipped: 0");
        editSource();
        runPassingTests();
        execute(DONE_T1);
        runPassingTests();

        expectRefusal(RefusalCode.NO_RED, session.execute("other", DONE_T1));
    }

    @Test
    void recreatedFeatureHasNoEarlierAttempts() {
        runFailingTests();
        configure(builder -> builder.documents(InMemory.documents()));
        switchSession("second");
        createFeature();
        editSource();
        runPassingTests();

        expectRefusal(RefusalCode.NO_RED, DONE_T1);
    }

    @Test
    void runsInWorktreeFinishTask() {
        workspace.addCheckout(WORKTREE);
        runFailingTests(session.inDirectory(WORKTREE));
        editSource(session, WORKTREE + "/" + SOURCE_PATH);
        runPassingTests(session.inDirectory(WORKTREE));

        assertThat(execute(DONE_T1).status()).isEqualTo(TaskStatus.DONE);
    }

    @Test
    void redInProjectPairsWithGreenInWorktreeThatHoldsFix() {
        workspace.addCheckout(WORKTREE);
        runFailingTests();
        editSource(session, WORKTREE + "/" + SOURCE_PATH);
        runPassingTests(session.inDirectory(WORKTREE));

        assertThat(execute(DONE_T1).status()).isEqualTo(TaskStatus.DONE);
    }

    @Test
    void passInUnrelatedWorktreeIsNoGreenForRed() {
        workspace.addCheckout(WORKTREE);
        editSource();
        runFailingTests();
        editSource();
        runPassingTests(session.inDirectory(WORKTREE));

        assertThat(expectRefusal(RefusalCode.NO_RED, DONE_T1)).contains("another worktree");
    }

    @Test
    void hostTestToolIsEvidence() {
        ToolCall tests = new ToolCall.Check("run_tests", true);
        session.runTool(tests, () -> ToolResult.failed(""));
        editSource();
        session.afterTool(tests, ToolResult.succeeded(""));

        assertThat(execute(DONE_T1).evidence())
                .isEqualTo("RED: failed, by exit status only; GREEN: passed, by exit status only (`run_tests`)");
    }

    @Test
    void testReportWrittenDuringRunIsRead() {
        List<Instant> startTimes = new ArrayList<>();
        configure(builder -> builder.testReports((_, _, writtenSince, _) -> {
            startTimes.add(writtenSince);
            return List.of();
        }));
        Instant startTime = clock.instant();
        runCommand("mvn -q test", 0, "", () -> clock.advance(Duration.ofMinutes(1)));
        runCommand("ls", 0, "");

        assertThat(startTimes).containsExactly(startTime);
    }

    @Test
    void revisedRunnerIsRecognized() {
        execute(new Operation.Revise("the project has its own script", HeaderEdit.NONE.withRunner("sh verify.sh")));
        runCommand("sh verify.sh", 1, "");
        editSource();
        runCommand("sh verify.sh", 0, "");

        assertThat(execute(DONE_T1).status()).isEqualTo(TaskStatus.DONE);
    }

    @Test
    void exceptionNeedsCheckAfterLastWrite() {
        runCommand("lychee docs", 0, "");
        writeFile("docs/guide.md", "words");

        expectRefusal(RefusalCode.NO_CHECK, EXCEPTION_T1);
        assertThat(expectRefusal(RefusalCode.STALE_RUN, EXCEPTION_T1.withEvidence("E1")))
                .contains("before the last write");
    }

    @Test
    void exceptionRejectsCheckThatEditsAfterwards() {
        runCommand("npm run lint && sed -i s/a/b/ docs/guide.md", 0, "");

        expectRefusal(RefusalCode.NO_CHECK, EXCEPTION_T1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"echo ok && true", "git fetch"})
    void exceptionRejectsCommandThatChecksNothing(String command) {
        runCommand(command, 0, "");

        expectRefusal(RefusalCode.NO_CHECK, EXCEPTION_T1);
        expectRefusal(RefusalCode.NO_CHECK, EXCEPTION_T1.withEvidence("E1"));
    }

    @Test
    void exceptionRejectsCheckAfterWhichScriptFailed() {
        runCommand("lychee docs", 0, "");
        runCommand("python gen.py", 1, "");

        assertThat(expectRefusal(RefusalCode.STALE_RUN, EXCEPTION_T1.withEvidence("E1")))
                .contains("has failed since");
    }

    @Test
    void exceptionIsLoggedAndReportedAsNotTested() {
        runCommand("python gen.py", 1, "");
        runCommand("npm run lint", 1, "");
        runCommand("lychee docs --private-token x", 0, "");
        runCommand("git commit -am docs", 0, "");
        execute(EXCEPTION_T1);
        execute(new Operation.Drop("T2", "unused"));

        assertThat(getLogTexts()).contains("T1 done with an exception: docs only.");
        assertThat(expectClose("Done."))
                .contains("Not verified:\n- T1: not tested; Checked: `lychee`; Still failing: `npm run lint`");
    }

    @Test
    void exceptionPrefersPassingTestAndReportsMissingRed() {
        runPassingTests();
        runCommand("lychee docs", 0, "");
        execute(EXCEPTION_T1);
        execute(new Operation.Drop("T2", "unused"));

        assertThat(expectClose("Done."))
                .startsWith("Not verified:\n- T1: its tests were never seen failing; GREEN: 3/3 (`mvn test`)");
    }
}
