package dev.odd.cli.host.copilot;

import dev.odd.cli.context.Launcher;
import dev.odd.cli.setup.ConfigFile;
import dev.odd.cli.setup.HookEntries;
import dev.odd.cli.setup.HostSetup;
import dev.odd.cli.setup.JsonConfigFile;
import dev.odd.cli.setup.JsonEntry;
import dev.odd.cli.setup.ServerEntry;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.node.ObjectNode;

/** Copilot CLI's {@code .github/hooks/odd.json}, and the {@code .mcp.json} that it shares with Claude Code. */
record CopilotSetup() implements HostSetup {
    private static final String HOOKS_PATH = ".github/hooks/odd.json";
    private static final String WRITING_TOOLS = "bash|powershell|edit|create|str_replace_editor|apply_patch|task|.+-.+";

    @Override
    public String getHooksPath() {
        return HOOKS_PATH;
    }

    @Override
    public List<ConfigFile> listFiles(Path project, List<String> launcher) {
        // A failing preToolUse hook denies the call, so a missing launcher would block every tool.
        String command = Launcher.formatCommandLine(launcher, "hook", CopilotHost.NAME) + " || true";
        HookEntries hooks = new HookEntries(CopilotHost.NAME);
        for (String event : List.of("sessionStart", "userPromptSubmitted", "subagentStop", "preCompact", "agentStop")) {
            hooks.addHandler(event, createHandler(command, Optional.empty()));
        }
        hooks.addHandler("preToolUse", createHandler(command, Optional.of(WRITING_TOOLS)));
        hooks.addHandler(
                "postToolUse",
                createHandler(
                        command,
                        Optional.of(WRITING_TOOLS + "|(read|write)_(bash|powershell)|ask_user|exit_plan_mode")));
        hooks.addHandler("postToolUseFailure", createHandler(command, Optional.empty()));
        return List.of(
                new JsonConfigFile(HOOKS_PATH, ConfigFile.Scope.SHARED, List.of(hooks, new FormatVersion())),
                ServerEntry.createSharedFile(launcher));
    }

    @Override
    public boolean providesInstructions(Path project) {
        return HookEntries.isInstalled(project.resolve(HOOKS_PATH), CopilotHost.NAME);
    }

    @Override
    public String describeTrustStep() {
        return "Start `copilot --allow-tool=odd` here, and trust the directory. Until then Copilot CLI skips the hooks silently.";
    }

    private static Map<String, Object> createHandler(String command, Optional<String> matcher) {
        Map<String, Object> handler = new LinkedHashMap<>();
        handler.put("type", "command");
        matcher.ifPresent(pattern -> handler.put("matcher", pattern));
        handler.put("bash", command);
        handler.put("timeoutSec", HookEntries.TIMEOUT.toSeconds());
        return handler;
    }

    private record FormatVersion() implements JsonEntry {
        @Override
        public String getDescription() {
            return "the format version";
        }

        @Override
        public void install(ObjectNode root) {
            root.put("version", 1);
        }

        @Override
        public void uninstall(ObjectNode root) {
            if (!root.has("hooks")) {
                root.remove("version");
            }
        }
    }
}
