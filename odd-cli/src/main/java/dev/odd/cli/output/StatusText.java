package dev.odd.cli.output;

import dev.odd.document.Task;
import dev.odd.session.Feature;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The text output of {@code odd status}. */
public final class StatusText {
    private static final int BAR_WIDTH = 10;

    private StatusText() {}

    /** Returns the lines for one feature. */
    public static String format(Feature feature) {
        List<String> lines = switch (FeatureStatus.from(feature)) {
            case FeatureStatus.Unreadable unreadable -> List.of(unreadable.name(), "error: " + unreadable.error());
            case FeatureStatus.Summary summary ->
                formatSummary(summary, feature.file().orThrow().document().nextTask());
        };
        return TerminalText.sanitize(String.join("\n  ", lines));
    }

    private static List<String> formatSummary(FeatureStatus.Summary summary, Optional<Task> nextTask) {
        int filledWidth = summary.total() == 0 ? 0 : BAR_WIDTH * summary.done() / summary.total();
        List<String> lines = new ArrayList<>();
        lines.add(summary.name() + "  " + "█".repeat(filledWidth) + "░".repeat(BAR_WIDTH - filledWidth) + " "
                + summary.done() + "/" + summary.total());
        nextTask.ifPresent(task -> lines.add("next: " + task.id() + " " + task.text()));
        summary.blocked().forEach(task -> lines.add("blocked: " + task.id() + " " + task.reason()));
        summary.decisions()
                .forEach(decision -> lines.add("open decision: " + decision.id() + " "
                        + decision.text().replaceAll("\\s+", " ")));
        if (summary.mirror() != null) {
            lines.add("mirror: " + summary.mirror());
        }
        return lines;
    }
}
