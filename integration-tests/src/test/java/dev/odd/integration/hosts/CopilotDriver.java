package dev.odd.integration.hosts;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Copilot CLI in offline mode, on the OpenAI Chat Completions API. */
record CopilotDriver() implements HostDriver {
    @Override
    public String getName() {
        return "copilot";
    }

    @Override
    public void configure(HostSandbox sandbox, String modelUrl) throws IOException {
        sandbox.setVariables(Map.of(
                "COPILOT_OFFLINE", "true",
                "COPILOT_AUTO_UPDATE", "false",
                "COPILOT_MODEL", "scripted",
                "COPILOT_PROVIDER_BASE_URL", modelUrl + "/v1",
                "COPILOT_PROVIDER_API_KEY", "unused"));
        sandbox.writeJson(
                sandbox.getHome().resolve(".copilot/config.json"),
                Map.of("trustedFolders", List.of(sandbox.getProject().toString())));
    }

    @Override
    public List<String> createCommand(HostSandbox sandbox, String prompt) {
        return List.of(HostSandbox.MODULES.resolve(".bin/copilot").toString(), "--allow-all-tools", "--prompt", prompt);
    }

    @Override
    public List<ModelOutput> translate(ModelAction action, Path project, boolean isSubagent) {
        return List.of(
                switch (action) {
                    case ModelAction.Say(String text) -> new ModelOutput.Text(text);
                    case ModelAction.Shell(String command) ->
                        new ModelOutput.ToolUse(
                                "bash", Map.of("command", command, "description", "Run", "initial_wait", 120));
                    case ModelAction.Read(String path) ->
                        new ModelOutput.ToolUse(
                                "view", Map.of("path", project.resolve(path).toString()));
                    case ModelAction.Write(String path, String content) ->
                        new ModelOutput.ToolUse(
                                "create", Map.of("path", project.resolve(path).toString(), "file_text", content));
                    case ModelAction.CallOdd(Map<String, Object> arguments) ->
                        new ModelOutput.ToolUse("odd-odd", arguments);
                    case ModelAction.Delegate(String prompt) ->
                        new ModelOutput.ToolUse(
                                "task",
                                Map.of(
                                        "agent_type",
                                        "general-purpose",
                                        "name",
                                        "work",
                                        "description",
                                        "Work",
                                        "mode",
                                        "sync",
                                        "prompt",
                                        prompt));
                });
    }

    @Override
    public Stream<JsonNode> listUserContent(JsonNode request) {
        return request.path("messages")
                .valueStream()
                .filter(message -> message.path("role").asString("").equals("user"));
    }

    @Override
    public List<Map<String, Object>> encode(ModelOutput output, String id) {
        Map<String, Object> choice = switch (output) {
            case ModelOutput.Text(String text) ->
                Map.of("index", 0, "finish_reason", "stop", "delta", Map.of("role", "assistant", "content", text));
            case ModelOutput.ToolUse(String name, Map<String, Object> arguments) -> {
                Map<String, Object> function =
                        Map.of("name", name, "arguments", JsonMapper.shared().writeValueAsString(arguments));
                Map<String, Object> call = Map.of("index", 0, "id", id, "type", "function", "function", function);
                yield Map.of(
                        "index",
                        0,
                        "finish_reason",
                        "tool_calls",
                        "delta",
                        Map.of("role", "assistant", "tool_calls", List.of(call)));
            }
        };
        return List.of(Map.of(
                "id",
                id,
                "object",
                "chat.completion.chunk",
                "created",
                1,
                "model",
                "scripted",
                "choices",
                List.of(choice)));
    }
}
