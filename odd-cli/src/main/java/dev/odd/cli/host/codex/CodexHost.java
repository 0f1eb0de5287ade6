package dev.odd.cli.host.codex;

import dev.odd.cli.context.Console;
import dev.odd.cli.host.HookInput;
import dev.odd.cli.host.HookReply;
import dev.odd.cli.host.Host;
import dev.odd.cli.host.HostEvent;
import dev.odd.cli.host.HostState;
import dev.odd.cli.host.McpProfile;
import dev.odd.cli.json.JsonObject;
import dev.odd.cli.setup.HostSetup;
import dev.odd.session.ToolCall;
import dev.odd.session.ToolResult;
import dev.odd.session.TurnStart;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Codex. Tool events go to the server, and the rest to command hooks. */
public record CodexHost(Console console) implements Host {
    static final String NAME = "codex";

    private static final String LAUNCHES = "launches";
    private static final String STOPPED_WORKERS = "stopped-workers";

    @Override
    public String getName() {
        return NAME;
    }

    @Override
    public HostSetup getSetup() {
        return new CodexSetup(console);
    }

    @Override
    public McpProfile getMcpProfile() {
        return new McpProfile("codex-mcp-client", Optional.of("CODEX_SESSION_ID"), Set.of());
    }

    @Override
    public Optional<Path> findStartDirectory() {
        return Optional.empty();
    }

    /** The sandbox makes the git directory read-only. */
    @Override
    public boolean canRecordRuns() {
        return false;
    }

    /** A template can't name {@code agent_id}, which only some events have. A subagent's thread id is its agent id. */
    @Override
    public JsonObject toPayload(JsonObject arguments, JsonObject metadata) {
        Map<String, Object> members = new HashMap<>(arguments.members());
        metadata.findString("threadId")
                .filter(threadId -> !threadId.equals(arguments.getString("session_id")))
                .ifPresent(threadId -> members.put("agent_id", threadId));
        return new JsonObject(members);
    }

    @Override
    public HookInput translate(JsonObject payload, HostState state) {
        Optional<String> agentId = payload.findString("agent_id");
        String prompt = payload.getString("prompt");
        String finalMessage = payload.getString("last_assistant_message");
        List<HostEvent> events = switch (payload.getString("hook_event_name")) {
            case "SessionStart" ->
                state.hasInstructions(payload.getString("source")) ? List.of() : List.of(new HostEvent.ContextReset());
            case "UserPromptSubmit" ->
                agentId.isPresent()
                        ? List.of(new HostEvent.WorkerStart(agentId.get(), prompt))
                        : List.of(new HostEvent.Prompt(new TurnStart(prompt, false, payload.getString("turn_id"))));
            case "PreToolUse" -> new ToolEventTranslator(payload).translateStart();
            case "PostToolUse" -> endToolCall(payload, state);
            case "SubagentStart" ->
                agentId.stream()
                        .<HostEvent>map(id -> new HostEvent.WorkerStart(id, ""))
                        .toList();
            case "SubagentStop" -> {
                agentId.ifPresent(id -> state.getSlot(STOPPED_WORKERS, id).mark());
                yield agentId.stream()
                        .<HostEvent>map(id -> new HostEvent.WorkerEnd(id, finalMessage))
                        .toList();
            }
            case "Stop" -> endTurn(finalMessage, state);
            default -> List.of();
        };
        return new HookInput(agentId, events);
    }

    @Override
    public Map<String, Object> formatReply(JsonObject payload, HookReply reply) {
        return reply.toStandardOutput(payload.getString("hook_event_name"));
    }

    private static List<HostEvent> endToolCall(JsonObject payload, HostState state) {
        List<HostEvent> events = new ToolEventTranslator(payload).translateEnd();
        for (HostEvent event : events) {
            if (event instanceof HostEvent.ToolEnd(ToolCall.Delegate launch, ToolResult _)) {
                state.getSlot(LAUNCHES, launch.id()).mark();
            }
        }
        return events;
    }

    /** Some models' subagents can't be joined to their launch calls, but the two counts show when all have ended. */
    private static List<HostEvent> endTurn(String finalMessage, HostState state) {
        boolean areWorkersStopped = state.listKeys(STOPPED_WORKERS).size()
                >= state.listKeys(LAUNCHES).size();
        return List.of(new HostEvent.Stop(finalMessage, areWorkersStopped ? Optional.of(List.of()) : Optional.empty()));
    }
}
