package dev.odd.cli.host.gemini;

import dev.odd.cli.host.ToolCalls;
import dev.odd.cli.json.JsonObject;
import dev.odd.evidence.Outcome;
import dev.odd.session.ToolCall;
import dev.odd.session.ToolResult;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Translates Gemini CLI's tool calls and results. */
record ToolEventTranslator(JsonObject payload) {
    private static final String OUTPUT_PREFIX = "Output: ";
    private static final Pattern WRAPPER_TAG = Pattern.compile("\\A<untrusted_context>\\n|\\n</untrusted_context>\\z");
    private static final Pattern PROCESS_LINES =
            Pattern.compile("(?:\\nBackground PIDs: .*)?\\nProcess Group PGID: \\d+\\z");
    private static final Pattern FAILURE_LINES =
            Pattern.compile("\\n(?:Exit Code: (?<status>-?\\d{1,9})|(?:Exit Code: -?\\d+\\n)?Signal: \\w+)\\z");

    boolean isOddTool() {
        return getToolName().equals("mcp_odd_odd");
    }

    boolean isPlanApproval() {
        return getToolName().equals("exit_plan_mode")
                && getResponse().getString("returnDisplay").startsWith("Plan approved");
    }

    JsonObject getInput() {
        return payload.getObject("tool_input");
    }

    /** Returns the call, unless its tool can't affect the repository. */
    Optional<ToolCall> toCall() {
        JsonObject input = getInput();
        if (payload.hasMember("mcp_context") && !isOddTool()) {
            return Optional.of(
                    ToolCalls.fromMcpTool(payload.getObject("mcp_context").getString("tool_name"), input));
        }
        return Optional.ofNullable(
                switch (getToolName()) {
                    case "run_shell_command" -> {
                        String command = input.getString("command");
                        String directory = Path.of(payload.getString("cwd"))
                                .resolve(input.getString("dir_path"))
                                .toString();
                        yield new ToolCall.Shell(command, directory, ToolCalls.deriveId(directory, command));
                    }
                    case "write_file", "replace" -> ToolCalls.toWrite(input.getString("file_path"));
                    case "ask_user" -> ToolCall.ask(input.joinStrings("questions", "question"));
                    case "invoke_agent" ->
                        new ToolCall.Delegate(ToolCalls.deriveId(input.getString("prompt")), input.getString("prompt"));
                    default -> null;
                });
    }

    ToolResult toResult(ToolCall call) {
        JsonObject response = getResponse();
        if (call instanceof ToolCall.Shell) {
            return toCommandResult(response);
        }
        if (response.hasMember("error")) {
            return ToolResult.failed("");
        }
        return switch (call) {
            case ToolCall.Delegate _ -> toWorkerResult(response);
            case ToolCall.Ask _ ->
                ToolResult.succeeded(joinValues(JsonObject.parseOrEmpty(response.getString("llmContent"))
                        .getObject("answers")));
            default -> ToolResult.succeeded("");
        };
    }

    /** The exit status is a line after the output, and success has none. */
    private static ToolResult toCommandResult(JsonObject response) {
        String content = WRAPPER_TAG.matcher(response.getString("llmContent")).replaceAll("");
        if (content.startsWith("Command moved to background")) {
            return new ToolResult(Outcome.RUNNING, "");
        }
        Matcher processLines = PROCESS_LINES.matcher(content);
        if (!content.startsWith(OUTPUT_PREFIX) || !processLines.find()) {
            boolean isCancelled = content.startsWith("Command was ");
            return new ToolResult(isCancelled ? Outcome.INTERRUPTED : Outcome.UNKNOWN, content).withIncompleteOutput();
        }
        String body = content.substring(OUTPUT_PREFIX.length(), processLines.start());
        Matcher failure = FAILURE_LINES.matcher(body);
        // The displayed text is the output alone, so a status line that it includes was printed by the command.
        if (!failure.find()
                || body.strip().equals(response.getString("returnDisplay").strip())) {
            return response.hasMember("error") ? new ToolResult(Outcome.INTERRUPTED, body) : ToolResult.exited(0, body);
        }
        String output = body.substring(0, failure.start());
        String status = failure.group("status");
        return status == null
                ? new ToolResult(Outcome.INTERRUPTED, output)
                : ToolResult.exited(Integer.parseInt(status), output);
    }

    /** A subagent's result is text, or a JSON object of its output fields. */
    private static ToolResult toWorkerResult(JsonObject response) {
        JsonObject progress = response.getObject("returnDisplay");
        if (progress.findString("terminateReason")
                .filter(reason -> !reason.equals("GOAL"))
                .isPresent()) {
            return ToolResult.failed("");
        }
        String result = progress.findString("result").orElseGet(() -> response.joinStrings("llmContent", "text"));
        JsonObject fields = JsonObject.parseOrEmpty(result);
        return ToolResult.succeeded(fields.members().isEmpty() ? result : joinValues(fields));
    }

    private static String joinValues(JsonObject object) {
        return object.members().values().stream().map(String::valueOf).collect(Collectors.joining("\n"));
    }

    private String getToolName() {
        return payload.getString("tool_name");
    }

    private JsonObject getResponse() {
        return payload.getObject("tool_response");
    }
}
