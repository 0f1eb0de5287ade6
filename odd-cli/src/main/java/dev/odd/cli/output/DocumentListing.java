package dev.odd.cli.output;

import dev.odd.document.FeatureDocument;
import dev.odd.document.Header;
import dev.odd.document.Item;
import dev.odd.document.Spec;
import dev.odd.document.Task;
import java.util.ArrayList;
import java.util.List;

/** The text output of {@code odd show}. */
public final class DocumentListing {
    private DocumentListing() {}

    public static String format(FeatureDocument document) {
        Header header = document.header();
        List<String> lines = new ArrayList<>();
        lines.add((header.title() + " (" + document.progress() + " done)").strip());
        addField(lines, "Objective", header.objective());
        addField(lines, "Branch", header.branch());
        addField(lines, "Delivery", header.delivery());
        addField(lines, "Test runner", header.runner());
        lines.add("\nSpecs");
        document.specs().forEach(spec -> lines.add(formatSpec(spec)));
        lines.add("\nTasks");
        document.tasks().forEach(task -> lines.add(formatTask(task)));
        lines.add("\nLog");
        document.log().forEach(entry -> lines.add(formatRow(entry, "", "")));
        return TerminalText.sanitize(String.join("\n", lines));
    }

    private static void addField(List<String> lines, String label, String value) {
        if (!value.isEmpty()) {
            lines.add(label + ": " + value);
        }
    }

    private static String formatSpec(Spec spec) {
        return formatRow(spec, spec.source().isEmpty() ? "" : "(" + spec.source() + ") ", "");
    }

    private static String formatTask(Task task) {
        String specs = task.specs().isEmpty() ? "" : " [" + String.join(", ", task.specs()) + "]";
        String reason = task.reason().isEmpty() ? "" : " (" + task.reason() + ")";
        return formatRow(task, "%-12s".formatted(task.status().code()), specs + reason);
    }

    private static String formatRow(Item item, String prefix, String suffix) {
        return "  %-6s %s%s%s".formatted(item.id(), prefix, item.text().replace("\n", "\n         "), suffix);
    }
}
