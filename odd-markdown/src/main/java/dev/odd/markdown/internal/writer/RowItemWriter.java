package dev.odd.markdown.internal.writer;

import static dev.odd.markdown.internal.syntax.Lexer.skipSpaces;

import dev.odd.document.Item;
import dev.odd.document.LogEntry;
import dev.odd.document.Spec;
import dev.odd.document.Task;
import dev.odd.document.TaskStatus;
import dev.odd.markdown.internal.parser.RowItem;
import dev.odd.markdown.internal.syntax.Field;
import dev.odd.markdown.internal.syntax.InlineContext;
import dev.odd.markdown.internal.syntax.InlineDecoder;
import dev.odd.markdown.internal.syntax.InlineEncoder;
import dev.odd.markdown.internal.syntax.ItemPrefix;
import dev.odd.markdown.internal.syntax.Span;
import dev.odd.markdown.internal.syntax.StatusMarks;
import dev.odd.markdown.internal.syntax.TableRow;
import dev.odd.text.Language;
import java.time.LocalDate;
import java.util.StringJoiner;
import java.util.function.IntFunction;

/** Writes items that are table rows. */
record RowItemWriter(RowItem item) implements ItemWriter {
    @Override
    public void replaceSpec(Spec spec, TextEdits documentEdits) {
        TextEdits rowEdits = new TextEdits();
        ItemPrefix prefix = item.prefix();
        for (int column = 0; column < item.getColumnCount(); column++) {
            Span cell = item.row().getSpan(column);
            String content = formatSpecCell(spec, column)
                    + String.join("", InlineDecoder.findComments(item.row().getCell(column)));
            if (column == item.idColumn()) {
                String closer = prefix.distantCloser().isPresent() ? prefix.getCloser() : "";
                rowEdits.replace(cell.withStart(prefix.bodyStart()), closer + content);
            } else if (item.holdsText(column) || item.isColumnOf(Field.SOURCE, column)) {
                rowEdits.replace(cell, content);
            }
        }
        applyItemEdits(rowEdits, documentEdits);
    }

    @Override
    public void applyItemEdits(TextEdits itemEdits, TextEdits documentEdits) {
        Span line =
                new Span(item.lines().getStart(item.firstLine()), item.lines().getEnd(item.firstLine()));
        documentEdits.replace(line, itemEdits.applyTo(item.row().text()));
    }

    @Override
    public String formatSuccessor(Item successor, int distance, WriteContext context) {
        return "\n"
                + switch (successor) {
                    case Spec spec -> formatRow(spec.id(), column -> formatSpecCell(spec, column));
                    case LogEntry entry ->
                        formatRow(entry.id(), column -> formatEntryCell(entry, column, context.language()));
                    case Task task -> formatTaskRow(task, context);
                };
    }

    private String formatTaskRow(Task task, WriteContext context) {
        TableRow blankRow = TableRow.parse(formatRow(task.id(), _ -> ""), item.getColumnCount());
        return new TaskEditor(item.parseTask(blankRow), item.parseTask(), context)
                .fill(task, " ")
                .applyTo(blankRow.text());
    }

    private String formatRow(String id, IntFunction<String> formatCell) {
        String exemplar = item.row().text();
        String checkbox = item.prefix().hasCheckbox() ? StatusMarks.formatCheckbox(TaskStatus.OPEN) + " " : "";
        StringJoiner row = new StringJoiner(" | ", exemplar.substring(0, skipSpaces(exemplar, 0)) + "| ", " |");
        for (int column = 0; column < item.getColumnCount(); column++) {
            row.add((column == item.idColumn() ? checkbox + item.prefix().decorate(id) : "")
                    + formatCell.apply(column));
        }
        return row.toString();
    }

    /** Returns the content of a cell after any id. */
    private String formatSpecCell(Spec spec, int column) {
        if (item.isColumnOf(Field.SOURCE, column)) {
            return InlineEncoder.encode(spec.source(), InlineContext.CELL);
        }
        if (column != item.findTextColumn()) {
            return "";
        }
        String text = item.findColumn(Field.SOURCE).isPresent()
                ? InlineEncoder.encode(spec.text(), InlineContext.CELL)
                : SpecFormatter.formatBody(spec, " ", InlineContext.CELL);
        return column == item.idColumn() ? " " + text : text;
    }

    /** Returns the content of a cell after any id. */
    private String formatEntryCell(LogEntry entry, int column, Language language) {
        String date = entry.date().map(LocalDate::toString).orElse("");
        String kind = LogEntryFormatter.formatKind(entry, language);
        String text =
                column == item.findTextColumn() ? LogEntryFormatter.encodeText(entry.text(), InlineContext.CELL) : "";
        if (column == item.idColumn()) {
            StringJoiner label = new StringJoiner(", ", " (", ")").setEmptyValue("");
            if (!date.isEmpty() && item.findColumn(Field.DATE).isEmpty()) {
                label.add(date);
            }
            if (item.findColumn(Field.SPEAKER).isEmpty()) {
                label.add(kind);
            }
            return label + (column == item.findTextColumn() ? ": " + text : "");
        }
        if (item.isColumnOf(Field.DATE, column)) {
            return date;
        }
        return item.isColumnOf(Field.SPEAKER, column) ? kind : text;
    }
}
