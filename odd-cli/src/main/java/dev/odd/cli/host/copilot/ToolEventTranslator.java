package dev.odd.cli.host.copilot;

import dev.odd.cli.host.HostEvent;
import dev.odd.cli.host.HostFiles;
import dev.odd.cli.host.HostState;
import dev.odd.cli.host.ToolCalls;
import dev.odd.cli.json.JsonObject;
import dev.odd.evidence.Outcome;
import dev.odd.session.ToolCall;
import dev.odd.session.ToolResult;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Translates Copilot CLI's tool calls and results. */
record ToolEventTranslator(JsonObject payload, HostState state) {
    private static final String ODD_TOOL = "odd-odd";
    private static final String JOBS = "jobs";
    private static final Pattern EXIT_TRAILER =
            Pattern.compile("\\n?<[^<>\\n]*completed with exit code (-?\\d{1,9})>\\s*\\z");
    private static final Pattern RUNNING_TRAILER = Pattern.compile("<[^<>\\n]*shellId: ([\\w-]+)[^<>]*>\\s*\\z");
    private static final Pattern OUTPUT_FILE = Pattern.compile("Output too large.*Saved to: (.+)");
    private static final Pattern ANSWER_PREFIX = Pattern.compile("\\AUser (?:selected|responded): ");

    boolean isEnd() {
        return payload.hasMember("toolResult") || payload.hasMember("error");
    }

    List<HostEvent> translate() {
        if (!isEnd()) {
            return getToolName().equals(ODD_TOOL)
                    ? List.of(new HostEvent.OddToolCall(getArguments().members(), ""))
                    : toCall().stream().<HostEvent>map(HostEvent.ToolStart::new).toList();
        }
        return switch (getToolName()) {
            case "read_bash", "write_bash", "read_powershell", "write_powershell" -> translateJobOutput();
            case "exit_plan_mode" ->
                getText().startsWith("Plan approved") ? List.of(new HostEvent.PlanApproval()) : List.of();
            default ->
                toCall().stream()
                        .<HostEvent>map(call -> new HostEvent.ToolEnd(call, toResult(call)))
                        .toList();
        };
    }

    /** Returns the call, unless its tool can't affect the repository. Only an MCP tool has a hyphen in its name. */
    private Optional<ToolCall> toCall() {
        JsonObject arguments = getArguments();
        String name = getToolName();
        if (name.contains("-") && !name.equals(ODD_TOOL)) {
            return Optional.of(ToolCalls.fromMcpTool(name, arguments));
        }
        String agentId = payload.getString("agentId");
        return Optional.ofNullable(
                switch (name) {
                    case "bash", "powershell" -> {
                        String command = arguments.getString("command");
                        yield new ToolCall.Shell(
                                command, payload.getString("cwd"), ToolCalls.deriveId(agentId, command));
                    }
                    case "edit", "create" -> ToolCalls.toWrite(arguments.getString("path"));
                    case "str_replace_editor" ->
                        arguments.getString("command").equals("view")
                                ? ToolCall.read()
                                : ToolCalls.toWrite(arguments.getString("path"));
                    case "apply_patch" ->
                        ToolCalls.fromPatch(arguments.findString("input").orElse(payload.getString("toolArgs")));
                    case "ask_user" ->
                        ToolCall.ask(arguments.findString("question").orElse(arguments.getString("message")));
                    case "task" -> {
                        String prompt = arguments.getString("prompt");
                        yield new ToolCall.Delegate(ToolCalls.deriveId(agentId, prompt), prompt);
                    }
                    default -> null;
                });
    }

    private ToolResult toResult(ToolCall call) {
        if (!payload.getObject("toolResult").getString("resultType").equals("success")) {
            return new ToolResult(Outcome.INTERRUPTED, "");
        }
        return switch (call) {
            case ToolCall.Shell shell -> findExitResult().orElseGet(() -> recordJob(shell));
            case ToolCall.Delegate _
            when getArguments().getString("mode").equals("background") -> new ToolResult(Outcome.RUNNING, "");
            case ToolCall.Ask _ ->
                ToolResult.succeeded(ANSWER_PREFIX.matcher(getText()).replaceFirst(""));
            default -> ToolResult.succeeded(getText());
        };
    }

    /** A failed command is a successful call. Its text ends with the exit status. */
    private Optional<ToolResult> findExitResult() {
        Matcher trailer = EXIT_TRAILER.matcher(getText());
        if (!trailer.find()) {
            return Optional.empty();
        }
        ToolResult result =
                ToolResult.exited(Integer.parseInt(trailer.group(1)), getText().substring(0, trailer.start()));
        Matcher file = OUTPUT_FILE.matcher(result.output());
        return Optional.of(
                file.lookingAt()
                        ? HostFiles.withOutputFile(result, file.group(1).strip())
                        : result);
    }

    private ToolResult recordJob(ToolCall.Shell shell) {
        Matcher trailer = RUNNING_TRAILER.matcher(getText());
        if (!trailer.find()) {
            return new ToolResult(Outcome.UNKNOWN, getText()).withIncompleteOutput();
        }
        state.getSlot(JOBS, trailer.group(1)).set(shell.id());
        return new ToolResult(Outcome.RUNNING, "");
    }

    /** A read may return only the output since the previous one. */
    private List<HostEvent> translateJobOutput() {
        return findExitResult()
                .flatMap(result -> state.getSlot(JOBS, getArguments().getString("shellId"))
                        .remove()
                        .<HostEvent>map(callId -> new HostEvent.JobEnd(callId, result.withIncompleteOutput())))
                .stream()
                .toList();
    }

    private String getToolName() {
        return payload.getString("toolName");
    }

    private JsonObject getArguments() {
        return payload.findString("toolArgs")
                .map(JsonObject::parseOrEmpty)
                .orElseGet(() -> payload.getObject("toolArgs"));
    }

    private String getText() {
        return payload.getObject("toolResult").getString("textResultForLlm");
    }
}
