package dev.odd.cli.output;

import dev.odd.document.DocumentText;
import dev.odd.document.FeatureDocument;
import dev.odd.document.Header;
import dev.odd.document.LogEntry;
import dev.odd.document.Spec;
import dev.odd.document.Task;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The output of {@code odd show --json}. A value that the document omits is null. */
public record DocumentJson(
        @Nullable String title,
        @Nullable String objective,
        @Nullable String branch,
        @Nullable String delivery,
        @Nullable String runner,
        List<SpecJson> specs,
        List<TaskJson> tasks,
        List<LogEntryJson> log) {
    public record SpecJson(String id, String text, @Nullable String source, int line) {}

    public record TaskJson(
            String id,
            String status,
            List<String> specs,
            List<String> after,
            @Nullable String route,
            @Nullable String evidence,
            List<String> commits,
            @Nullable String risk,
            @Nullable String reason,
            String text,
            int line) {}

    public record LogEntryJson(@Nullable String id, String kind, String text, int line) {}

    public static DocumentJson from(DocumentText file) {
        FeatureDocument document = file.document();
        Header header = document.header();
        return new DocumentJson(
                emptyToNull(header.title()),
                emptyToNull(header.objective()),
                emptyToNull(header.branch()),
                emptyToNull(header.delivery()),
                emptyToNull(header.runner()),
                document.specs().stream()
                        .map(spec -> toJson(spec, file.lineOf(spec)))
                        .toList(),
                document.tasks().stream()
                        .map(task -> toJson(task, file.lineOf(task)))
                        .toList(),
                document.log().stream()
                        .map(entry -> toJson(entry, file.lineOf(entry)))
                        .toList());
    }

    private static SpecJson toJson(Spec spec, int line) {
        return new SpecJson(spec.id(), spec.text(), emptyToNull(spec.source()), line);
    }

    private static TaskJson toJson(Task task, int line) {
        return new TaskJson(
                task.id(),
                task.status().code(),
                task.specs(),
                task.after(),
                emptyToNull(task.route()),
                emptyToNull(task.evidence()),
                task.commits(),
                emptyToNull(task.risk()),
                emptyToNull(task.reason()),
                task.text(),
                line);
    }

    private static LogEntryJson toJson(LogEntry entry, int line) {
        return new LogEntryJson(
                emptyToNull(entry.id()), entry.kind().name().toLowerCase(Locale.ROOT), entry.text(), line);
    }

    private static @Nullable String emptyToNull(String value) {
        return value.isEmpty() ? null : value;
    }
}
