package dev.odd.cli.host;

import dev.odd.document.Refusal;
import dev.odd.document.Result;
import dev.odd.guard.Closing;
import dev.odd.session.Gate;
import dev.odd.session.Session;
import dev.odd.session.ToolCall;
import dev.odd.session.ToolResult;
import dev.odd.session.TurnEnd;
import dev.odd.session.TurnStart;
import java.nio.file.Path;
import java.util.Optional;

/** Turns the events of one payload into calls of a session. */
final class EventDispatcher {
    private final OddProvider provider;
    private final Path project;
    private final String sessionId;
    private final String directory;
    private final boolean isWorker;
    private final Session parent;
    private final Session caller;
    private final HostState.Slot lastSendBack;

    EventDispatcher(OddProvider provider, Path project, HostState state, String directory, Optional<String> worker) {
        this.provider = provider;
        this.project = project;
        this.sessionId = state.getSessionId();
        this.directory = directory;
        this.isWorker = worker.isPresent();
        this.parent = provider.getOdd(project).session(sessionId).inDirectory(directory);
        this.caller = worker.map(parent::worker).orElse(parent);
        this.lastSendBack = state.getSlot("send-back");
    }

    HookReply dispatch(HostEvent event) {
        return switch (event) {
            case HostEvent.ContextReset _ ->
                HookReply.addContext(caller.context())
                        .merge(HookReply.tellUser(String.join("\n", provider.findProblems(project))));
            case HostEvent.Prompt(TurnStart start) ->
                isSendBack(start.message()) ? HookReply.NONE : HookReply.addContext(parent.startTurn(start));
            case HostEvent.MidTurnMessage(String text) -> runSilently(() -> parent.userSaid(text));
            case HostEvent.FlowCommand(String arguments) -> runFlowCommand(arguments);
            case HostEvent.PlanApproval _ -> isWorker ? HookReply.NONE : runSilently(parent::approvePlan);
            case HostEvent.OddToolCall call -> registerOddToolCall(call);
            case HostEvent.ToolStart(ToolCall call) ->
                caller.beforeTool(call) instanceof Gate.Deny(String reason) ? HookReply.deny(reason) : HookReply.NONE;
            case HostEvent.ToolEnd(ToolCall call, ToolResult result) ->
                HookReply.addContext(caller.afterTool(call, result).orElse(""));
            case HostEvent.JobEnd(String callId, ToolResult result) ->
                HookReply.addContext(caller.endJob(callId, result).orElse(""));
            case HostEvent.WorkerStart(String name, String prompt) ->
                runSilently(() -> parent.worker(name).startTurn(prompt));
            case HostEvent.WorkerEnd(String name, String finalMessage) ->
                runSilently(() -> parent.worker(name).endTurn(finalMessage));
            case HostEvent.Stop stop -> endTurn(stop);
            case HostEvent.Warning(String text) ->
                parent.tool().isPresent() ? HookReply.tellUser(text) : HookReply.NONE;
        };
    }

    /** A host may join the reasons of several stop hooks into one prompt. */
    private boolean isSendBack(String prompt) {
        return lastSendBack.remove().filter(prompt::contains).isPresent();
    }

    private HookReply runFlowCommand(String arguments) {
        String text = switch (parent.flow(arguments)) {
            case Result.Accepted<String>(String answer) -> answer;
            case Refusal<String> refusal -> refusal.message();
        };
        return HookReply.block(text);
    }

    private HookReply registerOddToolCall(HostEvent.OddToolCall call) {
        if (isWorker) {
            return HookReply.deny(caller.callTool(call.arguments()).text());
        }
        new PendingCallRegistry(project)
                .registerCall(new PendingCallRegistry.Caller(sessionId, directory), call.arguments(), call.callId());
        return HookReply.NONE;
    }

    private HookReply endTurn(HostEvent.Stop stop) {
        Closing closing = stop.running()
                .map(running -> parent.endTurn(new TurnEnd(stop.finalMessage(), false, running)))
                .orElseGet(() -> parent.endTurn(stop.finalMessage()));
        if (closing instanceof Closing.Close) {
            lastSendBack.remove();
            return HookReply.tellUser(closing.text());
        }
        HookReply reply = HookReply.block(closing.text());
        lastSendBack.set(reply.text().strip());
        return reply;
    }

    private static HookReply runSilently(Runnable action) {
        action.run();
        return HookReply.NONE;
    }
}
