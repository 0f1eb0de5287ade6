package dev.odd.cli;

import static dev.odd.cli.TestProject.FAILING_SUMMARY;
import static dev.odd.cli.TestProject.PASSING_SUMMARY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.cli.json.StreamingJson;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class CopilotHookTest {
    private static final Map<String, String> TEST_COMMAND = Map.of("command", "mvn test");

    private TestProject project;

    @BeforeEach
    void startTurn(@TempDir Path directory) throws IOException {
        project = TestProject.init(directory);
        send(Map.of("prompt", "Build the export"));
    }

    @Test
    void readOfBackgroundShellEndsItsRun() throws IOException {
        project.createFeature();
        callTool("bash", TEST_COMMAND, FAILING_SUMMARY + "\n<shellId: 0 completed with exit code 1>");
        project.writeFile("Export.java", "class Export {}");
        callTool("bash", TEST_COMMAND, "<command started in background with shellId: 1>");
        assertThat(project.finishTask()).isEqualTo("run-running");
        callTool("read_bash", Map.of("shellId", "1"), PASSING_SUMMARY + "\n<shellId: 1 completed with exit code 0>");
        assertThat(project.finishTask()).isEqualTo("accepted");
    }

    @ParameterizedTest
    @CsvSource({"'Done.', true", "'Done.\nRisk: none', false"})
    void finalMessageComesFromTranscript(String message, boolean isSentBack) throws IOException {
        send(Map.of("toolName", "create", "toolArgs", Map.of("path", "export.js")));
        project.writeFile("export.js", "1")
                .writeFile(
                        ".git/events.jsonl",
                        StreamingJson.format(Map.of("type", "assistant.message", "data", Map.of("content", message))));
        JsonNode response = send(Map.of(
                "stopReason",
                "end_turn",
                "transcriptPath",
                project.root().resolve(".git/events.jsonl").toString()));
        assertThat(response.path("reason").asString("").contains("no Risk line"))
                .isEqualTo(isSentBack);
    }

    @Test
    void contextIsRestoredOnceAfterCompaction() {
        send(Map.of("trigger", "auto"));
        assertThat(Stream.of(1, 2)
                        .map(_ -> callTool("bash", Map.of("command", "ls"), "")
                                .toString()
                                .contains("seven steps")))
                .containsExactly(true, false);
    }

    @Test
    void nestedSubagentBelongsToMainSession() {
        send(Map.of("prompt", "Why is it slow?"));
        send(Map.of("sessionId", "a", "agentId", "a", "parentAgentId", "s", "prompt", "Inspect it"));
        assertThat(send(Map.of(
                                "sessionId",
                                "b",
                                "agentId",
                                "b",
                                "parentAgentId",
                                "a",
                                "toolName",
                                "edit",
                                "toolArgs",
                                Map.of("path", "a.js")))
                        .path("permissionDecision")
                        .asString())
                .isEqualTo("deny");
    }

    private JsonNode callTool(String name, Map<String, String> arguments, String text) {
        send(Map.of("toolName", name, "toolArgs", arguments));
        return send(Map.of(
                "toolName",
                name,
                "toolArgs",
                arguments,
                "toolResult",
                Map.of("resultType", "success", "textResultForLlm", text)));
    }

    private JsonNode send(Map<String, ?> members) {
        Map<String, Object> payload =
                new HashMap<>(Map.of("sessionId", "s", "cwd", project.root().toString()));
        payload.putAll(members);
        return project.sendPayload("copilot", StreamingJson.format(payload));
    }
}
