package dev.odd.cli.host.claudecode;

import dev.odd.cli.context.Console;
import dev.odd.cli.host.HookInput;
import dev.odd.cli.host.HookReply;
import dev.odd.cli.host.Host;
import dev.odd.cli.host.HostEvent;
import dev.odd.cli.host.HostState;
import dev.odd.cli.host.McpProfile;
import dev.odd.cli.json.JsonObject;
import dev.odd.cli.setup.HostSetup;
import dev.odd.git.GitOdd;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Claude Code. Tool events go to the server, and the rest to command hooks. */
public record ClaudeCodeHost(Console console) implements Host {
    static final String NAME = "claude-code";

    @Override
    public String getName() {
        return NAME;
    }

    @Override
    public HostSetup getSetup() {
        return new ClaudeCodeSetup(console);
    }

    @Override
    public McpProfile getMcpProfile() {
        return new McpProfile(NAME, Optional.of("CLAUDE_CODE_SESSION_ID"), Set.of());
    }

    @Override
    public Optional<Path> findStartDirectory() {
        return console.findVariable("CLAUDE_PROJECT_DIR").map(Path::of);
    }

    /** Copilot CLI also runs these hooks, with payloads of another form. It has hooks of its own. */
    @Override
    public Optional<String> findSessionId(JsonObject payload) {
        boolean isCopilot = console.findVariable("COPILOT_PROJECT_DIR").isPresent()
                || (payload.hasMember("timestamp") && !payload.hasMember("session_root_dir"));
        return payload.findString("session_id").filter(_ -> !isCopilot);
    }

    /** The template turns every field into a string, and an absent one into an empty string. */
    @Override
    public JsonObject toPayload(JsonObject arguments, JsonObject metadata) {
        Map<String, Object> members = new HashMap<>(arguments.members());
        for (String name : List.of("tool_input", "tool_response")) {
            arguments
                    .findString(name)
                    .ifPresent(text ->
                            members.put(name, JsonObject.parseOrEmpty(text).members()));
        }
        arguments.findString("is_interrupt").ifPresent(text -> members.put("is_interrupt", Boolean.valueOf(text)));
        return new JsonObject(members);
    }

    @Override
    public HookInput translate(JsonObject payload, HostState state) {
        Optional<String> agentId = payload.findString("agent_id");
        List<HostEvent> events = switch (payload.getString("hook_event_name")) {
            case "SessionStart" -> hasInstructions(payload, state) ? List.of() : List.of(new HostEvent.ContextReset());
            case "UserPromptSubmit" ->
                new PromptTranslator(payload, state, new SlashCommands(listConfigDirectories(payload))).translate();
            case "PreToolUse" -> new ToolEventTranslator(payload, state).translateStart();
            case "PostToolUse", "PostToolUseFailure" -> new ToolEventTranslator(payload, state).translateEnd();
            case "SubagentStart" ->
                agentId.stream()
                        .<HostEvent>map(id -> new HostEvent.WorkerStart(id, ""))
                        .toList();
            // Compaction and prompt suggestions also end with this event, and have no agent type.
            case "SubagentStop" ->
                agentId.filter(_ -> !"".equals(payload.members().get("agent_type"))).stream()
                        .<HostEvent>map(id -> new HostEvent.WorkerEnd(id, payload.getString("last_assistant_message")))
                        .toList();
            case "Stop" ->
                List.of(new HostEvent.Stop(
                        payload.getString("last_assistant_message"), BackgroundTasks.findRunningCalls(payload)));
            default -> List.of();
        };
        return new HookInput(agentId, new DocumentEditTracker(payload, state).addEditEnd(events));
    }

    @Override
    public Map<String, Object> formatReply(JsonObject payload, HookReply reply) {
        String eventName = payload.getString("hook_event_name");
        if (eventName.equals("MessageDisplay")) {
            return openPrintedAnswer(payload)
                    .map(answer -> answer.formatDisplay(payload))
                    .orElse(Map.of());
        }
        if (eventName.equals("Stop")
                && console.findVariable("CLAUDE_CODE_ENTRYPOINT").equals(Optional.of("sdk-cli"))) {
            openPrintedAnswer(payload).ifPresent(answer -> answer.recordStop(payload, reply));
        }
        return reply.toStandardOutput(eventName);
    }

    private Optional<PrintedAnswer> openPrintedAnswer(JsonObject payload) {
        return GitOdd.findProject(findStartDirectory().orElse(console.workingDirectory()))
                .flatMap(project -> findSessionId(payload).map(id -> new PrintedAnswer(HostState.open(project, id))));
    }

    /** A fork has a new session id, and the context of its origin. */
    private static boolean hasInstructions(JsonObject payload, HostState state) {
        String source = payload.getString("source");
        return source.equals("fork") || state.hasInstructions(source);
    }

    private List<Path> listConfigDirectories(JsonObject payload) {
        Stream<Path> projects = Stream.concat(
                Stream.of("session_root_dir", "cwd")
                        .flatMap(name -> payload.findString(name).stream())
                        .map(Path::of),
                findStartDirectory().stream());
        return Stream.concat(
                        Stream.of(ClaudeCodeSetup.getUserDirectory(console)),
                        projects.map(project -> project.resolve(".claude")))
                .toList();
    }
}
