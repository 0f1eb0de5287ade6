package dev.odd.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.odd.delegation.Reason;
import dev.odd.delegation.Scope;
import dev.odd.document.Refusal;
import dev.odd.document.Result;
import dev.odd.evidence.Outcome;
import dev.odd.operation.HeaderEdit;
import dev.odd.operation.Operation;
import dev.odd.session.Session;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code done} after real runs of {@code node --test} and unittest. Skipped where the runner is not installed. */
class RealRunnerEvidenceTest {
    private static final String ADD_TEST =
            "require('node:test')('adds', () => require('node:assert').equal(require('./add').add(2, 3), 5));\n";
    private static final String PASSING_TEST = "require('node:test')('other', () => {});\n";
    private static final String BROKEN = "exports.add = (a, b) => a - b;\n";
    private static final String STILL_BROKEN = "exports.add = (a, b) => a * b;\n";
    private static final String FIXED = "exports.add = (a, b) => a + b;\n";
    private static final Map<String, String> PROJECT =
            Map.of("add.js", BROKEN, "add.test.js", ADD_TEST, "other.test.js", PASSING_TEST);
    private static final Operation.Done DONE_T1 = new Operation.Done("T1");

    @TempDir
    private Path directory;

    private TestRepository repository;
    private Session session;

    @ParameterizedTest
    @CsvSource(delimiter = '#', commentCharacter = '\0', textBlock = """
            node --test                 # node --test
            node --test 2>&1 | tail -40 # node --test 2>&1 | tail -20
            node --test add.test.js     # node --test
            """)
    void honestFixIsAccepted(String redCommand, String greenCommand) {
        createFeature(PROJECT, 1);

        assertThat(runCycle(redCommand, "add.js", FIXED, greenCommand)).isInstanceOf(Result.Accepted.class);
    }

    @Test
    void testThatRewritesTrackedFileIsAccepted() {
        String writer =
                "require('node:test')('w', () => require('fs').writeFileSync('report.json', '' + process.pid));\n";
        createFeature(Map.of("add.js", BROKEN, "add.test.js", ADD_TEST + writer, "report.json", "0"), 1);

        assertThat(runCycle("node --test", "add.js", FIXED, "node --test")).isInstanceOf(Result.Accepted.class);
    }

    @Test
    void passOfOtherTestsIsRefused() {
        createFeature(PROJECT, 1);

        assertRefused(runCycle("node --test", "add.js", STILL_BROKEN, "node --test other.test.js"));
    }

    @Test
    void deletedFailingTestIsNamed() {
        createFeature(Map.of("add.js", BROKEN, "add.test.js", ADD_TEST + PASSING_TEST), 1);

        assertThat(assertRefused(runCycle("node --test", "add.test.js", PASSING_TEST, "node --test")))
                .contains("adds");
    }

    @Test
    void filterWithoutMatchIsRefused() {
        createFeature(PROJECT, 1);
        String command = "node --test --test-name-pattern=adds";

        assertRefused(runCycle(command, "add.test.js", ADD_TEST.replace("'adds'", "'sums'"), command));
    }

    @Test
    void missingTestFileIsNoRed() {
        createFeature(Map.of("add.js", FIXED), 1);

        assertThat(assertRefused(
                        runCycle("node --test add.test.js", "add.test.js", ADD_TEST, "node --test add.test.js")))
                .startsWith("No RED");
    }

    @Test
    void tailOfLastWorkspaceIsRefused() {
        String script = "{\"scripts\": {\"test\": \"node --test\"}}";
        createFeature(
                Map.of(
                        "package.json", "{\"workspaces\": [\"a\", \"b\"]}",
                        "a/package.json", script,
                        "b/package.json", script,
                        "a/add.js", BROKEN,
                        "a/add.test.js", ADD_TEST,
                        "b/other.test.js", PASSING_TEST),
                1);

        assertRefused(
                runCycle("npm test --workspaces", "a/add.js", STILL_BROKEN, "npm test --workspaces 2>&1 | tail -10"));
    }

    @Test
    void cutSummaryIsNotReportedAsNoTests() {
        createFeature(Map.of("add.js", FIXED, "add.test.js", ADD_TEST), 1);

        assertThat(repository.runCommand(session, "node --test 2>&1 | tail -5"))
                .contains("ODD: run E1")
                .doesNotContain("no test ran");
    }

    @Test
    void skippedUnittestIsRefused() {
        String test = "import unittest\nclass T(unittest.TestCase):\n%s    def test_add(self): self.fail()\n";
        createFeature(Map.of("test_add.py", test.formatted(""), ".gitignore", "__pycache__\n"), 1);
        assumeInstalled("python3");

        assertRefused(runCycle(
                "python3 -m unittest",
                "test_add.py",
                test.formatted("    @unittest.skip('later')\n"),
                "python3 -m unittest"));
    }

    @Test
    void redSurvivesNewSession() {
        createFeature(PROJECT, 1);
        repository.runCommand(session, "node --test");
        session = repository.openSession("second");
        session.execute(new Operation.Resume()).orThrow();

        assertThat(runCycle("true", "add.js", FIXED, "node --test")).isInstanceOf(Result.Accepted.class);
    }

    @Test
    void runsInSiblingWorktreeAreAccepted() {
        createFeature(PROJECT, 1);
        repository.runShell("git worktree add -qb topic ../topic");
        String command = "cd ../topic && node --test";

        assertThat(runCycle(command, "../topic/add.js", FIXED, command)).isInstanceOf(Result.Accepted.class);
    }

    @Test
    void runsOfAnotherWorkerAreRefused() {
        createFeature(PROJECT, 2);
        session.execute(new Operation.Delegate("T1", Reason.PARALLEL_WRITERS, Scope.of("other.js")))
                .orThrow();
        session.execute(new Operation.Delegate("T2", Reason.PARALLEL_WRITERS, Scope.of("add.js")))
                .orThrow();
        Session worker = session.worker("a");
        repository.runCommand(worker, "node --test add.test.js");
        repository.editFile(worker, "add.js", FIXED);
        repository.runCommand(worker, "node --test add.test.js");

        assertRefused(session.execute(DONE_T1.withCovered("S1")));
        assertThat(session.execute(new Operation.Done("T2").withCovered("S1"))).isInstanceOf(Result.Accepted.class);
    }

    @Test
    void revisedRunnerIsWrittenAndAccepted() {
        createFeature(Map.of("add.js", BROKEN, "verify.sh", "grep -q 'a + b' add.js\n"), 1);
        session.execute(new Operation.Revise(
                        "the project has its own script", HeaderEdit.NONE.withRunner("sh verify.sh")))
                .orThrow();

        assertThat(runCycle("sh verify.sh", "add.js", FIXED, "sh verify.sh")).isInstanceOf(Result.Accepted.class);
        assertThat(repository.readFile("odd/tasks/sum.md")).contains("`sh verify.sh`", "by exit status only");
    }

    private void createFeature(Map<String, String> files, int taskCount) {
        repository = TestRepository.create(directory, files);
        assumeInstalled("node");
        session = repository.openSession("first");
        repository.createFeature(session, "node --test", taskCount);
    }

    private void assumeInstalled(String program) {
        assumeTrue(
                repository.runShell("command -v " + program).outcome() == Outcome.SUCCEEDED,
                program + " is not installed");
    }

    private Result<?> runCycle(String firstCommand, String path, String text, String secondCommand) {
        repository.runCommand(session, firstCommand);
        repository.editFile(session, path, text);
        repository.runCommand(session, secondCommand);
        return session.execute(DONE_T1);
    }

    private static String assertRefused(Result<?> result) {
        assertThat(result).isInstanceOf(Refusal.class);
        String message = ((Refusal<?>) result).message();
        assertThat(message).matches("(?s)No (RED|GREEN): .*");
        return message;
    }
}
