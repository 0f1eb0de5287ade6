package dev.odd.integration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.git.GitOdd;
import dev.odd.guard.Closing;
import dev.odd.session.Session;
import dev.odd.session.ToolCall;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which changes in a real repository need the agent's Risk line. */
class AttributionTest {
    private static final String MIGRATION_PATH = "db/migration/V2__drop.sql";
    private static final String MIGRATION = "DROP TABLE invoices;\n";

    private TestRepository repository;
    private Session session;

    @BeforeEach
    void createRepository(@TempDir Path directory) {
        repository = TestRepository.create(
                directory,
                Map.of(
                        "add.js", "exports.add = (a, b) => a - b;\n",
                        "gen.sh", "echo 'exports.x = 1;' >> add.js\n",
                        ".gitignore", ".claude/worktrees/\n"));
        session = repository.openSession("first");
    }

    @Test
    void editRequiresRiskLine() {
        session.startTurn("drop the invoices table");
        repository.editFile(session, MIGRATION_PATH, MIGRATION);

        assertThat(session.endTurn("Done.").text()).contains("no Risk line");
    }

    @Test
    void newFileThatLintRewritesStillRequiresRiskLine() {
        session.startTurn("add a deploy workflow");
        repository.editFile(session, ".github/workflows/deploy.yml", "on: push\n\n");
        session.runTool(
                ToolCall.shell("npm run lint"),
                () -> repository.runShell("echo 'on: push' > .github/workflows/deploy.yml"));

        assertThat(session.endTurn("Done.")).isInstanceOf(Closing.SendBack.class);
    }

    @Test
    void changeOfInterruptedTurnIsSettledByNextTurn() {
        session.startTurn("drop the invoices table");
        repository.editFile(session, MIGRATION_PATH, MIGRATION);
        session.startTurn("continue");

        assertThat(session.endTurn("Risk: none").text()).contains("leaves out item 1");
    }

    @Test
    void editInIgnoredWorktreeRequiresRiskLine() {
        repository.runShell("git worktree add -q .claude/worktrees/topic -b topic");
        session.startTurn("drop the invoices table");
        repository.editFile(session, ".claude/worktrees/topic/" + MIGRATION_PATH, MIGRATION);

        assertThat(session.endTurn("Risk: none").text()).contains("item 1: " + MIGRATION_PATH);
    }

    @Test
    void processInAnotherWorktreeSharesPendingChange() {
        repository.runShell("git worktree add -q ../topic -b topic");
        Session inWorktree =
                GitOdd.at(repository.getRoot().resolveSibling("topic")).build().session("first");
        session.startTurn("drop the invoices table");
        repository.editFile(inWorktree, "../topic/" + MIGRATION_PATH, MIGRATION);

        assertThat(session.endTurn("Risk: none").text()).contains("item 1: " + MIGRATION_PATH);
    }

    @Test
    void changeInWorktreeThatTheCommandCreatesRequiresRiskLine() {
        session.startTurn("generate the exports");
        repository.runCommand(session, "git worktree add -q ../topic -b topic && cd ../topic && sh gen.sh");

        assertThat(session.endTurn("Done.")).isInstanceOf(Closing.SendBack.class);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "git rebase -q upstream",
                "git merge -q upstream",
                "git checkout -q upstream",
                "git cherry-pick upstream"
            })
    void contentFromExistingCommitsRequiresNoRiskLine(String command) {
        repository.runShell("git checkout -qb upstream");
        repository.writeFile(MIGRATION_PATH, MIGRATION);
        repository.commitAll();
        repository.runShell("git checkout -q main");
        session.startTurn("update my branch");
        repository.runCommand(session, command);

        assertThat(repository.readFile(MIGRATION_PATH)).isEqualTo(MIGRATION);
        assertThat(session.endTurn("Updated.")).isEqualTo(Closing.Close.EMPTY);
    }

    @Test
    void contentFromStashRequiresNoRiskLine() {
        repository.writeFile("add.js", "exports.add = (a, b) => a + b;\n");
        repository.runShell("git stash -q");
        session.startTurn("restore my work");
        repository.runCommand(session, "git stash pop");

        assertThat(session.endTurn("Restored.")).isEqualTo(Closing.Close.EMPTY);
    }

    @Test
    void changeCommittedOnAnotherBranchStillRequiresRiskLine() {
        session.startTurn("drop the invoices table on a branch");
        repository.runCommand(session, "git checkout -qb topic");
        repository.editFile(session, MIGRATION_PATH, MIGRATION);
        repository.runCommand(session, "git add -A && git commit -qm drop");
        repository.runCommand(session, "git checkout -q main");

        assertThat(session.endTurn("Risk: none").text()).contains("item 1: " + MIGRATION_PATH);
    }

    @Test
    void changeGeneratedAndCommittedInOneCommandRequiresRiskLine() {
        session.startTurn("generate the exports on a branch");
        repository.runCommand(session, "git checkout -qb topic && sh gen.sh && git commit -qam generate");

        assertThat(session.endTurn("Done.")).isInstanceOf(Closing.SendBack.class);
    }

    @Test
    void editByAnotherSessionRequiresNoRiskLine() {
        session.startTurn("Start the build");
        repository.runCommand(session, "sh -c 'uname'");
        Session other = repository.openSession("second");
        other.startTurn("drop the invoices table");
        repository.editFile(other, MIGRATION_PATH, MIGRATION);

        assertThat(session.endTurn("Started.")).isEqualTo(Closing.Close.EMPTY);
    }

    @Test
    void readOnlyTurnDeniesDiscardingUncommittedEdit() {
        repository.writeFile("add.js", "edited\n");
        session.startTurn("Why does add fail?");
        repository.runCommand(session, "git checkout .");

        assertThat(repository.readFile("add.js")).isEqualTo("edited\n");
    }

    @Test
    void readOnlyTurnReportsChangeThatGateMissed() {
        session.startTurn("Why does add fail?");
        repository.runCommand(session, ". ./gen.sh");

        assertThat(session.endTurn("It subtracts."))
                .isEqualTo(new Closing.Close("Changed although this turn was read-only:\n- add.js", List.of()));
    }

    @Test
    void interruptedToolIsRecordedAndInterruptStatusIsKept() {
        session.startTurn("run the tests");

        String text = session.runTool(ToolCall.shell("mvn test"), () -> {
            throw new InterruptedException();
        });

        assertThat(Thread.interrupted()).isTrue();
        assertThat(text).startsWith("Error: InterruptedException\nODD: run E1");
        assertThat(session.endTurn("Stopped.")).isEqualTo(Closing.Close.EMPTY);
    }
}
