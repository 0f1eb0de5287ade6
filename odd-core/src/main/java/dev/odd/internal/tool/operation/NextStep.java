package dev.odd.internal.tool.operation;

import dev.odd.document.FeatureDocument;
import dev.odd.document.Task;
import dev.odd.document.TaskStatus;
import dev.odd.spi.MirrorStatus;
import dev.odd.text.internal.Texts;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Formats the model's next step on a feature. */
public final class NextStep {
    private static final String RISK_LINE_REMINDER = ", and end with the Risk line if source changed.";

    private NextStep() {}

    public static String describe(FeatureDocument document) {
        if (document.tasks().isEmpty()) {
            return "Next: no task was found in this document, so its progress is unknown. Read it, and add what remains with revise.";
        }
        if (document.unfinishedTasks().isEmpty()) {
            return "Next: every task is finished. Report what was and wasn't verified" + RISK_LINE_REMINDER;
        }
        return document.nextTask()
                .map(NextStep::describeImplementation)
                .or(() -> describeDroppedPrerequisite(document))
                .orElse("Next: no task is ready. Tell the user what would unblock the rest" + RISK_LINE_REMINDER);
    }

    private static Optional<String> describeDroppedPrerequisite(FeatureDocument document) {
        Set<String> droppedIds = document.tasks().stream()
                .filter(task -> task.status() == TaskStatus.DROPPED)
                .map(Task::id)
                .collect(Collectors.toSet());
        return document.unfinishedTasks().stream()
                .flatMap(task -> task.after().stream()
                        .filter(droppedIds::contains)
                        .map(droppedId ->
                                "Next: %s comes after %s, which was dropped. Change its order with revise, or drop it."
                                        .formatted(task.id(), droppedId)))
                .findFirst();
    }

    /** Returns the next step, preceded by the specs that its task covers. */
    public static String describeWithSpecs(FeatureDocument document) {
        Set<String> specIds = Set.copyOf(document.nextTask().map(Task::specs).orElse(List.of()));
        return document.specs().stream()
                        .filter(spec -> specIds.contains(spec.id()))
                        .map(spec -> spec.id() + ". " + spec.text() + "\n")
                        .collect(Collectors.joining())
                + describe(document);
    }

    public static String describeMirror(MirrorStatus status) {
        return "Mirror: " + status.describe() + "."
                + (status instanceof MirrorStatus.Conflict
                        ? " Work continues with the file. Ask the user which to keep, then call resolve."
                        : "");
    }

    static String describeImplementation(Task task) {
        return "Next: " + describeTask(task) + " See a test fail, make it pass, then call done.";
    }

    static String describeTask(Task task) {
        return task.id()
                + (task.specs().isEmpty() ? "" : " (" + String.join(", ", task.specs()) + ")")
                + (task.text().isEmpty() ? "." : ": " + Texts.toSentence(task.text()));
    }
}
