package dev.odd.cli.host;

import dev.odd.session.ToolCall;
import dev.odd.session.ToolResult;
import dev.odd.session.TurnStart;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Something that happened in an agent host. */
public sealed interface HostEvent {
    /** The model has no instructions in its context: the session is new, or was compacted. */
    record ContextReset() implements HostEvent {}

    /** The user's message, without host markup. It may still be ODD's own send-back, which some hosts repeat. */
    record Prompt(TurnStart start) implements HostEvent {}

    /** The user's message during work that no prompt of theirs started. */
    record MidTurnMessage(String text) implements HostEvent {}

    /** The user typed {@code /flow}. */
    record FlowCommand(String arguments) implements HostEvent {}

    /** The host has left its read-only planning mode with the user's consent. */
    record PlanApproval() implements HostEvent {}

    /** The model is about to call the odd tool. {@code callId} is empty if the host has none. */
    record OddToolCall(Map<String, Object> arguments, String callId) implements HostEvent {}

    record ToolStart(ToolCall call) implements HostEvent {}

    record ToolEnd(ToolCall call, ToolResult result) implements HostEvent {}

    /** The background command that the call {@code callId} started has ended. */
    record JobEnd(String callId, ToolResult result) implements HostEvent {}

    /** A subagent has started. {@code prompt} is empty if this event doesn't give it. */
    record WorkerStart(String name, String prompt) implements HostEvent {}

    record WorkerEnd(String name, String finalMessage) implements HostEvent {}

    /** The model has ended its turn. {@code running} is the host's complete list of unfinished work, if it has one. */
    record Stop(String finalMessage, Optional<List<ToolCall>> running) implements HostEvent {}

    /** A problem with the host's setup that the user must be shown, unless ODD is off. */
    record Warning(String text) implements HostEvent {}
}
