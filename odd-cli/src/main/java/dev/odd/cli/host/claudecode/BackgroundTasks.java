package dev.odd.cli.host.claudecode;

import dev.odd.cli.host.HostEvent;
import dev.odd.cli.host.HostFiles;
import dev.odd.cli.host.Markup;
import dev.odd.cli.json.JsonObject;
import dev.odd.evidence.Outcome;
import dev.odd.session.ToolCall;
import dev.odd.session.ToolResult;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads what Claude Code reports about background commands and subagents. */
final class BackgroundTasks {
    static final String NOTIFICATION_TAG = "<task-notification>";

    private static final Pattern EXIT_CODE = Pattern.compile("exit code (\\d{1,9})\\)?\\z");
    private static final Set<String> FINISHED_STATUSES = Set.of("completed", "failed", "killed", "stopped");
    private static final Set<String> OTHER_WORKER_TYPES = Set.of("workflow", "teammate", "cloud session");

    private BackgroundTasks() {}

    /** Returns the unfinished tasks of a Stop event, if it lists tasks. */
    static Optional<List<ToolCall>> findRunningCalls(JsonObject payload) {
        if (!payload.hasMember("background_tasks")) {
            return Optional.empty();
        }
        return Optional.of(payload.getObjects("background_tasks").stream()
                .filter(task -> !FINISHED_STATUSES.contains(task.getString("status")))
                .map(BackgroundTasks::toCall)
                .toList());
    }

    /** Returns the end of each command in a prompt of notifications. A subagent's end is an event of its own. */
    static List<HostEvent> parseNotifications(String prompt) {
        return Stream.of(prompt.split(NOTIFICATION_TAG, -1))
                .flatMap(notification -> parseNotification(notification).stream())
                .toList();
    }

    private static Optional<HostEvent> parseNotification(String notification) {
        String status = Markup.findContent(notification, "status").orElse("");
        String summary = Markup.findContent(notification, "summary").orElse("").strip();
        if (!FINISHED_STATUSES.contains(status) || summary.startsWith("Agent ")) {
            return Optional.empty();
        }
        Matcher exitCode = EXIT_CODE.matcher(summary);
        ToolResult result = exitCode.find()
                ? ToolResult.exited(Integer.parseInt(exitCode.group(1)), "")
                : new ToolResult(status.equals("completed") ? Outcome.UNKNOWN : Outcome.INTERRUPTED, "");
        String outputPath = Markup.findContent(notification, "output-file").orElse("");
        return Markup.findContent(notification, "tool-use-id")
                .map(callId -> new HostEvent.JobEnd(callId, HostFiles.withOutputFile(result, outputPath)));
    }

    private static ToolCall toCall(JsonObject task) {
        String type = task.getString("type");
        return type.contains("agent") || OTHER_WORKER_TYPES.contains(type)
                ? ToolCall.delegate()
                : ToolCall.shell(task.getString("command"));
    }
}
