package dev.odd.cli.host.codex;

import dev.odd.cli.host.HostEvent;
import dev.odd.cli.host.HostFiles;
import dev.odd.cli.host.ToolCalls;
import dev.odd.cli.json.JsonObject;
import dev.odd.evidence.Outcome;
import dev.odd.session.ToolCall;
import dev.odd.session.ToolResult;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Translates Codex's tool calls and results. */
record ToolEventTranslator(JsonObject payload) {
    private static final String ODD_TOOL = "mcp__odd__odd";
    private static final Duration TRANSCRIPT_TIMEOUT = Duration.ofSeconds(2);
    private static final Pattern TRUNCATION_MARKER =
            Pattern.compile("\\d+ (?:tokens|chars|bytes) (?:truncated|omitted)");

    List<HostEvent> translateStart() {
        return payload.getString("tool_name").equals(ODD_TOOL)
                ? List.of(new HostEvent.OddToolCall(
                        payload.getObject("tool_input").members(), getCallId()))
                : toCall().stream().<HostEvent>map(HostEvent.ToolStart::new).toList();
    }

    List<HostEvent> translateEnd() {
        return toCall().stream()
                .<HostEvent>map(call -> new HostEvent.ToolEnd(call, toResult(call)))
                .toList();
    }

    private Optional<ToolCall> toCall() {
        JsonObject input = payload.getObject("tool_input");
        String name = payload.getString("tool_name");
        if (name.startsWith("mcp__") && !name.equals(ODD_TOOL)) {
            return Optional.of(ToolCalls.fromMcpTool(ToolCalls.removeServerPrefix(name), input));
        }
        if (name.endsWith("spawn_agent")) {
            return Optional.of(new ToolCall.Delegate(getCallId(), input.getString("message")));
        }
        return Optional.ofNullable(
                switch (name) {
                    case "Bash" ->
                        new ToolCall.Shell(input.getString("command"), payload.getString("cwd"), getCallId());
                    case "apply_patch" -> ToolCalls.fromPatch(input.getString("command"));
                    case "request_user_input" -> ToolCall.ask(input.joinStrings("questions", "question"));
                    default -> null;
                });
    }

    private ToolResult toResult(ToolCall call) {
        return switch (call) {
            case ToolCall.Shell _ -> readCommandResult();
            case ToolCall.Delegate _ -> new ToolResult(Outcome.RUNNING, "");
            case ToolCall.Ask _ -> ToolResult.succeeded(joinAnswers());
            default -> ToolResult.succeeded("");
        };
    }

    /** The event has no exit status, and may have cut output. The transcript has both. */
    private ToolResult readCommandResult() {
        String path = payload.getString("transcript_path");
        JsonObject item = HostFiles.awaitEntry(
                        path, TRANSCRIPT_TIMEOUT, () -> HostFiles.findLastEntry(path, getCallId(), this::isCompletion))
                .map(entry -> entry.getObject("payload").getObject("item"))
                .orElse(new JsonObject(Map.of()));
        String output = item.findString("aggregated_output").orElse(payload.getString("tool_response"));
        ToolResult result = item.members().get("exit_code") instanceof Number status
                ? ToolResult.exited(status.intValue(), output)
                : new ToolResult(Outcome.UNKNOWN, output);
        return TRUNCATION_MARKER.matcher(output).find() ? result.withIncompleteOutput() : result;
    }

    private boolean isCompletion(JsonObject entry) {
        JsonObject event = entry.getObject("payload");
        return event.getString("type").equals("item_completed")
                && event.getObject("item").getString("id").equals(getCallId());
    }

    private String joinAnswers() {
        return JsonObject.parseOrEmpty(payload.getString("tool_response"))
                .getObject("answers")
                .members()
                .values()
                .stream()
                .flatMap(answer -> JsonObject.from(answer).members().get("answers") instanceof List<?> choices
                        ? choices.stream()
                        : Stream.empty())
                .map(String::valueOf)
                .collect(Collectors.joining("\n"));
    }

    private String getCallId() {
        return payload.getString("tool_use_id");
    }
}
