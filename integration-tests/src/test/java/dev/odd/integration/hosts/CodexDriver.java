package dev.odd.integration.hosts;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** {@code codex exec} in its sandbox, on the OpenAI Responses API. The model calls tools from JavaScript. */
record CodexDriver() implements HostDriver {
    private static final String PROGRAM =
            HostSandbox.MODULES.resolve(".bin/codex").toString();
    private static final String SCRIPT_TOOL = "exec";
    private static final int YIELD_MILLIS = 120_000;

    @Override
    public String getName() {
        return "codex";
    }

    @Override
    public void configure(HostSandbox sandbox, String modelUrl) throws IOException {
        sandbox.setVariables(Map.of("SCRIPTED_API_KEY", "unused"));
        Path file = sandbox.getHome().resolve(".codex/config.toml");
        String config = """
                model = "gpt-6.2-sol"
                model_provider = "scripted"
                check_for_update_on_startup = false
                analytics.enabled = false
                features = { plugins = false, apps = false }
                model_providers.scripted = { name = "scripted", base_url = "%s/v1", env_key = "SCRIPTED_API_KEY", wire_api = "responses" }
                projects."%s".trust_level = "trusted"
                """.formatted(modelUrl, sandbox.getProject());
        sandbox.writeFile(file, config);
        sandbox.writeFile(
                file,
                config
                        + listHooks(sandbox)
                                .valueStream()
                                .map(hook -> "hooks.state." + hook.path("key") + ".trusted_hash = "
                                        + hook.path("currentHash") + "\n")
                                .collect(Collectors.joining()));
    }

    @Override
    public List<String> createCommand(HostSandbox sandbox, String prompt) {
        return List.of(PROGRAM, "exec", "--sandbox", "workspace-write", prompt);
    }

    @Override
    public List<ModelOutput> translate(ModelAction action, Path project, boolean isSubagent) {
        return switch (action) {
            case ModelAction.Say(String text) -> List.of(new ModelOutput.Text(text));
            case ModelAction.Shell(String command) ->
                callFromScript("exec_command", Map.of("cmd", command, "login", false, "yield_time_ms", YIELD_MILLIS));
            case ModelAction.Read(String path) -> translate(new ModelAction.Shell("cat " + path), project, isSubagent);
            case ModelAction.Write(String path, String content) ->
                callFromScript(
                        "apply_patch",
                        "*** Begin Patch\n*** Add File: " + path + "\n" + content.replaceAll("(?m)^", "+")
                                + "*** End Patch");
            case ModelAction.CallOdd(Map<String, Object> arguments) -> callFromScript("mcp__odd__odd", arguments);
            case ModelAction.Delegate(String prompt) ->
                List.of(
                        new ModelOutput.ToolUse(
                                "spawn_agent", Map.of("task_name", "work", "message", prompt, "fork_turns", "none")),
                        new ModelOutput.ToolUse("wait_agent", Map.of("timeout_ms", YIELD_MILLIS)));
        };
    }

    @Override
    public Stream<JsonNode> listUserContent(JsonNode request) {
        return request.path("input")
                .valueStream()
                .filter(item -> item.path("role").asString("").equals("user")
                        || item.path("type").asString("").equals("agent_message"));
    }

    @Override
    public boolean offersTools(JsonNode request) {
        return request.findValues("tools").stream().anyMatch(tools -> !tools.isEmpty());
    }

    @Override
    public List<Map<String, Object>> encode(ModelOutput output, String id) {
        Map<String, Object> item = switch (output) {
            case ModelOutput.Text(String text) ->
                Map.of(
                        "type",
                        "message",
                        "id",
                        id,
                        "role",
                        "assistant",
                        "content",
                        List.of(Map.of("type", "output_text", "text", text)));
            case ModelOutput.ToolUse(String name, Map<String, Object> arguments)
            when name.equals(SCRIPT_TOOL) ->
                Map.of(
                        "type",
                        "custom_tool_call",
                        "call_id",
                        id,
                        "name",
                        name,
                        "input",
                        String.valueOf(arguments.get("source")));
            case ModelOutput.ToolUse(String name, Map<String, Object> arguments) ->
                Map.of(
                        "type",
                        "function_call",
                        "call_id",
                        id,
                        "namespace",
                        "collaboration",
                        "name",
                        name,
                        "arguments",
                        JsonMapper.shared().writeValueAsString(arguments));
        };
        Map<String, Object> response =
                Map.of("id", id, "usage", Map.of("input_tokens", 1, "output_tokens", 1, "total_tokens", 2));
        return List.of(
                Map.of("type", "response.created", "response", response),
                Map.of("type", "response.output_item.done", "item", item),
                Map.of("type", "response.completed", "response", response));
    }

    private static List<ModelOutput> callFromScript(String toolName, Object arguments) {
        String source = "// @exec: {\"yield_time_ms\": %d}\ntext(await tools.%s(%s))"
                .formatted(YIELD_MILLIS, toolName, JsonMapper.shared().writeValueAsString(arguments));
        return List.of(new ModelOutput.ToolUse(SCRIPT_TOOL, Map.of("source", source)));
    }

    /** Asks the app server for each hook's key and hash, which is what the user's review in /hooks stores. */
    private static JsonNode listHooks(HostSandbox sandbox) throws IOException {
        Process server = sandbox.createProcess(List.of(PROGRAM, "app-server"))
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            sendRequest(server, "initialize", Map.of("clientInfo", Map.of("name", "test", "version", "1")));
            return sendRequest(
                            server,
                            "hooks/list",
                            Map.of("cwds", List.of(sandbox.getProject().toString())))
                    .at("/result/data/0/hooks");
        } finally {
            HostSandbox.stopProcess(server);
        }
    }

    private static JsonNode sendRequest(Process server, String method, Map<String, Object> params) throws IOException {
        Writer writer = server.outputWriter(UTF_8);
        writer.write(JsonMapper.shared().writeValueAsString(Map.of("id", method, "method", method, "params", params))
                + "\n");
        writer.flush();
        return server.inputReader(UTF_8)
                .lines()
                .map(JsonMapper.shared()::readTree)
                .filter(message -> message.path("id").asString("").equals(method))
                .findFirst()
                .orElseThrow();
    }
}
