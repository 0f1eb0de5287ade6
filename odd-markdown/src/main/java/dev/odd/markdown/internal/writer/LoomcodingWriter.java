package dev.odd.markdown.internal.writer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.odd.document.FeatureDocument;
import dev.odd.document.LogEntry;
import dev.odd.document.Refusal;
import dev.odd.document.RefusalCode;
import dev.odd.document.Result;
import dev.odd.document.Task;
import dev.odd.document.TaskStatus;
import dev.odd.markdown.internal.parser.DocumentParser;
import dev.odd.markdown.internal.parser.Outline;
import dev.odd.markdown.internal.parser.ParsedDocument;
import dev.odd.markdown.internal.syntax.Field;
import dev.odd.markdown.internal.syntax.InlineContext;
import dev.odd.markdown.internal.syntax.InlineEncoder;
import dev.odd.markdown.internal.syntax.ItemPrefix;
import dev.odd.markdown.internal.syntax.Lines;
import dev.odd.markdown.internal.syntax.SectionKind;
import dev.odd.markdown.internal.syntax.Span;
import dev.odd.markdown.internal.syntax.StatusMarks;
import dev.odd.text.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** Writes edits that Loomcoding's parser accepts. Its format has three statuses, no specs, and one-line log entries. */
public final class LoomcodingWriter implements DocumentWriter {
    private static final String EVIDENCE_LABEL = " — evidencia:";
    private static final String REASON_LABEL = " — bloqueada:";
    private static final int MAX_FILE_BYTES = 32_768;
    private static final int MAX_EVIDENCE_BYTES = 500;
    private static final int MAX_LINE_BYTES = 300;
    private static final int MAX_ENTRY_COUNT = 100;

    @Override
    public Result<ParsedDocument> write(ParsedDocument source, FeatureDocument edited) {
        FeatureDocument original = source.document();
        Optional<String> unsupported =
                findUnsupportedPlan(original, edited).or(() -> findUnsupportedEntry(original, edited));
        if (unsupported.isPresent()) {
            return refuse(unsupported.get());
        }
        FeatureDocument expected = retainSupportedFields(original, edited);
        TextEdits edits = new TextEdits();
        for (int index = 0; index < original.tasks().size(); index++) {
            Task task = expected.tasks().get(index);
            if (!task.equals(original.tasks().get(index))) {
                String value = formatValue(task);
                boolean isDone = task.status() == TaskStatus.DONE;
                int maxBytes = isDone ? MAX_EVIDENCE_BYTES : MAX_LINE_BYTES;
                if (countBytes(value) > maxBytes) {
                    return refuse((isDone ? "evidence" : "a reason") + " over " + maxBytes + " bytes; shorten it");
                }
                editTask(
                        source.outline().lines(),
                        source.outline().tasks().items().get(index).firstLine(),
                        task.status(),
                        value,
                        edits);
            }
        }
        List<String> entries = getNewEntries(original, expected).stream()
                .map(LoomcodingWriter::encodeEntry)
                .toList();
        if (entries.stream().anyMatch(entry -> countBytes(entry) > MAX_LINE_BYTES)) {
            return refuse("a log entry over " + MAX_LINE_BYTES + " bytes; shorten it");
        }
        appendEntries(source.outline(), entries, edits);
        String text = edits.applyTo(source.outline().lines());
        return countBytes(text) > MAX_FILE_BYTES
                ? refuse("a file over 32 KiB")
                : EditValidator.checkRoundTrip(text, expected);
    }

    private static Refusal<ParsedDocument> refuse(String content) {
        return new Refusal<>(
                RefusalCode.LOOMCODING_LIMIT,
                "Loomcoding's format cannot hold " + content + ". To use all of ODD, move the file to odd/tasks.");
    }

    private static Optional<String> findUnsupportedPlan(FeatureDocument original, FeatureDocument edited) {
        if (!edited.header().equals(original.header())) {
            return Optional.of("a changed header");
        }
        if (!edited.specs().equals(original.specs())
                || edited.tasks().size() > original.tasks().size()) {
            return Optional.of("new or changed specs and tasks");
        }
        for (int index = 0; index < original.tasks().size(); index++) {
            Task before = original.tasks().get(index);
            Task after = edited.tasks().get(index);
            if (!after.withPlan(before.text(), before.specs(), before.after()).equals(after)) {
                return Optional.of("new or changed specs and tasks");
            }
            if (after.status() == TaskStatus.DROPPED && !after.equals(before)) {
                return Optional.of("a dropped task; block it instead");
            }
        }
        return Optional.empty();
    }

    private static Optional<String> findUnsupportedEntry(FeatureDocument original, FeatureDocument edited) {
        for (LogEntry entry : getNewEntries(original, edited)) {
            if (entry.kind().isFromUser() || entry.kind() == LogEntry.Kind.QUESTION) {
                return Optional.of("questions or the user's words; use log instead");
            }
            if (entry.text().contains("\n")) {
                return Optional.of("a log entry of several lines; write it on one");
            }
            if (edited.log().size() > MAX_ENTRY_COUNT) {
                return Optional.of("over " + MAX_ENTRY_COUNT + " log entries");
            }
        }
        return Optional.empty();
    }

    /** Drops the changes that the format has no notation for: progress, routes, and the id and label of an entry. */
    private static FeatureDocument retainSupportedFields(FeatureDocument original, FeatureDocument edited) {
        List<Task> tasks = new ArrayList<>();
        for (int index = 0; index < original.tasks().size(); index++) {
            Task before = original.tasks().get(index);
            Task after = edited.tasks().get(index);
            tasks.add(after.status() == TaskStatus.IN_PROGRESS ? before : after.withRoute(before.route()));
        }
        List<LogEntry> log = new ArrayList<>(original.log());
        for (LogEntry entry : getNewEntries(original, edited)) {
            log.add(new LogEntry("", Optional.empty(), LogEntry.Kind.AGENT, "", entry.text()));
        }
        return new FeatureDocument(original.header(), original.specs(), tasks, log);
    }

    private static List<LogEntry> getNewEntries(FeatureDocument original, FeatureDocument edited) {
        return edited.log().subList(original.log().size(), edited.log().size());
    }

    /** Returns the evidence of a done task, or the reason of any other. */
    private static String formatValue(Task task) {
        FieldEncoder encoder = new FieldEncoder(InlineContext.PARAGRAPH);
        if (task.status() != TaskStatus.DONE) {
            return task.reason().isEmpty() ? "" : encoder.encodeLabelled(Field.REASON, task.reason());
        }
        StringJoiner fields = new StringJoiner(". ");
        fields.add(task.evidence().isEmpty() ? "-" : encoder.encodeLabelled(Field.EVIDENCE, task.evidence()));
        if (!task.commits().isEmpty()) {
            fields.add("Commit: " + String.join(", ", task.commits()));
        }
        if (!task.risk().isEmpty()) {
            fields.add("Riesgo: " + encoder.encodeLabelled(Field.RISK, task.risk()));
        }
        return fields.toString().replace("\\.. ", "\\. ");
    }

    private static void editTask(Lines lines, int line, TaskStatus status, String value, TextEdits edits) {
        String text = lines.get(line).stripTrailing();
        int titleEnd = Stream.of(EVIDENCE_LABEL, REASON_LABEL)
                .filter(text::contains)
                .mapToInt(text::indexOf)
                .min()
                .orElse(text.length());
        String label = status == TaskStatus.DONE ? EVIDENCE_LABEL : REASON_LABEL;
        ItemPrefix.parse(lines, line)
                .checkbox()
                .ifPresent(checkbox -> edits.replace(checkbox.span(), StatusMarks.formatCheckbox(status)));
        edits.replace(
                new Span(lines.getStart(line) + titleEnd, lines.getEnd(line)),
                value.isEmpty() ? "" : label + " " + value);
    }

    private static void appendEntries(Outline outline, List<String> entries, TextEdits edits) {
        if (entries.isEmpty()) {
            return;
        }
        String bullets = "- " + String.join("\n- ", entries);
        outline.log()
                .lastTopLevel()
                .ifPresentOrElse(
                        last -> edits.insert(last.getInsertionOffset(), "\n" + bullets),
                        () -> SectionWriter.insertFirstItems(
                                outline, SectionKind.LOG, bullets, Language.SPANISH, edits));
    }

    private static String encodeEntry(LogEntry entry) {
        return InlineEncoder.encode(
                entry.text(),
                InlineContext.PARAGRAPH,
                candidate -> DocumentParser.parse("## Log\n- " + candidate)
                        .document()
                        .log()
                        .equals(List.of(entry)));
    }

    private static int countBytes(String text) {
        return text.getBytes(UTF_8).length;
    }
}
