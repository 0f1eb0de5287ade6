package dev.odd.cli.host.claudecode;

import dev.odd.change.FeaturePaths;
import dev.odd.cli.host.HostEvent;
import dev.odd.cli.host.HostState;
import dev.odd.cli.json.JsonObject;
import dev.odd.session.ToolCall;
import dev.odd.session.ToolResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Supplies the end of an edit of a feature document. No hook follows a successful edit, which would double its latency,
 * and a session needs the end only of these. An agent's edits run one at a time, so its next event implies that end.
 */
record DocumentEditTracker(JsonObject payload, HostState state) {
    /** Returns {@code events}, preceded by the end of the agent's previous edit of a document. */
    List<HostEvent> addEditEnd(List<HostEvent> events) {
        if (events.isEmpty()) {
            return events;
        }
        HostState.Slot editedPath = state.getSlot("document-edits", payload.getString("agent_id"));
        List<HostEvent> result = new ArrayList<>(events);
        editedPath
                .remove()
                .filter(_ -> !(events.getFirst() instanceof HostEvent.ToolEnd(ToolCall.Write _, ToolResult _)))
                .ifPresent(
                        path -> result.addFirst(new HostEvent.ToolEnd(ToolCall.write(path), ToolResult.succeeded(""))));
        if (events.getLast() instanceof HostEvent.ToolStart(ToolCall.Write(List<String> paths))
                && paths.size() == 1
                && isInDocumentDirectory(paths.getFirst())) {
            editedPath.set(paths.getFirst());
        }
        return result;
    }

    private static boolean isInDocumentDirectory(String path) {
        String slashPath = "/" + path.replace('\\', '/').toLowerCase(Locale.ROOT);
        return FeaturePaths.STANDARD_DIRECTORIES.stream()
                .anyMatch(directory -> slashPath.contains("/" + directory + "/"));
    }
}
