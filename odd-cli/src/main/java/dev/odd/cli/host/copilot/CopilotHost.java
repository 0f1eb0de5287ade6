package dev.odd.cli.host.copilot;

import dev.odd.cli.context.Console;
import dev.odd.cli.host.HookInput;
import dev.odd.cli.host.HookReply;
import dev.odd.cli.host.Host;
import dev.odd.cli.host.HostEvent;
import dev.odd.cli.host.HostFiles;
import dev.odd.cli.host.HostState;
import dev.odd.cli.host.Markup;
import dev.odd.cli.host.McpProfile;
import dev.odd.cli.json.JsonObject;
import dev.odd.cli.setup.HostSetup;
import dev.odd.git.GitOdd;
import dev.odd.session.TurnStart;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Copilot CLI. Every event is a command hook. A payload has no event name, so its fields identify it. */
public record CopilotHost(Console console) implements Host {
    static final String NAME = "copilot";

    private static final Duration TRANSCRIPT_TIMEOUT = Duration.ofSeconds(5);
    private static final String ROOT_SESSION = "root-session";
    private static final String LOST_CONTEXT = "lost-context";

    @Override
    public String getName() {
        return NAME;
    }

    @Override
    public HostSetup getSetup() {
        return new CopilotSetup();
    }

    @Override
    public McpProfile getMcpProfile() {
        return new McpProfile("copilot-cli", Optional.of("COPILOT_AGENT_SESSION_ID"), Set.of());
    }

    @Override
    public Optional<Path> findStartDirectory() {
        return console.findVariable("COPILOT_PROJECT_DIR").map(Path::of);
    }

    /** A subagent has a session id of its own, and its parent may be a subagent too. */
    @Override
    public Optional<String> findSessionId(JsonObject payload) {
        return payload.findString("parentAgentId")
                .map(parentId -> GitOdd.findProject(findStartDirectory().orElse(console.workingDirectory()))
                        .flatMap(project -> HostState.open(project, parentId)
                                .getSlot(ROOT_SESSION)
                                .find())
                        .orElse(parentId))
                .or(() -> payload.findString("sessionId"));
    }

    @Override
    public HookInput translate(JsonObject payload, HostState state) {
        Optional<String> agentId = payload.findString("agentId");
        return new HookInput(
                agentId,
                agentId.map(id -> translateWorkerEvent(payload, state, id))
                        .orElseGet(() -> translateMainEvent(payload, state)));
    }

    @Override
    public Map<String, Object> formatReply(JsonObject payload, HookReply reply) {
        Map<String, Object> output = new HashMap<>();
        if (reply.decision() == HookReply.Decision.DENY) {
            output.putAll(Map.of("permissionDecision", "deny", "permissionDecisionReason", reply.text()));
        } else if (reply.decision() == HookReply.Decision.BLOCK) {
            output.putAll(Map.of("decision", "block", "reason", reply.text()));
        } else if (!reply.text().isEmpty()) {
            output.put("additionalContext", reply.text());
        }
        if (!reply.userMessage().isEmpty()) {
            output.put("systemMessage", reply.userMessage());
        }
        return output;
    }

    private static List<HostEvent> translateWorkerEvent(JsonObject payload, HostState state, String agentId) {
        if (payload.hasMember("toolName")) {
            return new ToolEventTranslator(payload, state).translate();
        }
        if (payload.hasMember("prompt")) {
            state.forSession(agentId).getSlot(ROOT_SESSION).set(state.getSessionId());
            return List.of(new HostEvent.WorkerStart(agentId, payload.getString("prompt")));
        }
        return payload.hasMember("response")
                ? List.of(new HostEvent.WorkerEnd(agentId, payload.getString("response")))
                : List.of();
    }

    private static List<HostEvent> translateMainEvent(JsonObject payload, HostState state) {
        if (payload.hasMember("toolName")) {
            ToolEventTranslator tool = new ToolEventTranslator(payload, state);
            return tool.isEnd() ? appendLostContext(tool.translate(), state) : tool.translate();
        }
        if (payload.hasMember("prompt")) {
            String message = Markup.removeElements(payload.getString("prompt"), "system_notification");
            return appendLostContext(
                    message.isEmpty() ? List.of() : List.of(new HostEvent.Prompt(new TurnStart(message, false))),
                    state);
        }
        if (payload.hasMember("stopReason")) {
            return List.of(new HostEvent.Stop(readFinalMessage(payload.getString("transcriptPath")), Optional.empty()));
        }
        if (payload.hasMember("trigger")) {
            state.getSlot(LOST_CONTEXT).mark();
            return List.of();
        }
        return payload.hasMember("source") && !state.hasInstructions(payload.getString("source"))
                ? List.of(new HostEvent.ContextReset())
                : List.of();
    }

    /** No event follows a compaction, so the next one that can add context restores it. */
    private static List<HostEvent> appendLostContext(List<HostEvent> events, HostState state) {
        return state.getSlot(LOST_CONTEXT).remove().isPresent()
                ? Stream.concat(events.stream(), Stream.of(new HostEvent.ContextReset()))
                        .toList()
                : events;
    }

    /** The transcript is current once its last message of the main agent is an answer that calls no tool. */
    private static String readFinalMessage(String path) {
        return HostFiles.awaitEntry(
                        path,
                        TRANSCRIPT_TIMEOUT,
                        () -> HostFiles.findLastEntry(path, ".message\"", CopilotHost::isMainMessage)
                                .filter(entry -> entry.getString("type").equals("assistant.message"))
                                .map(entry -> entry.getObject("data"))
                                .filter(data -> data.getObjects("toolRequests").isEmpty()))
                .map(data -> data.getString("content"))
                .orElse("");
    }

    private static boolean isMainMessage(JsonObject entry) {
        return Set.of("assistant.message", "user.message").contains(entry.getString("type"))
                && !entry.hasMember("agentId")
                && !entry.getObject("data").hasMember("parentToolCallId");
    }
}
