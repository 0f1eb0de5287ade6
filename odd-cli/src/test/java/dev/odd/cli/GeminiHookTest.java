package dev.odd.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class GeminiHookTest {
    private static final Map<String, Object> ODD_CALL =
            Map.of("tool_name", "mcp_odd_odd", "tool_input", Map.of("op", "resume"));

    private TestProject project;

    @BeforeEach
    void startFeature(@TempDir Path directory) throws IOException {
        project = TestProject.init(directory);
        send("BeforeAgent", Map.of("prompt", "<hook_context>Other &lt;a&gt;</hook_context>\n\nBuild the export"));
        project.createFeature();
    }

    @Test
    void hookContextIsNotLogged() throws IOException {
        assertThat(project.readFile("odd/tasks/export.md"))
                .contains("Build the export")
                .doesNotContain("Other");
    }

    @Test
    void sendBackStartsNoTurn() {
        String reason = send("AfterAgent", Map.of("prompt_response", "Done."))
                .path("reason")
                .asString();
        assertThat(reason).contains("T1");
        assertThat(send("BeforeAgent", Map.of("prompt", reason))).isEmpty();
        assertThat(project.sendHookEvent("SessionStart", Map.of()).toString())
                .contains("last message: Build the export");
    }

    @ParameterizedTest
    @CsvSource({
        "'', '', no-red",
        "'\nExit Code: 1', '', run-failed",
        "'', '\nExit Code: 7', no-red",
        "'\nSignal: 15', '', run-failed"
    })
    void exitStatusIsReadFromLinesThatHostAdded(String statusLine, String printedLine, String expectedCode)
            throws IOException {
        String output = TestProject.PASSING_SUMMARY + printedLine;
        String content = "<untrusted_context>\nOutput: " + output + statusLine
                + "\nProcess Group PGID: 17\n</untrusted_context>";
        Map<String, Object> edit = Map.of("tool_name", "write_file", "tool_input", Map.of("file_path", "Export.java"));
        send("BeforeTool", edit);
        project.writeFile("Export.java", "class Export {}");
        send(
                "AfterTool",
                Map.of(
                        "tool_name",
                        "run_shell_command",
                        "tool_input",
                        Map.of("command", "mvn test"),
                        "tool_response",
                        Map.of("llmContent", content, "returnDisplay", output)));
        assertThat(project.finishTask()).isEqualTo(expectedCode);
    }

    @Test
    void callBetweenAgentEventsIsWorkers() {
        Map<String, Object> launch = Map.of("tool_name", "invoke_agent", "tool_input", Map.of("prompt", "Inspect it"));
        send("BeforeTool", launch);
        assertThat(send("BeforeTool", ODD_CALL).path("decision").asString()).isEqualTo("deny");
        send("AfterTool", launch);
        assertThat(send("BeforeTool", ODD_CALL)).isEmpty();
    }

    @Test
    void secondVerifierWithSamePromptIsIndependent() throws IOException {
        runVerifier("S1 FAIL");
        send("BeforeTool", Map.of("tool_name", "write_file", "tool_input", Map.of("file_path", "Export.java")));
        project.writeFile("Export.java", "class Export {}");

        assertThat(runVerifier("S1 PASS")).contains("Independent verification: S1 PASS");
    }

    /** Runs a subagent, records its verdict, and returns the document. */
    private String runVerifier(String result) throws IOException {
        Map<String, Object> event =
                new HashMap<>(Map.of("tool_name", "invoke_agent", "tool_input", Map.of("prompt", "Verify S1")));
        send("BeforeTool", event);
        event.put("tool_response", Map.of("returnDisplay", Map.of("result", result)));
        send("AfterTool", event);
        project.callTool("{\"op\": \"verify\", \"verdicts\": {\"S1\": \"PASS\"}}");
        return project.readFile("odd/tasks/export.md");
    }

    private JsonNode send(String eventName, Map<String, ?> members) {
        return project.sendPayload("gemini", project.formatHookEvent(eventName, members));
    }
}
