package dev.odd.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.delegation.Handoff;
import dev.odd.delegation.Reason;
import dev.odd.delegation.Scope;
import dev.odd.document.FeatureDocument;
import dev.odd.document.RefusalCode;
import dev.odd.document.Task;
import dev.odd.document.TaskStatus;
import dev.odd.evidence.Outcome;
import dev.odd.fixture.SessionFixture;
import dev.odd.guard.Closing;
import dev.odd.operation.Operation;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Handoffs, the gates on workers, and the binding of their runs to tasks. */
class WorkerTest extends SessionFixture {
    private static final String WORKTREE = "/worktrees/worker";
    private static final Operation.Done DONE_T1 = new Operation.Done("T1").withCovered("s1");
    private static final Operation.Done DONE_T2 = new Operation.Done("T2").withCovered("S2");

    @BeforeEach
    void setUp() {
        createFeature();
    }

    @Test
    void delegateReturnsHandoffAndMarksTask() {
        String text = executeForText(delegateWriter("T1", "src/A.java"));

        assertThat(Handoff.find(text))
                .contains(new Handoff(DOCUMENT_PATH, "T1", List.of("S1"), Scope.of("src/A.java"), "mvn test"));
        assertThat(getTask("T1"))
                .extracting(Task::status, Task::route)
                .containsExactly(TaskStatus.IN_PROGRESS, "delegated");
    }

    @Test
    void writerNeedsScope() {
        expectRefusal(RefusalCode.BAD_ARGUMENTS, delegateWriter("T1"));
    }

    @Test
    void overlappingScopeIsRefused() {
        execute(delegateWriter("T1", "src/A.java"));

        assertThat(expectRefusal(RefusalCode.SCOPE_OVERLAP, delegateWriter("T2", "src/a.java")))
                .contains("worker for T1");
    }

    @Test
    void scopeOfSameTaskCanBeReplaced() {
        execute(delegateWriter("T1", "src/A.java"));

        assertThat(execute(delegateWriter("T1", "src")).scope()).isEqualTo(Scope.of("src"));
    }

    @Test
    void blockReleasesScope() {
        execute(delegateWriter("T1", "src/A.java"));
        execute(new Operation.Block("T1", "no key"));
        execute(new Operation.Reopen("T1", "the key arrived"));
        execute(new Operation.Start("T1"));

        assertThat(execute(delegateWriter("T2", "src")).task()).isEqualTo("T2");
    }

    @Test
    void explorerHandoffStartsTaskInlineAndNeedsNoCoverage() {
        assertThat(execute(new Operation.Delegate("T1", Reason.MAPPING, Scope.of("src")))
                        .write())
                .doesNotContain("May change");
        assertThat(getTask("T1"))
                .extracting(Task::status, Task::route)
                .containsExactly(TaskStatus.IN_PROGRESS, "inline");
        finishTask("T1");
    }

    @Test
    void verifierHandoffLeavesDoneTaskUnchanged() {
        finishTask("T1");
        FeatureDocument before = getDocument();

        assertThat(executeForText(new Operation.Delegate("T1", Reason.VERIFICATION, Scope.of())))
                .contains("Role: verifier", "call verify");
        assertThat(getDocument()).isEqualTo(before);
    }

    @Test
    void doneRequiresEveryLinkedSpecFromWriter() {
        execute(delegateWriter("T1", "src"));
        runRedThenGreen();

        assertThat(expectRefusal(RefusalCode.SPEC_NOT_COVERED, new Operation.Done("T1")))
                .contains("leaves out S1");
        assertThat(execute(DONE_T1).status()).isEqualTo(TaskStatus.DONE);
    }

    @Test
    void incompleteCoverageIsRefusedForInlineTaskToo() {
        runRedThenGreen();

        expectRefusal(RefusalCode.SPEC_NOT_COVERED, new Operation.Done("T1").withCovered("S2"));
    }

    @Test
    void workerHasNoToolInstructionsOrClosingRule() {
        Session worker = session.worker("a");

        expectRefusal(RefusalCode.WORKER, worker.execute(new Operation.Read()));
        assertThat(worker.tool()).isEmpty();
        assertThat(worker.instructions() + worker.context()).isEmpty();
        assertThat(worker.endTurn("Done.")).isEqualTo(Closing.Close.EMPTY);
    }

    @Test
    void workerPromptIsNotUserMessage() {
        session.worker("a").startTurn("Why is it slow?");
        execute(new Operation.Start("T1"));

        assertThat(editSource()).isEqualTo(new Gate.Proceed());
        assertThat(getLogTexts()).containsExactly(REQUEST);
    }

    @ParameterizedTest
    @EnumSource(names = {"MAPPING", "VERIFICATION"})
    void explorerAndVerifierMayWriteDocsButNotSource(Reason reason) {
        Session worker = launchWorker(
                "a",
                execute(new Operation.Delegate("T1", reason, Scope.of("src"))).write());

        assertThat(editSource(worker, SOURCE_PATH)).isInstanceOf(Gate.Deny.class);
        assertThat(writeFile(worker, "docs/findings.md", "x")).isEqualTo(new Gate.Proceed());
    }

    @Test
    void workerMayNotEditFeatureDocument() {
        assertThat(writeFile(session.worker("a"), DOCUMENT_PATH, "")).isInstanceOf(Gate.Deny.class);
        assertThat(writeFile(session.worker("a"), "odd/tasks/other.md", "")).isEqualTo(new Gate.Proceed());
    }

    @Test
    void writerMayWriteOutsideOtherScopesOnly() {
        Session worker = launchWorker("a", execute(delegateWriter("T1", "api")).write());
        execute(delegateWriter("T2", "web"));

        assertThat(editSource(worker, "web/Page.java"))
                .isInstanceOfSatisfying(
                        Gate.Deny.class,
                        denial -> assertThat(denial.reason()).contains("worker for T2, and yours is T1"));
        assertThat(editSource(worker, "api/Route.java")).isEqualTo(new Gate.Proceed());
        assertThat(editSource(worker, "pom.xml")).isEqualTo(new Gate.Proceed());
    }

    @Test
    void workerWithoutHandoffIsBoundByFirstWrite() {
        execute(delegateWriter("T1", "api"));
        execute(delegateWriter("T2", "web"));

        assertThat(editSource(session.worker("a"), "web/Page.java")).isEqualTo(new Gate.Proceed());
        assertThat(editSource(session.worker("a"), "api/Route.java")).isInstanceOf(Gate.Deny.class);
    }

    @Test
    void workerIsReleasedWhenItsTaskEnds() {
        execute(delegateWriter("T1", "api"));
        execute(delegateWriter("T2", "web"));
        editSource(session.worker("a"), "web/Page.java");
        execute(new Operation.Drop("T2", "unused"));

        assertThat(editSource(session.worker("a"), "api/Route.java")).isEqualTo(new Gate.Proceed());
    }

    @Test
    void workerIsJoinedToLaunchCallById() {
        session.beforeTool(new ToolCall.Delegate("call-1", createExplorerPrompt()));
        session.beforeTool(new ToolCall.Delegate("call-2", "Fix the export"));

        assertThat(editSource(session.worker("call-1"), SOURCE_PATH)).isInstanceOf(Gate.Deny.class);
        assertThat(editSource(session.worker("call-2"), SOURCE_PATH)).isEqualTo(new Gate.Proceed());
    }

    @Test
    void workerIsJoinedToOnlyUnnamedLaunch() {
        session.beforeTool(new ToolCall.Delegate("call-1", createExplorerPrompt()));

        assertThat(editSource(launchWorker("agent-7", ""), SOURCE_PATH)).isInstanceOf(Gate.Deny.class);
    }

    @Test
    void workerIsNotJoinedToOneOfSeveralLaunches() {
        session.beforeTool(new ToolCall.Delegate("call-1", createExplorerPrompt()));
        session.beforeTool(new ToolCall.Delegate("call-2", "Fix the export"));

        assertThat(editSource(session.worker("agent-7"), SOURCE_PATH)).isEqualTo(new Gate.Proceed());
    }

    @Test
    void workerIsJoinedToLaunchCallByPromptReportedLater() {
        ToolCall.Delegate launch = new ToolCall.Delegate("call-1", "Fix the export");
        session.beforeTool(new ToolCall.Delegate("call-2", "Fix the import"));
        session.beforeTool(launch);
        Session worker = launchWorker("agent-7", "");
        session.afterTool(launch, new ToolResult(Outcome.RUNNING, ""));
        worker.startTurn(launch.prompt());
        worker.endTurn("Fixed.");

        assertThat(expectSendBack("Done.")).contains("T1");
    }

    @Test
    void workerLaunchedInReadOnlyTurnStaysReadOnlyAfterClose() {
        session.startTurn("Why is it slow?");
        Session worker = launchWorker("a", "Find out why");
        expectClose("It is running.");

        assertThat(editSource(worker, SOURCE_PATH))
                .isInstanceOfSatisfying(
                        Gate.Deny.class, denial -> assertThat(denial.reason()).doesNotContain("authorize"));
    }

    @Test
    void planApprovalExtendsToRunningWorker() {
        session.startTurn(new TurnStart("Plan it", true));
        Session worker = launchWorker("a", "Prepare it");
        session.approvePlan();

        assertThat(editSource(worker, SOURCE_PATH)).isEqualTo(new Gate.Proceed());
    }

    @Test
    void backgroundWorkerKeepsAccessDuringHostReadOnlyTurn() {
        launchInBackground(new ToolCall.Delegate("call-1", "Fix the export"));
        launchInBackground(new ToolCall.Delegate("call-2", "Fix the import"));
        expectClose("They are running.");
        session.startTurn(new TurnStart("Plan the next step", true));

        assertThat(editSource(session.worker("agent-7"), SOURCE_PATH)).isEqualTo(new Gate.Proceed());
    }

    @Test
    void foregroundWorkerDoesNotOutliveTurn() {
        editSource(session.worker("a"), SOURCE_PATH);
        session.startTurn("Why is it slow?");

        assertThat(editSource(session.worker("a"), SOURCE_PATH)).isInstanceOf(Gate.Deny.class);
    }

    @Test
    void openWorkWaitsForBackgroundWorkerAcrossQuestion() {
        Session worker = launchWorker("a", "Fix the export");
        assertThat(expectClose("It is running.")).isEmpty();
        session.startTurn("What does the encoder do?");
        editSource(worker, SOURCE_PATH);
        worker.endTurn("Fixed.");

        assertThat(expectSendBack("It is done.")).contains("T1 of export", "no Risk line");
    }

    @Test
    void failedLaunchDoesNotDeferOpenWork() {
        ToolCall.Delegate launch = new ToolCall.Delegate("call-1", "Fix the export");
        launchInBackground(launch);
        session.afterTool(launch, ToolResult.failed(""));

        assertThat(expectSendBack("Done.")).contains("T1");
    }

    @Test
    void commandOfBackgroundWorkerIsTrackedAcrossClose() {
        Session worker = launchWorker("a", "Generate it");
        runCommand(worker, "python gen.py", 0, "", () -> {
            expectClose("It is running.");
            saveFile(SOURCE_PATH, "class Export {}");
        });
        worker.endTurn("Generated.");

        assertThat(expectSendBack("Done.")).contains("no Risk line");
    }

    @Test
    void runsOfOneWorkerDoNotFinishTaskOfAnother() {
        execute(delegateWriter("T1", "add.py"));
        execute(delegateWriter("T2", "sub.py"));
        Session second = session.worker("b");
        runPytest(second, "test_sub.py", "test_sub.py::test_a FAILED", "test_sub.py::test_b FAILED");
        editSource(second, "sub.py");
        runPytest(second, "test_sub.py", "test_sub.py::test_a PASSED", "test_sub.py::test_b PASSED");

        assertThat(expectRefusal(RefusalCode.NO_RED, DONE_T1)).contains("it was run for T2");
        expectRefusal(RefusalCode.NO_CHECK, DONE_T1.withException("no test applies"));
        assertThat(execute(DONE_T2).evidence()).isEqualTo("RED: 2/2 failed; GREEN: 2/2 (`pytest`)");
    }

    @Test
    void refusalDescribesRunOfOwnWorker() {
        Session first =
                launchWorker("a", execute(delegateWriter("T1", "add.py")).write());
        Session second =
                launchWorker("b", execute(delegateWriter("T2", "sub.py")).write());
        runPytest(first, "test_add.py", "test_add.py::test_add FAILED");
        runPytest(second, "test_sub.py", "test_sub.py::test_sub PASSED");

        assertThat(expectRefusal(RefusalCode.RUN_FAILED, DONE_T1)).contains("E1");
    }

    @Test
    void redOfIsolatedWorkerPairsWithGreenAfterMerge() {
        workspace.addCheckout(WORKTREE);
        Session worker =
                launchWorker("a", execute(delegateWriter("T1", "src")).write()).inDirectory(WORKTREE);
        runFailingTests(worker);
        runCommand("git merge worker", 0, "", () -> saveFile(SOURCE_PATH, "class Export {}"));
        runPassingTests();

        assertThat(execute(DONE_T1).status()).isEqualTo(TaskStatus.DONE);
    }

    @Test
    void secondSessionIsToldThatTaskWasStarted() {
        assertThat(executeForText(new Operation.Start("T1"))).doesNotContain("Another session");
        assertThat(executeForText(new Operation.Start("T1"))).doesNotContain("Another session");
        switchSession("second");

        assertThat(session.execute(FEATURE, new Operation.Start("T1")).orThrow().text())
                .contains("Another session started T1");
    }

    private static Operation.Delegate delegateWriter(String taskId, String... paths) {
        return new Operation.Delegate(taskId, Reason.PARALLEL_WRITERS, Scope.of(paths));
    }

    private String createExplorerPrompt() {
        return execute(new Operation.Delegate("T1", Reason.MAPPING, Scope.of())).write();
    }

    private Session launchWorker(String name, String prompt) {
        Session worker = session.worker(name);
        worker.startTurn(prompt);
        return worker;
    }

    private void launchInBackground(ToolCall.Delegate call) {
        session.beforeTool(call);
        session.afterTool(call, new ToolResult(Outcome.RUNNING, ""));
    }
}
