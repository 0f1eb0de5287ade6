package dev.odd.integration.hosts;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Gemini CLI with a prompt argument, on the Gemini API. */
record GeminiDriver() implements HostDriver {
    @Override
    public String getName() {
        return "gemini";
    }

    @Override
    public void configure(HostSandbox sandbox, String modelUrl) throws IOException {
        sandbox.setVariables(Map.of(
                "GEMINI_API_KEY", "unused", "GOOGLE_GEMINI_BASE_URL", modelUrl, "GEMINI_CLI_NO_RELAUNCH", "true"));
        sandbox.writeFile(sandbox.getHome().resolve(".gemini/settings.json"), """
                {"security": {"auth": {"selectedType": "gemini-api-key"}},
                 "general": {"enableAutoUpdate": false, "enableAutoUpdateNotification": false},
                 "privacy": {"usageStatisticsEnabled": false},
                 "telemetry": {"enabled": false}}""");
        sandbox.writeJson(
                sandbox.getHome().resolve(".gemini/trustedFolders.json"),
                Map.of(sandbox.getProject().toString(), "TRUST_FOLDER"));
    }

    @Override
    public List<String> createCommand(HostSandbox sandbox, String prompt) {
        return List.of(
                HostSandbox.MODULES.resolve(".bin/gemini").toString(),
                "--model",
                "gemini-2.5-pro",
                "--approval-mode",
                "yolo",
                "--prompt",
                prompt);
    }

    @Override
    public List<ModelOutput> translate(ModelAction action, Path project, boolean isSubagent) {
        return List.of(
                switch (action) {
                    case ModelAction.Say(String text)
                    when isSubagent ->
                        new ModelOutput.ToolUse("complete_task", Map.of("result", Map.of("response", text)));
                    case ModelAction.Say(String text) -> new ModelOutput.Text(text);
                    case ModelAction.Shell(String command) ->
                        new ModelOutput.ToolUse("run_shell_command", Map.of("command", command));
                    case ModelAction.Read(String path) ->
                        new ModelOutput.ToolUse("read_file", Map.of("file_path", path));
                    case ModelAction.Write(String path, String content) ->
                        new ModelOutput.ToolUse("write_file", Map.of("file_path", path, "content", content));
                    case ModelAction.CallOdd(Map<String, Object> arguments) ->
                        new ModelOutput.ToolUse("mcp_odd_odd", arguments);
                    case ModelAction.Delegate(String prompt) ->
                        new ModelOutput.ToolUse("invoke_agent", Map.of("agent_name", "generalist", "prompt", prompt));
                });
    }

    @Override
    public Stream<JsonNode> listUserContent(JsonNode request) {
        return request.path("contents")
                .valueStream()
                .filter(content -> content.path("role").asString("").equals("user"))
                .flatMap(content -> content.path("parts").valueStream())
                .map(part -> part.path("text"));
    }

    @Override
    public List<Map<String, Object>> encode(ModelOutput output, String id) {
        Map<String, Object> part = switch (output) {
            case ModelOutput.Text(String text) -> Map.of("text", text);
            case ModelOutput.ToolUse(String name, Map<String, Object> arguments) ->
                Map.of("functionCall", Map.of("name", name, "args", arguments));
        };
        Map<String, Object> candidate =
                Map.of("content", Map.of("role", "model", "parts", List.of(part)), "finishReason", "STOP");
        return List.of(Map.of(
                "candidates",
                List.of(candidate),
                "usageMetadata",
                Map.of("promptTokenCount", 1, "totalTokenCount", 2)));
    }
}
