package dev.odd.cli.host;

import dev.odd.cli.context.Console;
import dev.odd.cli.context.Launcher;
import dev.odd.cli.json.JsonObject;
import dev.odd.session.ToolCall;
import dev.odd.session.ToolResult;
import java.util.Optional;

/**
 * Notices from the command hooks when the server misses tool events, because it is slow to start, declined or dead.
 * The turn is then tracked as one call, so that its change is still seen, and the user is told at its end.
 */
final class ServerMonitor {
    private final HostState.Slot lastPrompt;
    private final HostState.Slot lastServerPrompt;
    private final HostState.Slot serverProcessId;
    private final HostState.Slot turnCall;
    private final Console console;

    ServerMonitor(HostState state, Console console) {
        this.lastPrompt = state.getSlot("server", "last-prompt");
        this.lastServerPrompt = state.getSlot("server", "last-received-prompt");
        this.serverProcessId = state.getSlot("server", "process");
        this.turnCall = state.getSlot("turn-call");
        this.console = console;
    }

    /** Records a prompt of the main agent. The server's copy has no event name. */
    void recordPrompt(JsonObject payload, HookHandler.Transport transport) {
        if (payload.findString("agent_id").isPresent()) {
            return;
        }
        String turnId = payload.findString("prompt_id").orElse(payload.getString("turn_id"));
        String eventName = payload.getString("hook_event_name");
        if (transport == HookHandler.Transport.SERVER && eventName.isEmpty()) {
            serverProcessId.set(Long.toString(ProcessHandle.current().pid()));
            lastServerPrompt.set(turnId);
        } else if (transport == HookHandler.Transport.COMMAND_WITH_SERVER && eventName.equals("UserPromptSubmit")) {
            lastPrompt.set(turnId);
        }
    }

    /** Dispatches an event of the main agent. Any such event ends the call that stood in for the missed ones. */
    HookReply dispatch(HostEvent event, EventDispatcher dispatcher) {
        if (turnCall.remove().isPresent()) {
            dispatcher.dispatch(new HostEvent.ToolEnd(ToolCall.other(), ToolResult.succeeded("")));
        }
        HookReply reply = dispatcher.dispatch(event);
        boolean isStop = event instanceof HostEvent.Stop;
        boolean isFromServer = event instanceof HostEvent.ToolStart
                || event instanceof HostEvent.ToolEnd
                || event instanceof HostEvent.OddToolCall;
        if (isFromServer || event instanceof HostEvent.FlowCommand || isServerReceiving()) {
            return reply;
        }
        if (isStop && reply.decision() != HookReply.Decision.BLOCK) {
            return reply.merge(dispatcher.dispatch(createWarning()));
        }
        turnCall.mark();
        dispatcher.dispatch(new HostEvent.ToolStart(ToolCall.other()));
        return reply;
    }

    /** Before the first prompt, there is nothing to miss. */
    private boolean isServerReceiving() {
        Optional<String> prompt = lastPrompt.find();
        return prompt.isEmpty()
                || (prompt.equals(lastServerPrompt.find())
                        && serverProcessId
                                .find()
                                .flatMap(id -> ProcessHandle.of(Long.parseLong(id)))
                                .isPresent());
    }

    private HostEvent createWarning() {
        return new HostEvent.Warning(
                "The odd server was not connected for all of this turn, so ODD may have missed edits"
                        + " and test runs, and could deny no write. Enable or reconnect it in /mcp, or run "
                        + Launcher.formatSuggestion(console, "doctor") + ".");
    }
}
