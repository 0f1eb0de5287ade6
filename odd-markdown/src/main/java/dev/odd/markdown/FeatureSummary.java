package dev.odd.markdown;

import dev.odd.document.FeatureDocument;
import dev.odd.document.Finding;
import dev.odd.document.Spec;
import dev.odd.document.SpecVerdict;
import dev.odd.document.Task;
import dev.odd.markdown.internal.syntax.InlineContext;
import dev.odd.markdown.internal.syntax.InlineEncoder;
import dev.odd.risk.RiskLine;
import dev.odd.text.internal.Texts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Summarizes a feature in Markdown, for the reviewers of a pull request. */
public final class FeatureSummary {
    private static final int MAX_TEXT_LENGTH = 200;

    private final FeatureDocument document;
    private final StringBuilder output = new StringBuilder();

    private FeatureSummary(FeatureDocument document) {
        this.document = document;
    }

    /**
     * Returns each spec with its tasks, evidence and current verdict, the commits whose Risk line names an item, and
     * {@code findings}. Text from the document is escaped, so it adds no structure.
     */
    public static String format(String path, FeatureDocument document, List<Finding> findings) {
        FeatureSummary summary = new FeatureSummary(document);
        summary.output.append("## ").append(escape(path)).append("\n\n");
        summary.output.append(
                document.tasks().isEmpty() ? "No task was found.\n" : "Tasks done: " + document.progress() + "\n");
        summary.appendSpecTable();
        summary.appendList(
                "Commits to review",
                document.tasks().stream().filter(FeatureSummary::namesRiskItem).map(FeatureSummary::describeRisk));
        summary.appendList(
                "Findings",
                findings.stream().map(finding -> escape(finding.describe(path)) + " " + escape(finding.fix())));
        return summary.output.toString();
    }

    private void appendSpecTable() {
        if (document.specs().isEmpty() && document.tasks().isEmpty()) {
            return;
        }
        Map<String, List<Task>> tasksBySpec = new HashMap<>();
        for (Task task : document.tasks()) {
            task.specs()
                    .forEach(id -> tasksBySpec
                            .computeIfAbsent(id, _ -> new ArrayList<>())
                            .add(task));
        }
        Map<String, SpecVerdict> verdictsBySpec = SpecVerdict.findCurrent(document);
        output.append("\n| Spec | Tasks and evidence | Verdict |\n|---|---|---|\n");
        for (Spec spec : document.specs()) {
            appendRow(
                    spec.id() + ". " + escape(spec.text()),
                    tasksBySpec.getOrDefault(spec.id(), List.of()),
                    Optional.ofNullable(verdictsBySpec.get(spec.id()))
                            .map(FeatureSummary::describeVerdict)
                            .orElse("none"));
        }
        List<Task> unlinkedTasks =
                document.tasks().stream().filter(task -> task.specs().isEmpty()).toList();
        if (!unlinkedTasks.isEmpty()) {
            appendRow("No spec", unlinkedTasks, "none");
        }
    }

    private static String describeVerdict(SpecVerdict current) {
        return current.verdict().name().toLowerCase(Locale.ROOT) + (current.isIndependent() ? " (independent)" : "");
    }

    private void appendRow(String spec, List<Task> tasks, String verdict) {
        String taskCell = tasks.isEmpty()
                ? "none"
                : tasks.stream().map(FeatureSummary::describeTask).collect(Collectors.joining("<br>"));
        output.append("| ").append(String.join(" | ", spec, taskCell, verdict)).append(" |\n");
    }

    private void appendList(String heading, Stream<String> items) {
        String list = items.map(item -> "- " + item + "\n").collect(Collectors.joining());
        output.append(list.isEmpty() ? "" : "\n### " + heading + "\n\n" + list);
    }

    private static String describeTask(Task task) {
        StringJoiner details = new StringJoiner("; ", ": ", "").setEmptyValue("");
        Stream.of(task.reason(), task.evidence(), String.join(", ", task.commits()))
                .filter(text -> !text.isEmpty())
                .map(FeatureSummary::escape)
                .forEach(details::add);
        return task.id() + " " + task.status().code().replace('_', ' ') + details;
    }

    private static boolean namesRiskItem(Task task) {
        return RiskLine.parse(task.risk())
                .filter(line -> !line.items().isEmpty())
                .isPresent();
    }

    private static String describeRisk(Task task) {
        String commits = task.commits().isEmpty() ? "No commit cited" : String.join(", ", task.commits());
        return commits + " (" + task.id() + "): " + escape(task.risk());
    }

    private static String escape(String text) {
        return InlineEncoder.encode(Texts.abbreviate(text, MAX_TEXT_LENGTH), InlineContext.CELL);
    }
}
