package dev.odd.integration.hosts;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Claude Code in print mode, on the Anthropic Messages API. */
record ClaudeCodeDriver(String oddToolName) implements HostDriver {
    ClaudeCodeDriver() {
        this("mcp__odd__odd");
    }

    @Override
    public String getName() {
        return "claude-code";
    }

    @Override
    public void configure(HostSandbox sandbox, String modelUrl) throws IOException {
        sandbox.setVariables(Map.of(
                "ANTHROPIC_API_KEY", "unused",
                "ANTHROPIC_BASE_URL", modelUrl,
                "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "1",
                "DISABLE_TELEMETRY", "1",
                "DISABLE_ERROR_REPORTING", "1",
                "DISABLE_AUTOUPDATER", "1",
                "MCP_TIMEOUT", "120000"));
        sandbox.writeJson(
                sandbox.getHome().resolve(".claude.json"),
                Map.of("projects", Map.of(sandbox.getProject().toString(), Map.of("hasTrustDialogAccepted", true))));
    }

    @Override
    public List<String> createCommand(HostSandbox sandbox, String prompt) {
        String architecture = System.getProperty("os.arch").equals("aarch64") ? "arm64" : "x64";
        Path program = HostSandbox.MODULES.resolve("@anthropic-ai/claude-code-linux-" + architecture + "/claude");
        return List.of(program.toString(), "-p", prompt, "--permission-mode", "acceptEdits", "--allowedTools=Bash");
    }

    @Override
    public List<ModelOutput> translate(ModelAction action, Path project, boolean isSubagent) {
        return List.of(
                switch (action) {
                    case ModelAction.Say(String text) -> new ModelOutput.Text(text);
                    case ModelAction.Shell(String command) ->
                        new ModelOutput.ToolUse("Bash", Map.of("command", command));
                    case ModelAction.Read(String path) ->
                        new ModelOutput.ToolUse(
                                "Read",
                                Map.of("file_path", project.resolve(path).toString()));
                    case ModelAction.Write(String path, String content) ->
                        new ModelOutput.ToolUse(
                                "Write",
                                Map.of("file_path", project.resolve(path).toString(), "content", content));
                    case ModelAction.CallOdd(Map<String, Object> arguments) ->
                        new ModelOutput.ToolUse(oddToolName, arguments);
                    case ModelAction.Delegate(String prompt) ->
                        new ModelOutput.ToolUse(
                                "Agent",
                                Map.of(
                                        "description",
                                        "Work",
                                        "prompt",
                                        prompt,
                                        "subagent_type",
                                        "general-purpose",
                                        "run_in_background",
                                        false));
                });
    }

    @Override
    public Stream<JsonNode> listUserContent(JsonNode request) {
        return request.path("messages").valueStream().limit(1);
    }

    @Override
    public List<Map<String, Object>> encode(ModelOutput output, String id) {
        return switch (output) {
            case ModelOutput.Text(String text) ->
                encodeBlock(
                        id, Map.of("type", "text", "text", ""), Map.of("type", "text_delta", "text", text), "end_turn");
            case ModelOutput.ToolUse(String name, Map<String, Object> arguments) ->
                encodeBlock(
                        id,
                        Map.of("type", "tool_use", "id", "toolu_" + id, "name", name, "input", Map.of()),
                        Map.of(
                                "type",
                                "input_json_delta",
                                "partial_json",
                                JsonMapper.shared().writeValueAsString(arguments)),
                        "tool_use");
        };
    }

    private static List<Map<String, Object>> encodeBlock(
            String id, Map<String, Object> block, Map<String, Object> delta, String stopReason) {
        Map<String, Object> usage = Map.of("input_tokens", 1, "output_tokens", 1);
        Map<String, Object> message = Map.of(
                "id",
                "msg_" + id,
                "type",
                "message",
                "role",
                "assistant",
                "model",
                "scripted",
                "content",
                List.of(),
                "usage",
                usage);
        return List.of(
                Map.of("type", "message_start", "message", message),
                Map.of("type", "content_block_start", "index", 0, "content_block", block),
                Map.of("type", "content_block_delta", "index", 0, "delta", delta),
                Map.of("type", "content_block_stop", "index", 0),
                Map.of("type", "message_delta", "delta", Map.of("stop_reason", stopReason), "usage", usage),
                Map.of("type", "message_stop"));
    }
}
