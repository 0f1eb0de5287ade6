package dev.odd.cli;

import static dev.odd.cli.TestProject.FAILING_SUMMARY;
import static dev.odd.cli.TestProject.PASSING_SUMMARY;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class ClaudeCodeHookTest {
    private static final Map<String, String> TEST_COMMAND = Map.of("command", "mvn test");
    private static final String DONE_ARGUMENTS = "{\"op\": \"done\", \"task\": \"T1\"}";

    private TestProject project;

    @BeforeEach
    void createProject(@TempDir Path directory) throws IOException {
        project = TestProject.init(directory);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "{",
                "[]",
                "{}",
                "{\"session_id\": 1, \"hook_event_name\": \"Stop\"}",
                "{\"session_id\": \"s\", \"hook_event_name\": \"PreToolUse\", \"tool_name\": \"Bash\", \"tool_input\": 7}"
            })
    void malformedInputLetsActionProceed(String input) {
        TestProject.Output output = project.runOddWithInput(input, "hook", "claude-code");
        assertThat(output.status()).isZero();
        assertThat(output.parseJson().propertyNames()).isSubsetOf("systemMessage");
    }

    @Test
    void hookExitsZeroOnUsageError() {
        assertThat(project.runOdd("hook", "other-host").status()).isZero();
    }

    @Test
    void hookExitsZeroOutsideRepository(@TempDir Path directory) {
        assertThat(new TestProject(directory).sendHookEvent("SessionStart", Map.of()))
                .isEmpty();
    }

    @Test
    void sessionStartReportsInvalidSetting() throws IOException {
        project.writeFile("odd.toml", "[delegation]\nreads = -5\n");
        JsonNode response = project.runOddWithInput(
                        project.formatHookEvent("SessionStart", Map.of()), "hook", "claude-code")
                .parseJson();
        assertThat(response.path("systemMessage").asString())
                .contains("`delegation.reads` must be an integer of 0 or more");
        assertThat(response.at("/hookSpecificOutput/additionalContext").asString())
                .contains("Organic Driven");
    }

    @Test
    void taskNotificationIsNotAUserMessage() {
        createFeature();
        assertThat(sendStop(List.of()).has("decision")).isTrue();
        project.sendHookEvent(
                "UserPromptSubmit", Map.of("prompt", "<task-notification>Why did it end?</task-notification>"));
        assertThat(project.sendHookEvent("SessionStart", Map.of("source", "compact"))
                        .toString())
                .contains("last message: Build the export", "Next: T1");
    }

    @Test
    void backgroundRunIsNotEvidence() {
        createFeature();
        project.sendHookEvent(
                "PostToolUse",
                Map.of(
                        "tool_name",
                        "Bash",
                        "tool_input",
                        TEST_COMMAND,
                        "tool_response",
                        Map.of("stdout", "", "backgroundTaskId", "b1")));
        assertThat(project.callTool(DONE_ARGUMENTS).out()).contains("\"code\":\"run-running\"");
    }

    @Test
    void turnMayEndWhileTestOrSubagentRuns() {
        createFeature();
        assertThat(sendStop(List.of(Map.of("type", "shell", "status", "running", "command", "mvn test"))))
                .isEmpty();
        assertThat(sendStop(List.of(Map.of("type", "subagent", "status", "running"))))
                .isEmpty();
    }

    @Test
    void runningDevServerDoesNotLetTurnEnd() {
        createFeature();
        assertThat(sendStop(List.of(Map.of("type", "shell", "status", "running", "command", "npm run dev")))
                        .has("decision"))
                .isTrue();
    }

    @Test
    void subagentIsDeniedOddTool() {
        JsonNode response = project.sendHookEvent("PreToolUse", Map.of("agent_id", "a", "tool_name", "mcp__odd__odd"));
        assertThat(response.at("/hookSpecificOutput/permissionDecision").asString())
                .isEqualTo("deny");
    }

    @Test
    void concurrentHooksRecordEveryRun() {
        createFeature();
        assertThat(IntStream.range(0, 6)
                        .mapToObj(index -> CompletableFuture.supplyAsync(
                                () -> sendPassingRun("a" + index), Thread::startVirtualThread))
                        .toList())
                .extracting(CompletableFuture::join)
                .doesNotHaveDuplicates()
                .allMatch(note -> note.matches(".*run E[1-6] .*"));
    }

    @Test
    void commandWithCdKeepsItsInitialDirectory() throws IOException {
        createFeature();
        Map<String, String> input = Map.of("command", "cd api && mvn test");
        project.writeFile("api/pom.xml", "1")
                .sendHookEvent(
                        "PostToolUseFailure",
                        Map.of(
                                "tool_name",
                                "Bash",
                                "tool_input",
                                input,
                                "error",
                                "Exit code 1\nTests run: 1, Failures: 1, Errors: 0, Skipped: 0"));
        project.writeFile("api/pom.xml", "2")
                .sendHookEvent("PreToolUse", Map.of("tool_name", "Bash", "tool_input", input, "tool_use_id", "u"));
        project.sendHookEvent(
                "PostToolUse",
                Map.of(
                        "tool_name",
                        "Bash",
                        "tool_input",
                        input,
                        "tool_use_id",
                        "u",
                        "cwd",
                        project.root().resolve("api").toString(),
                        "tool_response",
                        Map.of("stdout", PASSING_SUMMARY)));
        assertThat(project.callTool(DONE_ARGUMENTS).out()).contains("\"ok\":true");
    }

    @Test
    void questionToolAnswerIsAUserMessage() {
        project.sendHookEvent("UserPromptSubmit", Map.of("prompt", "Review this class"));
        project.sendHookEvent(
                "PostToolUse",
                Map.of(
                        "tool_name",
                        "AskUserQuestion",
                        "tool_input",
                        Map.of("questions", List.of(Map.of("question", "Fix it?"))),
                        "tool_response",
                        Map.of("answers", Map.of("Fix it?", "Yes, fix it"))));
        assertThat(project.callTool("{\"op\": \"authorize\", \"quote\": \"Yes, fix it\"}")
                        .out())
                .contains("\"ok\":true");
    }

    @Test
    void oversizedEventIsReportedToUser() {
        assertThat(project.runOddWithInput(" ".repeat(17 << 20), "hook", "claude-code")
                        .parseJson()
                        .path("systemMessage")
                        .asString())
                .contains("missed a hook event", "16 MiB");
    }

    @Test
    void notificationEndsBackgroundRun() throws IOException {
        createFeature();
        runTests("PostToolUseFailure", Map.of("error", "Exit code 1\n" + FAILING_SUMMARY));
        project.writeFile("Export.java", "class Export {}").writeFile(".git/job.output", PASSING_SUMMARY);
        runTests("PostToolUse", Map.of("tool_response", Map.of("backgroundTaskId", "b1")));
        sendPrompt("""
                <task-notification>
                <tool-use-id>call</tool-use-id>
                <output-file>%s</output-file>
                <status>completed</status>
                <summary>Background command "mvn test" completed (exit code 0)</summary>
                </task-notification>""".formatted(project.root().resolve(".git/job.output")), "2");
        assertThat(project.finishTask()).isEqualTo("accepted");
    }

    @Test
    void persistedOutputReplacesCutOutput() throws IOException {
        project.writeFile(".git/full.txt", PASSING_SUMMARY + "\n" + FAILING_SUMMARY);
        Map<String, String> response = Map.of(
                "stdout",
                PASSING_SUMMARY,
                "persistedOutputPath",
                project.root().resolve(".git/full.txt").toString());
        assertThat(runTests("PostToolUse", Map.of("tool_response", response))).contains("1/2 failed");
    }

    @Test
    void hiddenRunFailureIsNotAPass() throws IOException {
        createFeature();
        runTests("PostToolUseFailure", Map.of("error", "Exit code 1\n" + FAILING_SUMMARY));
        project.writeFile("Export.java", "class Export {}");
        project.sendHookEvent(
                "PostToolUse",
                Map.of(
                        "tool_name",
                        "Bash",
                        "tool_input",
                        Map.of("command", "mvn test | tail"),
                        "tool_response",
                        Map.of("stdout", PASSING_SUMMARY, "hiddenRunFailure", "tests")));
        assertThat(project.finishTask()).isNotEqualTo("accepted");
    }

    @Test
    void questionInRunningTurnKeepsWriteAccess() {
        sendPrompt("Build the export", "1");
        sendPrompt("Why is it slow?", "1");
        assertThat(isWriteDenied(Map.of())).isFalse();
    }

    @Test
    void questionInNotificationTurnKeepsWriteAccess() {
        sendPrompt("Build the export", "1");
        sendPrompt("<task-notification></task-notification>", "2");
        sendPrompt("Why is it slow?", "2");
        assertThat(isWriteDenied(Map.of())).isFalse();
    }

    @Test
    void leavingPlanModeAllowsWrites() {
        project.sendHookEvent(
                "UserPromptSubmit", Map.of("prompt", "Build it", "permission_mode", "plan", "prompt_id", "1"));
        assertThat(List.of(
                        isWriteDenied(Map.of("permission_mode", "plan")),
                        isWriteDenied(Map.of("permission_mode", "default"))))
                .containsExactly(true, false);
    }

    @Test
    void slashCommandIsJudgedByItsExpansion() throws IOException {
        project.writeFile(
                ".claude/commands/audit.md",
                "---\r\ndescription: Fix it\r\n---\r\nReview $ARGUMENTS. Do not change anything.");
        sendPrompt("/audit the cart", "1");
        assertThat(isWriteDenied(Map.of())).isTrue();
    }

    @Test
    void unknownSlashCommandIsNotReadOnly() {
        sendPrompt("/tools:repair why does the export fail?", "1");
        assertThat(isWriteDenied(Map.of())).isFalse();
    }

    @Test
    void flowCommandRunsWithoutModel() throws IOException {
        assertThat(sendPrompt("/odd:flow odd off", "1").path("decision").asString())
                .isEqualTo("block");
        assertThat(project.readFile("odd.toml")).contains("enabled = false");
    }

    @Test
    void pasteTagsAreNotLogged() throws IOException {
        sendPrompt("Build <pasted_content id=\"1\">the export</pasted_content>", "1");
        project.createFeature();
        assertThat(project.readFile("odd/tasks/export.md"))
                .contains("Build the export")
                .doesNotContain("pasted");
    }

    @Test
    void resumedSessionGetsNoSecondInstructions() {
        project.sendHookEvent("SessionStart", Map.of("source", "startup"));
        assertThat(project.sendHookEvent("SessionStart", Map.of("source", "resume")))
                .isEmpty();
    }

    @Test
    void copilotPayloadIsIgnored() {
        assertThat(project.withVariable("COPILOT_PROJECT_DIR", project.root().toString())
                        .sendHookEvent("SessionStart", Map.of()))
                .isEmpty();
    }

    @Test
    void commandInOtherWorktreeUsesSessionProject() throws IOException {
        project.runShell(
                "git -c user.name=a -c user.email=a@example.invalid commit --allow-empty -qm a && git worktree add -q .git/other");
        createFeature();
        TestProject worktree = new TestProject(project.root().resolve(".git/other"));
        assertThat(worktree.runOdd("status", "--line").out()).isEmpty();
        assertThat(worktree.withVariable("CLAUDE_CODE_SESSION_ID", "s")
                        .runOdd("status", "--line")
                        .out())
                .contains("(0/1)");
    }

    @Test
    void manualCompletionIsFoundWithoutEventAfterEdit() throws IOException {
        createFeature();
        String path = "odd/tasks/export.md";
        project.sendHookEvent("PreToolUse", Map.of("tool_name", "Edit", "tool_input", Map.of("file_path", path)));
        project.writeFile(path, project.readFile(path).replace("[ ] T1", "[x] T1"));
        assertThat(sendStop(List.of()).path("reason").asString()).contains("T1");
    }

    @Test
    void doneAfterDocumentEditIsNoManualCompletion() {
        createFeature();
        project.sendHookEvent(
                "PreToolUse", Map.of("tool_name", "Edit", "tool_input", Map.of("file_path", "odd/tasks/export.md")));
        runTests("PostToolUse", Map.of("tool_response", Map.of("stdout", PASSING_SUMMARY)));
        assertThat(project.callTool("{\"op\": \"done\", \"task\": \"T1\", \"exception\": \"no behaviour changed\"}")
                        .status())
                .isZero();
        assertThat(sendStop(List.of()).has("decision")).isFalse();
    }

    private JsonNode sendPrompt(String prompt, String promptId) {
        return project.sendHookEvent("UserPromptSubmit", Map.of("prompt", prompt, "prompt_id", promptId));
    }

    private boolean isWriteDenied(Map<String, String> members) {
        Map<String, Object> event = new HashMap<>(members);
        event.putAll(Map.of("tool_name", "Write", "tool_input", Map.of("file_path", "Export.java")));
        return !project.sendHookEvent("PreToolUse", event).isEmpty();
    }

    /** Sends both events of a test run, and returns the response to the second. */
    private String runTests(String endEventName, Map<String, ?> resultMembers) {
        Map<String, Object> event =
                new HashMap<>(Map.of("tool_name", "Bash", "tool_input", TEST_COMMAND, "tool_use_id", "call"));
        project.sendHookEvent("PreToolUse", event);
        event.putAll(resultMembers);
        return project.sendHookEvent(endEventName, event).toString();
    }

    private void createFeature() {
        project.sendHookEvent(
                "UserPromptSubmit",
                Map.of(
                        "prompt",
                        "<system-reminder>a</system-reminder>Build the export<system-reminder>b</system-reminder>"));
        project.createFeature();
    }

    private JsonNode sendStop(List<Map<String, String>> backgroundTasks) {
        return project.sendHookEvent(
                "Stop", Map.of("last_assistant_message", "Done.", "background_tasks", backgroundTasks));
    }

    private String sendPassingRun(String agentId) {
        return project.sendHookEvent(
                        "PostToolUse",
                        Map.of(
                                "agent_id",
                                agentId,
                                "tool_name",
                                "Bash",
                                "tool_input",
                                TEST_COMMAND,
                                "tool_response",
                                Map.of("stdout", PASSING_SUMMARY)))
                .toString();
    }
}
