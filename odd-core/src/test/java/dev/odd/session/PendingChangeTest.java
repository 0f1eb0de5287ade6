package dev.odd.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.change.Changes;
import dev.odd.change.FileChange;
import dev.odd.change.Glob;
import dev.odd.fixture.SessionFixture;
import dev.odd.guard.Closing;
import dev.odd.operation.Operation;
import dev.odd.risk.RiskItem;
import dev.odd.risk.RiskLine;
import dev.odd.risk.RiskPaths;
import dev.odd.risk.Signal;
import dev.odd.spi.InMemory;
import dev.odd.spi.Settings;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Which changes need a Risk line, and when it is settled. */
class PendingChangeTest extends SessionFixture {
    private static final String WORKTREE = "/worktrees/topic";

    @BeforeEach
    void startTurn() {
        session.startTurn("Fix it");
    }

    @Test
    void smallFixNeedsOnlyRiskLine() {
        IntStream.range(0, 30).forEach(index -> writeFile("src/File" + index + ".java", "class Bar {}"));
        runPassingTests();

        assertThat(expectClose("Renamed.\nRisk: none")).isEqualTo("Verified:\n- `mvn test`: 3/3\nRisk: none");
        assertThat(documents.features()).isEmpty();
    }

    @Test
    void missingRiskLineIsSentBackOnceAndThenReported() {
        editSource();

        assertThat(expectSendBack("Fixed.")).contains("no Risk line", "`Risk: none`");
        assertThat(expectClose("Fixed.")).contains("no Risk line", "no test passed after the last change");
    }

    @Test
    void settledChangeIsNotOwedInNextTurn() {
        editSource();
        expectClose("Risk: none");

        assertThat(session.startTurn("Thanks")).isEmpty();
        assertThat(expectClose("You are welcome.")).isEmpty();
    }

    @Test
    void eachChangeNeedsItsOwnRiskLineAndChecks() {
        editSource();
        runPassingTests();
        expectClose("Risk: none");
        session.startTurn("Fix the other one");
        editSource();
        expectSendBack("Fixed.");

        assertThat(expectClose("Risk: none")).doesNotContain("mvn test");
    }

    @Test
    void riskLineHoldsAcrossSendBack() {
        createFeature();
        finishTask("T1");
        expectSendBack("Risk: none");
        execute(new Operation.Drop("T2", "unused"));

        assertThat(expectClose("Dropped.")).endsWith("Risk: none");
    }

    @Test
    void riskLineEndsWhenSourceChangesAgain() {
        editSource();
        expectClose("Risk: none");
        editSource();

        assertThat(expectSendBack("One more thing.")).contains("no Risk line");
    }

    @Test
    void writeAfterCloseIsOwedInNextTurn() {
        editSource();
        expectClose("Risk: none");
        editSource();

        assertThat(session.startTurn("Thanks")).contains("still owed");
    }

    @Test
    void revertedChangeNeedsNoRiskLine() {
        saveFile(SOURCE_PATH, "original");
        writeFile(SOURCE_PATH, "changed");
        writeFile(SOURCE_PATH, "original");

        assertThat(expectClose("Nothing was needed.")).isEmpty();
    }

    @Test
    void passiveDocNeedsNoRiskLine() {
        writeFile("README.md", "words");

        assertThat(expectClose("Done.")).isEmpty();
    }

    @Test
    void contentFromBeforeTheChangeIsNotAssessed() {
        saveFile("src/A.java", LOCKING_SOURCE);
        writeFile("src/A.java", LOCKING_SOURCE.replace("{ sync", "{ int b; sync"));

        assertThat(expectClose("Risk: none")).doesNotContain("item 4");
    }

    @Test
    void editByPersonBetweenCallsIsNotAssessed() {
        runCommand("python gen.py", 0, "", () -> saveFile(SOURCE_PATH, "class Export {}"));
        saveFile("src/A.java", LOCKING_SOURCE);
        runCommand("python gen.py", 0, "");

        assertThat(expectClose("Risk: none")).doesNotContain("item 4").endsWith("Risk: none");
    }

    @Test
    void editByPersonAfterFailedWriteIsNotAssessed() {
        ToolCall write = ToolCall.write("src/A.java");
        session.beforeTool(write);
        session.afterTool(write, ToolResult.failed("permission denied"));
        saveFile("src/A.java", LOCKING_SOURCE);

        assertThat(expectClose("I could not write it.")).isEmpty();
    }

    @Test
    void filesWrittenByTestRunNeedNoRiskLine() {
        saveFile("Cargo.lock", "1");
        workspace.commitAll();
        runCommand(
                "pytest",
                0,
                "1 passed in 0.1s",
                () -> List.of(".coverage", "Cargo.lock", "gen/stub.py").forEach(path -> saveFile(path, "2")));

        assertThat(expectClose("It passes.")).isEmpty();
    }

    @Test
    void dataFileCreatedByBuildNeedsNoRiskLine() {
        runCommand("npm run lint", 0, "", () -> saveFile(".eslintcache", "1"));
        runCommand("npm run lint", 0, "", () -> saveFile(".eslintcache", "2"));

        assertThat(expectClose("It is clean.")).isEmpty();
    }

    @Test
    void existingFileRewrittenByLintNeedsRiskLine() {
        saveFile("config.yml", "a:  1");
        runCommand("npm run lint", 0, "", () -> saveFile("config.yml", "a: 1"));

        assertThat(expectSendBack("It is clean.")).contains("no Risk line");
    }

    @Test
    void changeByUnknownToolNeedsRiskLine() {
        session.beforeTool(ToolCall.other());
        saveFile(SOURCE_PATH, "class Export {}");
        session.afterTool(ToolCall.other(), ToolResult.succeeded(""));

        assertThat(expectSendBack("Done.")).contains("no Risk line");
    }

    @Test
    void checkedOutCommitNeedsNoRiskLine() {
        runCommand("git fetch && git checkout pr", 0, "", () -> commitFile("src/A.java", LOCKING_SOURCE));

        assertThat(expectClose("It looks fine.")).isEmpty();
    }

    @Test
    void commandThatPullsAndGeneratesOwnsOnlyUncommittedFiles() {
        runCommand("git pull && python gen.py", 0, "", () -> {
            commitFile("src/A.java", LOCKING_SOURCE);
            saveFile(SOURCE_PATH, "class Export {}");
        });

        assertThat(expectClose("Risk: none")).doesNotContain("item 4").endsWith("Risk: none");
    }

    @Test
    void commandThatGeneratesAndCommitsOwnsCommittedFiles() {
        runCommand(
                "git checkout topic && python gen.py && git commit -am gen",
                0,
                "",
                () -> commitFile("src/A.java", LOCKING_SOURCE));

        assertThat(expectSendBack("Risk: none")).contains("item 4");
    }

    @Test
    void committedChangeSurvivesCheckoutOfAnotherBranch() {
        writeFile("src/A.java", LOCKING_SOURCE);
        workspace.commitAll();
        runCommand("git checkout main", 0, "", () -> {
            workspace.delete("src/A.java");
            workspace.commitAll();
        });

        assertThat(expectSendBack("Risk: none")).contains("item 4");
    }

    @Test
    void stashedChangeIsGone() {
        writeFile("src/A.java", LOCKING_SOURCE);
        runCommand("git stash -u", 0, "", () -> workspace.delete("src/A.java"));

        assertThat(expectClose("I put it aside.")).isEmpty();
    }

    @Test
    void interruptKeepsChangeForNextTurn() {
        editSource();

        assertThat(session.startTurn("continue")).contains("still owed");
        assertThat(expectSendBack("Done.")).contains("no Risk line");
    }

    @Test
    void cancellationKeepsChangeForNextTurn() {
        editSource();

        assertThat(session.endTurn(new TurnEnd("Stopped.", true, List.of()))).isEqualTo(Closing.Close.EMPTY);
        session.startTurn("continue");
        assertThat(expectSendBack("Done.")).contains("no Risk line");
    }

    @Test
    void changeByInterruptedCommandIsKeptForNextTurn() {
        session.beforeTool(ToolCall.shell("python gen.py"));
        saveFile(SOURCE_PATH, "class Export {}");
        session.startTurn("continue");
        saveFile("src/A.java", LOCKING_SOURCE);

        assertThat(expectClose("Risk: none")).doesNotContain("item 4").endsWith("Risk: none");
    }

    @Test
    void readOnlyTurnLeavesPendingChangeForLaterTurn() {
        editSource();

        assertThat(session.startTurn("What did you change?")).doesNotContain("still owed");
        assertThat(expectClose("The version.")).isEmpty();
        session.startTurn("continue");
        assertThat(expectSendBack("Done.")).contains("no Risk line");
    }

    @Test
    void openQuestionDefersChangeUntilReply() {
        editSource();
        execute(new Operation.Ask("Which locale?"));
        assertThat(expectClose("Which locale?")).isEmpty();
        session.startTurn("Any");

        assertThat(expectSendBack("Then it is done.")).contains("no Risk line");
    }

    @Test
    void strongSignalIsSentBackOnceAndThenReported() {
        writeFile("src/A.java", "\n" + LOCKING_SOURCE);

        assertThat(expectSendBack("Risk: none")).contains("item 4: src/A.java:2");
        assertThat(expectClose("Risk: none"))
                .contains("leaves out item 4: src/A.java:2")
                .endsWith("Risk: none");
    }

    @Test
    void riskDeclaredOnTaskIsRequiredInRiskLine() {
        createFeature();
        runRedThenGreen();
        execute(new Operation.Done("T1").withRisk(RiskLine.of(RiskItem.SECURITY, "permission check")));
        execute(new Operation.Drop("T2", "unused"));

        assertThat(expectSendBack("Risk: none"))
                .contains("item 2, which a task declared (permission check)", "Add those items");
        assertThat(expectClose("Risk: item 2 (permission check)")).doesNotContain("outstanding");
    }

    @Test
    void editInWorktreeIsAssessed() {
        workspace.addCheckout(WORKTREE);
        writeFile(WORKTREE + "/src/A.java", LOCKING_SOURCE);

        assertThat(expectSendBack("Risk: none")).contains("item 4: src/A.java:1");
    }

    @Test
    void relativePathStartsInSessionDirectory() {
        workspace.addCheckout(WORKTREE);
        session.inDirectory(WORKTREE).beforeTool(ToolCall.write("src/A.java"));
        saveFile(WORKTREE + "/src/A.java", LOCKING_SOURCE);

        assertThat(expectSendBack("Risk: none")).contains("item 4");
    }

    @Test
    void commandInWorktreeIsAssessed() {
        workspace.addCheckout(WORKTREE);
        runCommand(
                "cd " + WORKTREE + " && python gen.py",
                0,
                "",
                () -> saveFile(WORKTREE + "/src/A.java", LOCKING_SOURCE));

        assertThat(expectSendBack("Risk: none")).contains("item 4");
    }

    @Test
    void passInUnchangedCheckoutDoesNotVerifyChange() {
        workspace.addCheckout(WORKTREE);
        editSource(session, WORKTREE + "/" + SOURCE_PATH);
        runPassingTests();

        assertThat(expectClose("Risk: none"))
                .isEqualTo("Not verified:\n- no test passed after the last change\nRisk: none");
    }

    @Test
    void assessAppliesProjectSettings() {
        RiskPaths paths = new RiskPaths(Map.of(RiskItem.SECURITY, List.of(new Glob("billing/"))), Map.of(), List.of());
        configure(builder -> builder.settings(InMemory.settings(Settings.DEFAULT.withRiskPaths(paths))));
        Changes changes =
                Changes.of(FileChange.added("billing/rates.txt", "1"), FileChange.added("billing/README.md", "words"));

        assertThat(odd.assess(changes, RiskLine.NONE).signals())
                .extracting(Signal::path)
                .containsExactly("billing/rates.txt");
    }

    private void commitFile(String path, String text) {
        saveFile(path, text);
        workspace.commitAll();
    }
}
