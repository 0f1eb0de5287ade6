package dev.odd.integration.hosts;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ClaudeCodeIT extends HostStories {
    ClaudeCodeIT() {
        super(new ClaudeCodeDriver());
    }

    @Test
    void slowServerMissesNoEvent() throws IOException {
        Map<String, Object> server =
                Map.of("command", "sh", "args", List.of("-c", "sleep 8; exec \"$0\" mcp", HostSandbox.LAUNCHER));
        sandbox.writeJson(sandbox.getProject().resolve(".mcp.json"), Map.of("mcpServers", Map.of("odd", server)));
        runTurn(FEATURE_PROMPT, CREATE, START, WRITE_TEST, RUN_TESTS, WRITE_SOURCE, RUN_TESTS, DONE, CLOSE);
        assertThat(sandbox.readFile(DOCUMENT_PATH)).containsSubsequence("[x] T1", "RED", "GREEN");
    }

    @Test
    void declinedServerIsReportedAndChangeNeedsRiskLine() throws IOException {
        sandbox.writeJson(
                sandbox.getProject().resolve(".claude/settings.local.json"),
                Map.of("disabledMcpjsonServers", List.of("odd")));
        String output = runScript(
                createCommand(
                        "Add a coupon helper", "--output-format", "stream-json", "--verbose", "--include-hook-events"),
                WRITE_SOURCE,
                new ModelAction.Say("Added the helper."),
                CLOSE);
        assertThat(output).contains("no Risk line", "The odd server was not connected");
    }

    @Test
    void pluginRecordsRedAndGreen() throws IOException {
        sandbox.runCommand(HostSandbox.LAUNCHER, "uninstall", "claude-code");
        ModelAction[] actions = {CREATE, START, WRITE_TEST, RUN_TESTS, WRITE_SOURCE, RUN_TESTS, DONE, CLOSE};
        model.close();
        model = new ScriptedModelServer(new ClaudeCodeDriver("mcp__plugin_odd_odd__odd"), sandbox.getProject());
        driver.configure(sandbox, model.getUrl());
        runScript(createPluginCommand(FEATURE_PROMPT), actions);
        assertThat(model.getContext(false)).containsOnlyOnce("seven steps").contains("odd:verifier");
        assertThat(sandbox.readFile(DOCUMENT_PATH)).containsSubsequence("[x] T1", "RED", "GREEN");
    }

    @Test
    void pluginFlowCommandSwitchesOddOff() throws IOException {
        sandbox.runCommand(HostSandbox.LAUNCHER, "uninstall", "claude-code");
        sandbox.runCommand(createPluginCommand("/odd:flow odd off"));
        assertThat(sandbox.readFile("odd.toml")).contains("enabled = false");
        assertThat(model.listRequests(false)).isEmpty();
    }

    private List<String> createPluginCommand(String prompt) {
        return createCommand(
                prompt,
                "--plugin-dir",
                HostSandbox.ROOT.resolve("claude-plugin").toString(),
                "--allowedTools=mcp__plugin_odd_odd__odd");
    }

    private List<String> createCommand(String prompt, String... options) {
        return Stream.concat(driver.createCommand(sandbox, prompt).stream(), Stream.of(options))
                .toList();
    }
}
