package dev.odd.cli.host.claudecode;

import dev.odd.cli.context.Console;
import dev.odd.cli.context.Launcher;
import dev.odd.cli.setup.ConfigFile;
import dev.odd.cli.setup.HookEntries;
import dev.odd.cli.setup.HostSetup;
import dev.odd.cli.setup.JsonConfigFile;
import dev.odd.cli.setup.JsonEntry;
import dev.odd.cli.setup.JsonTrees;
import dev.odd.cli.setup.LauncherPaths;
import dev.odd.cli.setup.ServerEntry;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Claude Code's settings: shared hooks and server, and a personal allow rule and status line. */
record ClaudeCodeSetup(Console console) implements HostSetup {
    static final String TOOL_NAME = "mcp__odd__odd";

    private static final String SETTINGS_PATH = ".claude/settings.json";
    private static final String LOCAL_SETTINGS_PATH = ".claude/settings.local.json";
    private static final String RUNNING_TOOLS = "Bash|PowerShell|Monitor|Agent|Task";
    private static final String WRITING_TOOLS = RUNNING_TOOLS + "|Write|Edit|MultiEdit|NotebookEdit";
    private static final String OTHER_MCP_TOOLS = "mcp__(?!(plugin_odd_)?odd__odd$).*";
    private static final List<String> TOOL_FIELDS = List.of(
            "hook_event_name",
            "session_id",
            "agent_id",
            "cwd",
            "permission_mode",
            "tool_name",
            "tool_use_id",
            "tool_input");
    private static final String STATUS_LINE_ARGUMENTS = " status --line";

    static Path getUserDirectory(Console console) {
        return console.findVariable("CLAUDE_CONFIG_DIR")
                .map(Path::of)
                .orElseGet(() -> console.getHomeDirectory().resolve(".claude"));
    }

    @Override
    public String getHooksPath() {
        return SETTINGS_PATH;
    }

    @Override
    public List<ConfigFile> listFiles(Path project, List<String> launcher) {
        String statusCommand = Launcher.formatCommandLine(launcher) + STATUS_LINE_ARGUMENTS;
        boolean hasStatusLine = Stream.of(
                        project.resolve(SETTINGS_PATH),
                        getUserDirectory(console).resolve("settings.json"))
                .anyMatch(file -> JsonConfigFile.readOrEmpty(file).hasNonNull("statusLine"));
        return List.of(
                new JsonConfigFile(SETTINGS_PATH, ConfigFile.Scope.SHARED, List.of(createHooks(launcher))),
                ServerEntry.createSharedFile(launcher),
                new JsonConfigFile(
                        LOCAL_SETTINGS_PATH,
                        ConfigFile.Scope.PERSONAL,
                        List.of(new AllowRule(), new StatusLine(statusCommand, hasStatusLine))));
    }

    @Override
    public boolean providesInstructions(Path project) {
        Stream<Path> pluginHooks =
                console.findVariable("CLAUDE_PLUGIN_ROOT").map(root -> Path.of(root, "hooks/hooks.json")).stream();
        return Stream.concat(
                        Stream.of(
                                project.resolve(SETTINGS_PATH),
                                project.resolve(LOCAL_SETTINGS_PATH),
                                getUserDirectory(console).resolve("settings.json")),
                        pluginHooks)
                .anyMatch(file -> HookEntries.isInstalled(file, ClaudeCodeHost.NAME));
    }

    @Override
    public String describeTrustStep() {
        return "Start `claude` here, trust the directory, and approve the odd server.";
    }

    private static HookEntries createHooks(List<String> launcher) {
        HookEntries hooks = HookEntries.createForServer(launcher, ClaudeCodeHost.NAME, "prompt_id");
        hooks.addGroup("PreToolUse", "^(" + WRITING_TOOLS + "|AskUserQuestion|mcp__.*)$", List.of(createToolHandler()));
        hooks.addGroup(
                "PostToolUse",
                "^(" + RUNNING_TOOLS + "|AskUserQuestion|ExitPlanMode|" + OTHER_MCP_TOOLS + ")$",
                List.of(createToolHandler("tool_response")));
        hooks.addGroup(
                "PostToolUseFailure",
                "^(" + WRITING_TOOLS + "|" + OTHER_MCP_TOOLS + ")$",
                List.of(createToolHandler("error", "is_interrupt")));
        hooks.addGroup(
                "MessageDisplay",
                List.of(HookEntries.createServerCall(List.of("hook_event_name", "session_id", "prompt_id", "delta"))));
        return hooks;
    }

    private static Map<String, Object> createToolHandler(String... resultFields) {
        return HookEntries.createServerCall(
                Stream.concat(TOOL_FIELDS.stream(), Stream.of(resultFields)).toList());
    }

    private record AllowRule() implements JsonEntry {
        @Override
        public String getDescription() {
            return "the allow rule for the odd tool";
        }

        @Override
        public void install(ObjectNode root) {
            ArrayNode rules = JsonTrees.getOrAddArray(JsonTrees.getOrAddObject(root, "permissions"), "allow");
            if (rules.valueStream().noneMatch(AllowRule::isOddRule)) {
                rules.add(TOOL_NAME);
            }
        }

        @Override
        public void uninstall(ObjectNode root) {
            JsonTrees.removeAndPrune(root, List.of("permissions", "allow"), AllowRule::isOddRule);
        }

        private static boolean isOddRule(JsonNode rule) {
            return rule.asString("").equals(TOOL_NAME);
        }
    }

    /** {@code isOverriding} says whether other settings have a status line, which this one would hide. */
    private record StatusLine(String command, boolean isOverriding) implements JsonEntry {
        @Override
        public String getDescription() {
            return "the status line";
        }

        @Override
        public void install(ObjectNode root) {
            if (isOverriding) {
                uninstall(root);
            } else if (!root.hasNonNull("statusLine") || isInstalled(root)) {
                JsonTrees.getOrAddObject(root, "statusLine")
                        .put("type", "command")
                        .put("command", command);
            }
        }

        @Override
        public void uninstall(ObjectNode root) {
            if (isInstalled(root)) {
                root.remove("statusLine");
            }
        }

        /** A command that combines ODD's label with other output is the user's. */
        private boolean isInstalled(ObjectNode root) {
            String installed = root.at("/statusLine/command").asString("");
            return installed.equals(command)
                    || (installed.endsWith(STATUS_LINE_ARGUMENTS)
                            && LauncherPaths.isLauncherCommand(
                                    installed.substring(0, installed.length() - STATUS_LINE_ARGUMENTS.length())));
        }
    }
}
