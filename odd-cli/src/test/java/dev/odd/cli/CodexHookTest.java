package dev.odd.cli;

import static dev.odd.cli.TestProject.FAILING_SUMMARY;
import static dev.odd.cli.TestProject.PASSING_SUMMARY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.cli.json.StreamingJson;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class CodexHookTest {
    private TestProject project;

    @BeforeEach
    void createProject(@TempDir Path directory) throws IOException {
        project = TestProject.init(directory);
    }

    @Test
    void exitStatusComesFromTranscript() throws IOException {
        startFeature();
        runTests("1", 1, FAILING_SUMMARY);
        project.writeFile("Export.java", "class Export {}");
        runTests("2", 0, PASSING_SUMMARY);
        assertThat(project.finishTask()).isEqualTo("accepted");
    }

    @Test
    void passingSummaryWithFailureStatusIsNoPass() throws IOException {
        startFeature();
        runTests("1", 1, FAILING_SUMMARY);
        project.writeFile("Export.java", "class Export {}");
        runTests("2", 1, PASSING_SUMMARY);
        assertThat(project.finishTask()).isEqualTo("run-failed");
    }

    @Test
    void patchIsDeniedInReadOnlyTurn() {
        send("UserPromptSubmit", Map.of("prompt", "Why is it slow?"));
        Map<String, String> input =
                Map.of("command", "*** Begin Patch\r\n*** Update File: a.js\r\n@@\r\n*** End Patch");
        assertThat(send("PreToolUse", Map.of("tool_name", "apply_patch", "tool_input", input))
                        .at("/hookSpecificOutput/permissionDecision")
                        .asString())
                .isEqualTo("deny");
    }

    @Test
    void subagentPromptIsNotUserMessage() {
        startFeature();
        send("UserPromptSubmit", Map.of("prompt", "Inspect it", "agent_id", "a"));
        assertThat(send("SessionStart", Map.of("source", "compact")).toString())
                .contains("last message: Build the export");
    }

    @Test
    void turnIsGuardedOnceParallelSubagentsStop() {
        startFeature();
        for (String id : List.of("a", "b")) {
            Map<String, Object> launch = Map.of(
                    "tool_name", "collaborationspawn_agent", "tool_use_id", id, "tool_input", Map.of("message", id));
            send("PreToolUse", launch);
            send("PostToolUse", launch);
        }
        List.of("first", "second").forEach(id -> send("SubagentStart", Map.of("agent_id", id)));
        List.of("first", "second").forEach(id -> send("SubagentStop", Map.of("agent_id", id)));
        assertThat(send("Stop", Map.of()).path("decision").asString()).isEqualTo("block");
    }

    private void startFeature() {
        send("UserPromptSubmit", Map.of("prompt", "Build the export", "turn_id", "1"));
        project.createFeature();
    }

    /** The completion is followed by enough text to lie outside the first part of the transcript that is read. */
    private void runTests(String callId, int exitStatus, String output) throws IOException {
        Map<String, Object> item = Map.of("id", callId, "exit_code", exitStatus, "aggregated_output", output);
        project.writeFile(
                ".git/rollout.jsonl",
                StreamingJson.format(Map.of("payload", Map.of("type", "item_completed", "item", item)))
                        + "\n{}".repeat(20_000));
        Map<String, Object> event = Map.of(
                "tool_name",
                "Bash",
                "tool_use_id",
                callId,
                "tool_input",
                Map.of("command", "mvn test"),
                "tool_response",
                "cut",
                "transcript_path",
                project.root().resolve(".git/rollout.jsonl").toString());
        send("PreToolUse", event);
        send("PostToolUse", event);
    }

    private JsonNode send(String eventName, Map<String, ?> members) {
        return project.sendPayload("codex", project.formatHookEvent(eventName, members));
    }
}
