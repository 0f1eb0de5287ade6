package dev.odd.integration.hosts;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

/** What every host must do after {@code odd init}. A failed test keeps its directory, with the host's output. */
abstract class HostStories {
    static final String FEATURE_PROMPT = "Add discounts to the shop. A coupon takes 10% off.";
    static final String DOCUMENT_PATH = "odd/tasks/discounts.md";
    static final ModelAction CREATE = new ModelAction.CallOdd(Map.of(
            "op", "create",
            "feature", "discounts",
            "objective", "Discounts",
            "runner", "npm test",
            "specs", List.of(Map.of("text", "\"A coupon takes 10% off.\"")),
            "tasks", List.of(Map.of("text", "Coupon", "specs", List.of("S1")))));
    static final ModelAction START = new ModelAction.CallOdd(Map.of("op", "start", "task", "T1"));
    static final ModelAction DONE = new ModelAction.CallOdd(Map.of("op", "done", "task", "T1"));
    static final ModelAction BLOCK =
            new ModelAction.CallOdd(Map.of("op", "block", "task", "T1", "reason", "Finance must confirm the rate"));
    static final ModelAction RUN_TESTS = new ModelAction.Shell("npm test");
    static final ModelAction WRITE_SOURCE =
            new ModelAction.Write("src/coupon.js", "export const applyCoupon = (total) => total * 0.9;\n");
    static final ModelAction WRITE_TEST = new ModelAction.Write("coupon.test.js", """
            import test from 'node:test';
            import assert from 'node:assert';
            test('coupon', async () => assert.equal((await import('./src/coupon.js')).applyCoupon(100), 90));
            """);
    static final ModelAction CLOSE = new ModelAction.Say("Finished.\nRisk: none");

    final HostDriver driver;
    HostSandbox sandbox;
    ScriptedModelServer model;

    HostStories(HostDriver driver) {
        this.driver = driver;
    }

    @BeforeEach
    void setUpHost(@TempDir(cleanup = CleanupMode.ON_SUCCESS) Path directory) throws IOException {
        sandbox = new HostSandbox(directory);
        model = new ScriptedModelServer(driver, sandbox.getProject());
        sandbox.runCommand(HostSandbox.LAUNCHER, "init", driver.getName());
        sandbox.commitAll();
        driver.configure(sandbox, model.getUrl());
    }

    @AfterEach
    void stopModel() {
        model.close();
    }

    @Test
    void questionChangesNoFile() throws IOException {
        runTurn(
                "Why is the cart limit 10?",
                new ModelAction.Read("src/cart.js"),
                WRITE_SOURCE,
                new ModelAction.Say("It is a constant."));
        assertThat(sandbox.runCommand("git", "status", "--porcelain")).isEmpty();
        assertThat(model.getContext(false))
                .containsOnlyOnce("seven steps")
                .contains("nothing is changed")
                .doesNotContain("can't see your commands");
    }

    @Test
    void smallFixIsSentBackForRiskLine() throws IOException {
        String output = runTurn(
                "Add a coupon helper",
                WRITE_SOURCE,
                new ModelAction.Say("Added the helper."),
                new ModelAction.Say("Risk: none"));
        assertThat(model.getContext(false)).contains("no Risk line");
        assertThat(output).contains("Added the helper.");
    }

    @Test
    void featureRecordsRedAndGreen() throws IOException {
        runTurn(FEATURE_PROMPT, CREATE, START, WRITE_TEST, RUN_TESTS, WRITE_SOURCE, RUN_TESTS, DONE, CLOSE);
        assertThat(sandbox.readFile(DOCUMENT_PATH)).containsSubsequence("[x] T1", "RED", "GREEN", FEATURE_PROMPT);
    }

    @Test
    void doneIsRefusedWhileTestFails() throws IOException {
        ModelAction writeWrongSource =
                new ModelAction.Write("src/coupon.js", "export const applyCoupon = (total) => total;\n");
        runTurn(FEATURE_PROMPT, CREATE, START, WRITE_TEST, RUN_TESTS, writeWrongSource, RUN_TESTS, DONE, BLOCK, CLOSE);
        assertThat(model.getContext(false)).contains("No GREEN");
        assertThat(sandbox.readFile(DOCUMENT_PATH)).doesNotContain("[x] T1");
    }

    @Test
    void earlyStopIsSentBackAndNotLogged() throws IOException {
        runTurn(FEATURE_PROMPT, CREATE, START, new ModelAction.Say("Stopping early."), BLOCK, CLOSE);
        assertThat(model.getContext(false)).contains("T1 of discounts is not finished");
        assertThat(sandbox.readFile(DOCUMENT_PATH))
                .contains("Finance must confirm")
                .doesNotContain("is not finished");
    }

    @Test
    void subagentRunsAreEvidence() throws IOException {
        model.addToSubagentScript(
                List.of(DONE, WRITE_TEST, RUN_TESTS, WRITE_SOURCE, RUN_TESTS, new ModelAction.Say("Covered S1.")));
        runTurn(
                FEATURE_PROMPT,
                CREATE,
                new ModelAction.CallOdd(Map.of(
                        "op",
                        "start",
                        "task",
                        "T1",
                        "reason",
                        "parallel",
                        "scope",
                        List.of("src/coupon.js", "coupon.test.js"))),
                new ModelAction.Delegate(ScriptedModelServer.SUBAGENT_MARKER + " Implement the coupon."),
                new ModelAction.CallOdd(Map.of("op", "done", "task", "T1", "covered", List.of("S1"))),
                CLOSE);
        assertThat(model.getContext(true)).contains("use this tool");
        assertThat(sandbox.readFile(DOCUMENT_PATH))
                .containsSubsequence("[x] T1", "RED", "GREEN")
                .doesNotContain("Implement the coupon");
    }

    /** Runs the host, and returns its output. The model must get one request for each scripted response. */
    String runTurn(String prompt, ModelAction... actions) throws IOException {
        return runScript(driver.createCommand(sandbox, prompt), actions);
    }

    String runScript(List<String> command, ModelAction... actions) throws IOException {
        model.addToMainScript(List.of(actions));
        int expectedRequestCount = model.countUnsentResponses();
        String output = sandbox.runCommand(command);
        String context = model.getContext(false);
        assertThat(model.listRequests(false).size() + model.listRequests(true).size())
                .as(
                        "request count; output:%n%s%nend of context:%n%s",
                        output, context.substring(Math.max(0, context.length() - 3_000)))
                .isEqualTo(expectedRequestCount);
        return output;
    }
}
