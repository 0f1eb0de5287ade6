package dev.odd.cli.host.codex;

import dev.odd.cli.context.Console;
import dev.odd.cli.setup.ConfigFile;
import dev.odd.cli.setup.HookEntries;
import dev.odd.cli.setup.HostSetup;
import dev.odd.cli.setup.InvalidConfigException;
import dev.odd.cli.setup.JsonConfigFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Codex's project configuration: {@code .codex/hooks.json} and {@code .codex/config.toml}. */
record CodexSetup(Console console) implements HostSetup {
    private static final String HOOKS_PATH = ".codex/hooks.json";
    private static final String TOOLS = "^(Bash|apply_patch|request_user_input|.*spawn_agent|mcp__.*)$";
    private static final List<String> TOOL_FIELDS =
            List.of("hook_event_name", "session_id", "cwd", "tool_name", "tool_use_id", "tool_input");

    @Override
    public String getHooksPath() {
        return HOOKS_PATH;
    }

    @Override
    public List<ConfigFile> listFiles(Path project, List<String> launcher) {
        HookEntries hooks = HookEntries.createForServer(launcher, CodexHost.NAME, "turn_id");
        hooks.addGroup("PreToolUse", TOOLS, List.of(HookEntries.createServerCall(TOOL_FIELDS)));
        hooks.addGroup(
                "PostToolUse",
                TOOLS,
                List.of(HookEntries.createServerCall(
                        Stream.concat(TOOL_FIELDS.stream(), Stream.of("tool_response", "transcript_path"))
                                .toList())));
        return List.of(
                new JsonConfigFile(HOOKS_PATH, ConfigFile.Scope.SHARED, List.of(hooks)), new ServerTable(launcher));
    }

    @Override
    public boolean providesInstructions(Path project) {
        return HookEntries.isInstalled(project.resolve(HOOKS_PATH), CodexHost.NAME) && !lacksTrust(project);
    }

    /** Codex skips an untrusted hook with no warning. It keys the trust of each by the path of its file. */
    @Override
    public boolean lacksTrust(Path project) {
        Path userDirectory = console.findVariable("CODEX_HOME")
                .map(Path::of)
                .orElseGet(() -> console.getHomeDirectory().resolve(".codex"));
        try {
            return ServerTable.parse(Files.readString(userDirectory.resolve("config.toml")))
                    .at("/hooks/state")
                    .propertyNames()
                    .stream()
                    .noneMatch(key -> key.startsWith(project.resolve(HOOKS_PATH).toString()));
        } catch (IOException | InvalidConfigException _) {
            return true;
        }
    }

    @Override
    public String describeTrustStep() {
        return "Start `codex` here, trust the project, and trust ODD's hooks in /hooks. Until then Codex skips them silently.";
    }
}
