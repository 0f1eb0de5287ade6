package dev.odd.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.cli.json.JsonObject;
import dev.odd.cli.json.StreamingJson;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class McpServerTest {
    private static final String PING = "{\"jsonrpc\": \"2.0\", \"id\": \"last\", \"method\": \"ping\"}";
    private static final Map<String, Object> CREATE =
            JsonObject.parseOrEmpty(TestProject.CREATE_ARGUMENTS).members();

    private TestProject project;

    @BeforeEach
    void createProject(@TempDir Path directory) throws IOException {
        project = TestProject.init(directory);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "\r",
                "{",
                "[]",
                "null",
                "{}",
                "{\"id\": 1, \"method\": \"unknown\"}",
                "{\"id\": 1, \"method\": \"tools/call\", \"params\": 7}"
            })
    void invalidLineDoesNotEndServer(String line) {
        assertThat(serve(line, PING).getLast().path("id").asString()).isEqualTo("last");
    }

    @Test
    void oversizedRequestIsRefusedUnderItsId() {
        List<JsonNode> responses =
                serve("{\"params\": {\"id\": 1, \"text\": \"" + "x".repeat(17 << 20) + "\"}, \"id\": 7}", PING);
        assertThat(responses)
                .extracting(response -> response.path("id").asString())
                .containsExactly("7", "last");
        assertThat(responses.getFirst().at("/error/message").asString()).contains("16 MiB");
    }

    @Test
    void pendingCallsAreAnsweredAtEndOfInput() {
        Stream<String> logCalls = IntStream.range(0, 40)
                .mapToObj(index -> formatCall("odd", Map.of("op", "log", "text", "Entry " + index), Map.of()));
        assertThat(serve(Stream.concat(Stream.of(formatCall("odd", CREATE, Map.of())), logCalls)
                        .toArray(String[]::new)))
                .hasSize(41)
                .noneMatch(response -> response.at("/result/isError").asBoolean());
    }

    @ParameterizedTest
    @CsvSource({
        "claude-code, claude-code, false, false",
        "claude-code, other-client, true, true",
        "claude-code, copilot-cli, true, true",
        "copilot, copilot-cli, false, false",
        "gemini, gemini-cli-mcp-client, true, false",
        "codex, codex-mcp-client, true, true"
    })
    void instructionsDependOnClientsOwnHooks(
            String installedHost, String clientName, boolean hasInstructions, boolean suggestsRun) {
        project.runOdd("init", installedHost);
        String instructions = serve(formatInitialize(clientName))
                .getFirst()
                .at("/result/instructions")
                .asString("");
        assertThat(List.of(instructions.contains("seven steps"), instructions.contains(" run --session ")))
                .containsExactly(hasInstructions, suggestsRun);
    }

    @Test
    void hookToolIsNotListed() {
        assertThat(serve(formatInitialize("claude-code"), "{\"id\": 1, \"method\": \"tools/list\"}")
                        .getLast()
                        .at("/result/tools"))
                .extracting(tool -> tool.path("name").asString())
                .containsExactly("odd");
    }

    @Test
    void modelCannotCallHookTool() {
        assertThat(serve(formatInitialize("codex-mcp-client"), formatCall("hook", Map.of(), Map.of("callId", "1")))
                        .getLast()
                        .has("error"))
                .isTrue();
    }

    @Test
    void serverDeniesWriteInReadOnlyTurn() {
        project.sendHookEvent("UserPromptSubmit", Map.of("prompt", "Why is it slow?"));
        assertThat(sendWriteToServer()).contains("\"deny\"");
    }

    @Test
    void printModeShowsAnswerBeforeRiskLine() throws IOException {
        project.sendHookEvent("UserPromptSubmit", Map.of("prompt", "Build the export"));
        project.createFeature();
        project.withVariable("CLAUDE_CODE_ENTRYPOINT", "sdk-cli")
                .sendHookEvent("Stop", Map.of("last_assistant_message", "Built it."));
        assertThat(sendToServer(Map.of("hook_event_name", "MessageDisplay", "session_id", "s", "delta", "Risk: none")))
                .contains("Built it.\\n\\nRisk: none");
    }

    @Test
    void codexCallUsesSessionInMetadata() {
        serve(
                formatInitialize("codex-mcp-client"),
                formatCall("odd", CREATE, Map.of("sessionId", "s", "threadId", "s")));
        assertThat(project.runOddWithInput("{\"session_id\": \"s\"}", "status", "--line")
                        .out())
                .contains("(0/2)");
    }

    @Test
    void codexSubagentIsRefusedOddTool() {
        assertThat(serve(
                                formatInitialize("codex-mcp-client"),
                                formatCall("odd", CREATE, Map.of("sessionId", "s", "threadId", "child")))
                        .getLast()
                        .toString())
                .contains("A worker doesn't use this tool");
    }

    @Test
    void geminiSchedulingArgumentIsIgnored() {
        Map<String, Object> arguments = new HashMap<>(CREATE);
        arguments.put("wait_for_previous", true);
        assertThat(serve(formatInitialize("gemini-cli-mcp-client"), formatCall("odd", arguments, Map.of()))
                        .getLast()
                        .toString())
                .contains("Created odd/tasks/export.md");
    }

    @Test
    void turnThatServerReceivedHasNoWarning() {
        sendToServer(Map.of("session_id", "s", "prompt_id", "1"));
        sendBesideServer("UserPromptSubmit", Map.of("prompt", "Build the export", "prompt_id", "1"));
        assertThat(sendBesideServer("Stop", Map.of())).isEmpty();
    }

    @Test
    void turnThatServerMissedIsReported() {
        sendToServer(Map.of("session_id", "s", "prompt_id", "1"));
        sendBesideServer("UserPromptSubmit", Map.of("prompt", "Build the export", "prompt_id", "2"));
        assertThat(sendBesideServer("Stop", Map.of())).contains("The odd server");
    }

    @Test
    void changeWithoutServerStillNeedsRiskLine() throws IOException {
        sendBesideServer("UserPromptSubmit", Map.of("prompt", "Build the export", "prompt_id", "1"));
        project.writeFile("export.js", "1");
        assertThat(sendBesideServer("Stop", Map.of("last_assistant_message", "Done.")))
                .contains("no Risk line");
    }

    @Test
    void readOnlyTurnWithoutServerReportsChangedPath() throws IOException {
        sendBesideServer("UserPromptSubmit", Map.of("prompt", "Why is it slow?", "prompt_id", "1"));
        project.writeFile("export.js", "1");
        assertThat(sendBesideServer("Stop", Map.of("last_assistant_message", "Done.")))
                .contains("export.js");
    }

    @Test
    void lateServerTakesOverAttribution() throws IOException {
        sendBesideServer("UserPromptSubmit", Map.of("prompt", "Build the export", "prompt_id", "1"));
        sendToServer(Map.of("session_id", "s", "prompt_id", "1"));
        sendToServer(Map.of(
                "hook_event_name",
                "PreToolUse",
                "session_id",
                "s",
                "tool_name",
                "Bash",
                "tool_input",
                "{\"command\": \"ls\"}"));
        project.writeFile("edited-by-user.js", "1");
        assertThat(sendBesideServer("Stop", Map.of("last_assistant_message", "Done.")))
                .isEmpty();
    }

    private String sendBesideServer(String eventName, Map<String, ?> members) {
        return project.runOddWithInput(
                        project.formatHookEvent(eventName, members), "hook", "claude-code", "--with-server")
                .out();
    }

    private String sendWriteToServer() {
        return sendToServer(Map.of(
                "hook_event_name",
                "PreToolUse",
                "session_id",
                "s",
                "agent_id",
                "",
                "tool_name",
                "Write",
                "tool_use_id",
                "1",
                "tool_input",
                "{\"file_path\": \"a.js\"}"));
    }

    private String sendToServer(Map<String, Object> arguments) {
        return serve(formatInitialize("claude-code"), formatCall("hook", arguments, Map.of()))
                .getLast()
                .at("/result/content/0/text")
                .asString();
    }

    private List<JsonNode> serve(String... lines) {
        TestProject.Output output = project.runOddWithInput(String.join("\n", lines), "mcp");
        assertThat(output.status()).isZero();
        return output.out().lines().map(JsonMapper.shared()::readTree).toList();
    }

    private static String formatInitialize(String clientName) {
        return StreamingJson.format(
                Map.of("id", 0, "method", "initialize", "params", Map.of("clientInfo", Map.of("name", clientName))));
    }

    private static String formatCall(String toolName, Map<String, Object> arguments, Map<String, Object> metadata) {
        return StreamingJson.format(Map.of(
                "id",
                UUID.randomUUID().toString(),
                "method",
                "tools/call",
                "params",
                Map.of("name", toolName, "arguments", arguments, "_meta", metadata)));
    }
}
