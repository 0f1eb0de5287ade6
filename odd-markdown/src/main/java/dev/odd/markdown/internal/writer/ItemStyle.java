package dev.odd.markdown.internal.writer;

import static dev.odd.markdown.internal.syntax.Lexer.skipSpaces;

import dev.odd.document.Item;
import dev.odd.document.LogEntry;
import dev.odd.document.Spec;
import dev.odd.document.Task;
import dev.odd.document.TaskStatus;
import dev.odd.markdown.internal.parser.TaskLayout;
import dev.odd.markdown.internal.syntax.InlineContext;
import dev.odd.markdown.internal.syntax.ItemPrefix;
import dev.odd.markdown.internal.syntax.ItemSyntax;
import dev.odd.markdown.internal.syntax.StatusMarks;
import dev.odd.text.Language;
import java.util.function.Supplier;

/**
 * The style of an item outside a table, which a new item copies.
 *
 * @param marker the indentation, and the list marker or the number signs of the heading
 * @param prefix the prefix of the exemplar, for its syntax, checkbox and decoration
 * @param idSeparator the punctuation between the id and the text of a spec
 * @param exemplar the exemplar, parsed as a task
 */
record ItemStyle(String marker, ItemPrefix prefix, String idSeparator, Supplier<TaskLayout> exemplar) {
    private static final TaskLayout CANONICAL_TASK = TaskLayout.parseLine("- [ ] T1", ItemSyntax.LIST, 2);
    private static final int MIN_CONTINUATION_INDENT = 2;

    static final ItemStyle CANONICAL = new ItemStyle("- ", CANONICAL_TASK.prefix(), ". ", () -> CANONICAL_TASK);

    String format(Item item, WriteContext context) {
        return switch (item) {
            case Spec spec -> formatSpec(spec);
            case Task task -> formatTask(task, context);
            case LogEntry entry -> formatEntry(entry, context.language());
        };
    }

    String formatSpec(Spec spec) {
        String body = indentContinuationLines(SpecFormatter.formatBody(spec, idSeparator, InlineContext.PARAGRAPH));
        return (marker + prefix.decorate(spec.id()) + idSeparator + body).stripTrailing();
    }

    private String formatTask(Task task, WriteContext context) {
        String checkbox =
                prefix.hasCheckbox() || task.hasPositionalId() ? StatusMarks.formatCheckbox(TaskStatus.OPEN) + " " : "";
        String line = marker + checkbox + (task.hasPositionalId() ? "" : prefix.decorate(task.id()));
        TaskLayout exemplarLayout = exemplar.get();
        return new TaskEditor(TaskLayout.parseLine(line, prefix.syntax(), marker.length()), exemplarLayout, context)
                .fill(task, TaskPunctuation.detectTitleSeparator(exemplarLayout))
                .applyTo(line);
    }

    private String formatEntry(LogEntry entry, Language language) {
        String label = LogEntryFormatter.formatLabel(entry, language);
        String head = entry.id().isEmpty() ? "- " + label : marker + prefix.decorate(entry.id()) + " " + label;
        boolean isHeading = prefix.syntax() == ItemSyntax.HEADING && !entry.id().isEmpty();
        if (entry.text().isEmpty()) {
            return isHeading ? head : head + ":";
        }
        if (entry.kind().isFromUser()) {
            String quotation = LogEntryFormatter.formatQuotation(entry.text());
            return head + (isHeading ? "\n\n" + quotation : indentContinuationLines(":\n" + quotation));
        }
        return isHeading
                ? head + "\n\n" + LogEntryFormatter.encodeParagraphs(entry.text())
                : head + ": "
                        + indentContinuationLines(LogEntryFormatter.encodeText(entry.text(), InlineContext.PARAGRAPH));
    }

    private String indentContinuationLines(String text) {
        int margin = skipSpaces(marker, 0);
        int markerWidth = prefix.syntax() == ItemSyntax.LIST ? marker.length() - margin : 0;
        String indent = marker.substring(0, margin) + " ".repeat(Math.max(MIN_CONTINUATION_INDENT, markerWidth));
        return text.replaceAll("\n(?=[^\n])", "\n" + indent);
    }
}
