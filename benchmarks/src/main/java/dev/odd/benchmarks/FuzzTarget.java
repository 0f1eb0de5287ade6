package dev.odd.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.odd.document.DocumentText;
import dev.odd.document.FeatureDocument;
import dev.odd.document.LogEntry;
import dev.odd.document.Spec;
import dev.odd.document.Task;
import dev.odd.document.TaskStatus;
import dev.odd.markdown.FeatureMarkdown;
import dev.odd.validation.Validator;
import java.time.LocalDate;
import java.util.List;

/** Any text parses, validates and keeps its bytes, and an edit of it gives a result or a refusal. */
public final class FuzzTarget {
    private FuzzTarget() {}

    /** Called by Jazzer. */
    public static void fuzzerTestOneInput(byte[] bytes) {
        String text = new String(bytes, UTF_8);
        DocumentText file = FeatureMarkdown.parse(text);
        Validator.standard().validate(file);
        if (!file.text().equals(text) || file.workerView().length() > text.length()) {
            throw new AssertionError("The text was not kept");
        }
        FeatureDocument document = file.document();
        file.rewrite(document.with(new Spec(document.nextSpecId(), "x", ""))
                .with(Task.open(document.nextTaskId(), "x", List.of()))
                .append(LocalDate.EPOCH, LogEntry.Kind.USER, "x"));
        document.specs().stream().limit(1).forEach(spec -> file.rewrite(document.with(new Spec(spec.id(), "y", "z"))));
        document.tasks().stream()
                .limit(2)
                .forEach(task -> file.rewrite(document.with(
                        task.withStatus(TaskStatus.BLOCKED, "x").withProof("GREEN: 1/1", List.of(), ""))));
    }
}
