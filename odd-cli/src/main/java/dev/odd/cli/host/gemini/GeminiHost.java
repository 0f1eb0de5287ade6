package dev.odd.cli.host.gemini;

import dev.odd.cli.context.Console;
import dev.odd.cli.host.HookInput;
import dev.odd.cli.host.HookReply;
import dev.odd.cli.host.Host;
import dev.odd.cli.host.HostEvent;
import dev.odd.cli.host.HostState;
import dev.odd.cli.host.Markup;
import dev.odd.cli.host.McpProfile;
import dev.odd.cli.json.JsonObject;
import dev.odd.cli.setup.HostSetup;
import dev.odd.session.ToolCall;
import dev.odd.session.TurnStart;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Gemini CLI. Every event is a command hook, and the instructions come from the server. */
public record GeminiHost(Console console) implements Host {
    static final String NAME = "gemini";

    private static final String RUNNING_WORKERS = "running-workers";

    @Override
    public String getName() {
        return NAME;
    }

    @Override
    public HostSetup getSetup() {
        return new GeminiSetup();
    }

    @Override
    public McpProfile getMcpProfile() {
        return new McpProfile("gemini-cli-mcp-client", Optional.empty(), Set.of("wait_for_previous"));
    }

    @Override
    public Optional<Path> findStartDirectory() {
        return console.findVariable("GEMINI_PROJECT_DIR").map(Path::of);
    }

    @Override
    public HookInput translate(JsonObject payload, HostState state) {
        return switch (payload.getString("hook_event_name")) {
            case "BeforeAgent" -> {
                state.clearTable(RUNNING_WORKERS);
                String message = Markup.removeElements(payload.getString("prompt"), "hook_context");
                yield new HookInput(Optional.empty(), List.of(new HostEvent.Prompt(new TurnStart(message, false))));
            }
            case "BeforeTool" -> translateStart(payload, state);
            case "AfterTool" -> translateEnd(payload, state);
            // The end of a background command starts no turn, so a turn never waits for one.
            case "AfterAgent" ->
                new HookInput(
                        Optional.empty(),
                        List.of(new HostEvent.Stop(payload.getString("prompt_response"), Optional.of(List.of()))));
            default -> new HookInput(Optional.empty(), List.of());
        };
    }

    @Override
    public Map<String, Object> formatReply(JsonObject payload, HookReply reply) {
        return reply.decision() == HookReply.Decision.DENY
                ? Map.of("decision", "deny", "reason", reply.text())
                : reply.toStandardOutput(payload.getString("hook_event_name"));
    }

    private HookInput translateStart(JsonObject payload, HostState state) {
        ToolEventTranslator tool = new ToolEventTranslator(payload);
        if (tool.isOddTool()) {
            Map<String, Object> arguments =
                    getMcpProfile().removeInjectedArguments(tool.getInput().members());
            return new HookInput(findWorker(state), List.of(new HostEvent.OddToolCall(arguments, "")));
        }
        Optional<ToolCall> call = tool.toCall();
        List<HostEvent> events =
                call.stream().<HostEvent>map(HostEvent.ToolStart::new).toList();
        if (call.isPresent() && call.get() instanceof ToolCall.Delegate launch) {
            state.getSlot(RUNNING_WORKERS, launch.id()).mark();
            return new HookInput(Optional.empty(), events);
        }
        return new HookInput(findWorker(state), events);
    }

    private static HookInput translateEnd(JsonObject payload, HostState state) {
        ToolEventTranslator tool = new ToolEventTranslator(payload);
        if (tool.isPlanApproval()) {
            return new HookInput(Optional.empty(), List.of(new HostEvent.PlanApproval()));
        }
        Optional<ToolCall> call = tool.toCall();
        List<HostEvent> events = call.stream()
                .<HostEvent>map(ended -> new HostEvent.ToolEnd(ended, tool.toResult(ended)))
                .toList();
        if (call.isPresent() && call.get() instanceof ToolCall.Delegate launch) {
            state.getSlot(RUNNING_WORKERS, launch.id()).remove();
            return new HookInput(Optional.empty(), events);
        }
        return new HookInput(findWorker(state), events);
    }

    /**
     * Only its position between the two events of {@code invoke_agent} marks a subagent's call. The calls of parallel
     * subagents can't be told apart, so they count as the main agent's.
     */
    private static Optional<String> findWorker(HostState state) {
        Set<String> running = state.listKeys(RUNNING_WORKERS);
        return running.size() == 1 ? running.stream().findFirst() : Optional.empty();
    }
}
