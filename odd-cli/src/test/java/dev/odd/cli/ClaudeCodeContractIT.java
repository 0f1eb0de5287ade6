package dev.odd.cli;

import dev.odd.testkit.Step;
import dev.odd.testkit.contract.HostContract;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import tools.jackson.databind.JsonNode;

/** Plays Claude Code's side of the hooks and of MCP, as its documentation gives them. The MCP server is a real process. */
class ClaudeCodeContractIT extends HostContract {
    private final List<McpTestClient> servers = new ArrayList<>();

    @AfterEach
    void stopServers() {
        servers.forEach(McpTestClient::close);
    }

    @Override
    protected Host start(Path root) throws IOException {
        TestProject project = new TestProject(root);
        // As after /clear, the server's own session id is stale.
        McpTestClient server = McpTestClient.start(root, "stale");
        servers.add(server);
        project.sendHookEvent("SessionStart", Map.of("source", "startup"));
        return (message, model) -> {
            String modelInput =
                    message + getContext(project.sendHookEvent("UserPromptSubmit", Map.of("prompt", message)));
            while (true) {
                Step step = model.next(modelInput);
                if (!(step instanceof Step.Say say)) {
                    modelInput = runToolWithHooks(project, server, step);
                    continue;
                }
                JsonNode response = project.sendHookEvent("Stop", Map.of("last_assistant_message", say.message()));
                if (!response.has("decision")) {
                    return response.path("systemMessage").asString("");
                }
                modelInput = response.path("reason").asString();
            }
        };
    }

    private static String runToolWithHooks(TestProject project, McpTestClient server, Step step) throws IOException {
        Map<String, Object> event = new HashMap<>(describeCall(project.root(), step));
        event.put("tool_use_id", UUID.randomUUID().toString());
        JsonNode denial = project.sendHookEvent("PreToolUse", event).at("/hookSpecificOutput/permissionDecisionReason");
        if (!denial.isMissingNode()) {
            return denial.asString();
        }
        TestProject.Output output = runTool(project, server, step);
        if (output.status() == 0) {
            event.put("tool_response", Map.of("stdout", output.out()));
            return output.out() + getContext(project.sendHookEvent("PostToolUse", event));
        }
        event.put("error", "Exit code " + output.status() + "\n" + output.out());
        return output.out() + getContext(project.sendHookEvent("PostToolUseFailure", event));
    }

    private static Map<String, Object> describeCall(Path root, Step step) {
        return switch (step) {
            case Step.CallOdd call -> Map.of("tool_name", "mcp__odd__odd", "tool_input", call.arguments());
            case Step.Shell shell -> Map.of("tool_name", "Bash", "tool_input", Map.of("command", shell.command()));
            case Step.Write write ->
                Map.of(
                        "tool_name",
                        "Write",
                        "tool_input",
                        Map.of("file_path", root.resolve(write.path()).toString()));
            case Step.Read read ->
                Map.of(
                        "tool_name",
                        "Read",
                        "tool_input",
                        Map.of("file_path", root.resolve(read.path()).toString()));
            default -> throw new IllegalArgumentException("step is not a tool call: " + step);
        };
    }

    private static TestProject.Output runTool(TestProject project, McpTestClient server, Step step) throws IOException {
        return switch (step) {
            case Step.CallOdd call -> new TestProject.Output(0, server.callTool(call.arguments()), "");
            case Step.Shell shell -> project.runShell(shell.command());
            case Step.Write write -> {
                project.writeFile(write.path(), write.text());
                yield new TestProject.Output(0, "Written.", "");
            }
            case Step.Read read -> project.runShell("cat " + read.path());
            default -> throw new IllegalArgumentException("step is not a tool call: " + step);
        };
    }

    private static String getContext(JsonNode response) {
        return "\n" + response.at("/hookSpecificOutput/additionalContext").asString("");
    }
}
