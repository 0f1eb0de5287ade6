package dev.odd.cli.host.gemini;

import dev.odd.cli.setup.ConfigFile;
import dev.odd.cli.setup.HookEntries;
import dev.odd.cli.setup.HostSetup;
import dev.odd.cli.setup.JsonConfigFile;
import dev.odd.cli.setup.ServerEntry;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Gemini CLI's {@code .gemini/settings.json}. */
record GeminiSetup() implements HostSetup {
    private static final String SETTINGS_PATH = ".gemini/settings.json";
    private static final String WRITING_TOOLS = "run_shell_command|write_file|replace|invoke_agent";

    @Override
    public String getHooksPath() {
        return SETTINGS_PATH;
    }

    @Override
    public List<ConfigFile> listFiles(Path project, List<String> launcher) {
        Map<String, Object> command = HookEntries.createCommand(launcher, GeminiHost.NAME);
        command.put("timeout", HookEntries.TIMEOUT.toMillis());
        HookEntries hooks = new HookEntries(GeminiHost.NAME);
        hooks.addGroup("BeforeAgent", List.of(command));
        hooks.addGroup("BeforeTool", "^(" + WRITING_TOOLS + "|mcp_.*)$", List.of(command));
        hooks.addGroup(
                "AfterTool", "^(" + WRITING_TOOLS + "|ask_user|exit_plan_mode|mcp_(?!odd_odd$).*)$", List.of(command));
        hooks.addGroup("AfterAgent", List.of(command));
        return List.of(new JsonConfigFile(
                SETTINGS_PATH,
                ConfigFile.Scope.SHARED,
                List.of(hooks, new ServerEntry(launcher, Map.of("trust", true)))));
    }

    /** A compaction drops what hooks have added and fires no event, but keeps a server's instructions. */
    @Override
    public boolean providesInstructions(Path project) {
        return false;
    }

    @Override
    public String describeTrustStep() {
        return "Start `gemini` here, and trust the directory.";
    }
}
