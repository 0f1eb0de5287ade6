package dev.odd.cli.host.claudecode;

import dev.odd.cli.host.HostEvent;
import dev.odd.cli.host.HostFiles;
import dev.odd.cli.host.HostState;
import dev.odd.cli.host.ToolCalls;
import dev.odd.cli.json.JsonObject;
import dev.odd.evidence.Outcome;
import dev.odd.session.ToolCall;
import dev.odd.session.ToolResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Translates Claude Code's tool calls and results. */
record ToolEventTranslator(JsonObject payload, HostState state) {
    private static final Pattern EXIT_CODE_LINE = Pattern.compile("Exit code +([1-9]\\d{0,8})\\h*(?:\\R|\\z)");
    private static final Pattern TRUNCATION_MARKER = Pattern.compile("\\[\\d+ (?:characters|lines) truncated]");

    List<HostEvent> translateStart() {
        List<HostEvent> events = new ArrayList<>();
        // The user can also leave plan mode with a key, which fires no event.
        boolean isOutsidePlanMode = payload.findString("permission_mode")
                .filter(mode -> !mode.equals("plan"))
                .isPresent();
        if (isOutsidePlanMode
                && payload.findString("agent_id").isEmpty()
                && PromptTranslator.getPlanModeSlot(state).remove().isPresent()) {
            events.add(new HostEvent.PlanApproval());
        }
        if (isOddTool()) {
            events.add(new HostEvent.OddToolCall(getInput().members(), getCallId()));
        }
        findDirectorySlot().ifPresent(slot -> slot.set(payload.getString("cwd")));
        toCall(payload.getString("cwd")).map(HostEvent.ToolStart::new).ifPresent(events::add);
        return events;
    }

    List<HostEvent> translateEnd() {
        boolean isFailure = payload.getString("hook_event_name").equals("PostToolUseFailure");
        if (getToolName().equals("ExitPlanMode")) {
            return isFailure ? List.of() : List.of(new HostEvent.PlanApproval());
        }
        String directory = findDirectorySlot().flatMap(HostState.Slot::remove).orElse(payload.getString("cwd"));
        List<HostEvent> events = new ArrayList<>();
        toCall(directory).ifPresent(call -> {
            ToolResult result = isFailure ? toFailure() : toResult(call);
            events.add(new HostEvent.ToolEnd(call, result));
            // SubagentStart has no prompt, so only this event joins one of several background agents to its launch.
            if (call instanceof ToolCall.Delegate(String _, String prompt) && result.outcome() == Outcome.RUNNING) {
                getResponse().findString("agentId").ifPresent(id -> events.add(new HostEvent.WorkerStart(id, prompt)));
            }
        });
        return events;
    }

    /** Returns the call, unless its tool can't affect the repository. */
    private Optional<ToolCall> toCall(String directory) {
        JsonObject input = getInput();
        String name = getToolName();
        if (name.startsWith("mcp__") && !isOddTool()) {
            return Optional.of(ToolCalls.fromMcpTool(ToolCalls.removeServerPrefix(name), input));
        }
        return Optional.ofNullable(
                switch (name) {
                    case "Read", "Glob", "Grep" -> ToolCall.read();
                    case "Write", "Edit", "MultiEdit" -> ToolCalls.toWrite(input.getString("file_path"));
                    case "NotebookEdit" -> ToolCalls.toWrite(input.getString("notebook_path"));
                    case "Bash", "PowerShell", "Monitor" ->
                        new ToolCall.Shell(input.getString("command"), directory, getCallId());
                    case "AskUserQuestion" -> ToolCall.ask(input.joinStrings("questions", "question"));
                    case "Agent", "Task" -> new ToolCall.Delegate(getCallId(), input.getString("prompt"));
                    default -> null;
                });
    }

    private ToolResult toFailure() {
        String error = payload.getString("error");
        Matcher exitCode = EXIT_CODE_LINE.matcher(error);
        if (!exitCode.lookingAt() || payload.isTrue("is_interrupt")) {
            return new ToolResult(Outcome.INTERRUPTED, "");
        }
        return markIfTruncated(ToolResult.exited(Integer.parseInt(exitCode.group(1)), error.substring(exitCode.end())));
    }

    private ToolResult toResult(ToolCall call) {
        JsonObject response = getResponse();
        return switch (call) {
            case ToolCall.Shell _ -> toCommandResult(response);
            // After a timeout, the host answers in place of the user.
            case ToolCall.Ask _ ->
                response.hasMember("afkTimeoutMs")
                        ? ToolResult.failed("")
                        : ToolResult.succeeded(joinAnswers(response));
            case ToolCall.Delegate _ ->
                response.findString("status")
                                .filter(status -> !status.equals("completed"))
                                .isPresent()
                        ? new ToolResult(Outcome.RUNNING, "")
                        : ToolResult.succeeded(response.joinStrings("content", "text"));
            default -> ToolResult.succeeded("");
        };
    }

    /** PostToolUse also reports a command that moved to the background, and the exit status 1 of grep or diff. */
    private ToolResult toCommandResult(JsonObject response) {
        String output = response.getString("stdout") + "\n" + response.getString("stderr");
        if (response.hasMember("backgroundTaskId")
                || getToolName().equals("Monitor")
                || getInput().isTrue("run_in_background")) {
            return new ToolResult(Outcome.RUNNING, output).withIncompleteOutput();
        }
        ToolResult result;
        if (response.isTrue("interrupted")) {
            result = new ToolResult(Outcome.INTERRUPTED, output);
        } else if (response.getString("hiddenRunFailure").equals("tests")) {
            result = ToolResult.hiddenFailure(output);
        } else if (response.members().isEmpty() || response.hasMember("returnCodeInterpretation")) {
            result = new ToolResult(Outcome.UNKNOWN, output);
        } else {
            result = ToolResult.exited(0, output);
        }
        return response.findString("persistedOutputPath")
                .map(path -> HostFiles.withOutputFile(result, path))
                .orElseGet(() -> markIfTruncated(result));
    }

    private static ToolResult markIfTruncated(ToolResult result) {
        return TRUNCATION_MARKER.matcher(result.output()).find() ? result.withIncompleteOutput() : result;
    }

    private static String joinAnswers(JsonObject response) {
        List<String> lines = new ArrayList<>();
        for (Object answer : response.getObject("answers").members().values()) {
            lines.add(
                    answer instanceof List<?> choices
                            ? choices.stream().map(String::valueOf).collect(Collectors.joining(", "))
                            : String.valueOf(answer));
        }
        for (Object annotation : response.getObject("annotations").members().values()) {
            lines.add(JsonObject.from(annotation).getString("notes"));
        }
        lines.add(response.getString("response"));
        lines.removeIf(String::isBlank);
        return String.join("\n", lines);
    }

    /** After a {@code cd}, the event holds the directory that the command ended in, so the initial one is stored. */
    private Optional<HostState.Slot> findDirectorySlot() {
        return getInput()
                .findString("command")
                .filter(command -> command.contains("cd") || command.contains("pushd"))
                .map(_ -> state.getSlot("initial-directories", getCallId()));
    }

    private boolean isOddTool() {
        return getToolName().equals(ClaudeCodeSetup.TOOL_NAME) || getToolName().equals("mcp__plugin_odd_odd__odd");
    }

    private String getToolName() {
        return payload.getString("tool_name");
    }

    private String getCallId() {
        return payload.getString("tool_use_id");
    }

    private JsonObject getInput() {
        return payload.getObject("tool_input");
    }

    private JsonObject getResponse() {
        return payload.getObject("tool_response");
    }
}
