package dev.odd.markdown.internal.parser;

import static dev.odd.markdown.internal.syntax.Lexer.skipDigits;

import dev.odd.document.Spec;
import dev.odd.markdown.internal.syntax.Field;
import dev.odd.markdown.internal.syntax.InlineContext;
import dev.odd.markdown.internal.syntax.InlineDecoder;
import dev.odd.markdown.internal.syntax.ItemPrefix;
import dev.odd.markdown.internal.syntax.ItemSyntax;
import dev.odd.markdown.internal.syntax.Lines;
import dev.odd.markdown.internal.syntax.SectionKind;
import dev.odd.markdown.internal.syntax.Span;
import dev.odd.markdown.internal.syntax.Table;
import dev.odd.markdown.internal.syntax.TableRow;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.StringJoiner;
import java.util.function.Predicate;

/**
 * An item that is a table row. Fields that have no column stand in the cell with the text. The offsets of
 * {@code prefix} and of the task layout refer to the text of {@code row}.
 */
public record RowItem(
        Lines lines, int firstLine, SectionKind kind, Table table, TableRow row, int idColumn, ItemPrefix prefix)
        implements SourceItem {
    /** Without a column named "ID", the id stands in one of this many leading columns. */
    private static final int ID_CANDIDATE_COUNT = 2;

    private static final int MAX_GROUP_SIZE = 8;

    /** Parses a row. It has no id unless a candidate cell starts with one that {@code acceptsId} accepts. */
    static RowItem parse(Lines lines, int line, SectionKind kind, Table table, Predicate<ItemPrefix> acceptsId) {
        List<Field> columns = table.columns();
        TableRow row = TableRow.parse(lines.get(line), columns.size());
        boolean hasIdColumn = columns.contains(Field.ID);
        int firstCandidate = hasIdColumn ? columns.indexOf(Field.ID) : 0;
        int endCandidate = hasIdColumn ? firstCandidate + 1 : Math.min(columns.size(), ID_CANDIDATE_COUNT);
        for (int column = firstCandidate; column < endCandidate; column++) {
            ItemPrefix prefix = parsePrefix(row, column);
            boolean holdsLinks = kind == SectionKind.TASKS && columns.get(column) == Field.LINKS;
            if (prefix.hasId() && acceptsId.test(prefix) && !holdsLinks) {
                return new RowItem(lines, line, kind, table, row, column, prefix);
            }
        }
        int start = row.getSpan(0).start();
        return new RowItem(
                lines,
                line,
                kind,
                table,
                row,
                0,
                ItemPrefix.ofAnonymous(ItemSyntax.ROW, start, Optional.empty(), start));
    }

    /** Returns one item for each id of a group such as {@code T1/T2}, or else this item alone. */
    List<RowItem> splitGroup() {
        List<RowItem> items = new ArrayList<>();
        for (Optional<ItemPrefix> member = Optional.of(prefix);
                member.isPresent() && items.size() < MAX_GROUP_SIZE;
                member = member.get().findNextInGroup(row.text())) {
            items.add(new RowItem(lines, firstLine, kind, table, row, idColumn, member.get()));
        }
        return items;
    }

    /** Whether the id cell holds only a number. */
    boolean isNumbered() {
        String cell = row.getCell(idColumn);
        return !cell.isEmpty() && skipDigits(cell, 0) == cell.length();
    }

    public int getColumnCount() {
        return table.columns().size();
    }

    /** Returns the first column for {@code field}, other than the id column. */
    public OptionalInt findColumn(Field field) {
        for (int column = 0; column < getColumnCount(); column++) {
            if (column != idColumn && table.columns().get(column) == field) {
                return OptionalInt.of(column);
            }
        }
        return OptionalInt.empty();
    }

    public boolean isColumnOf(Field field, int column) {
        return findColumn(field).equals(OptionalInt.of(column));
    }

    /** Returns the column with the text: the one so named, else the first unrecognized one, else the id column. */
    public int findTextColumn() {
        List<Field> candidates = new ArrayList<>(List.of(Field.TEXT));
        if (kind == SectionKind.LOG || extractTextAfterId().isBlank() || isNumbered()) {
            candidates.add(Field.OTHER);
        }
        if (kind == SectionKind.SPECS) {
            candidates.add(Field.LINKS);
        }
        List<Field> laterColumns = table.columns().subList(idColumn + 1, getColumnCount());
        for (Field candidate : candidates) {
            if (laterColumns.contains(candidate)) {
                return idColumn + 1 + laterColumns.indexOf(candidate);
            }
        }
        return idColumn;
    }

    /** Whether a column after the id holds part of the text of a spec or log entry. */
    public boolean holdsText(int column) {
        Field field = table.columns().get(column);
        return column > idColumn
                && (field == Field.TEXT
                        || field == Field.OTHER
                        || field == Field.EVIDENCE
                        || column == findTextColumn());
    }

    @Override
    public int getInsertionOffset() {
        return lines.getEnd(table.endLine() - 1);
    }

    @Override
    public Spec parseSpec() {
        String id = prefix.id().orElseThrow();
        String body = extractTextAfterId() + " " + joinTextCells();
        OptionalInt sourceColumn = findColumn(Field.SOURCE);
        if (sourceColumn.isEmpty()) {
            return SpecParser.parse(id, body, InlineContext.CELL);
        }
        return new Spec(
                id,
                InlineDecoder.decode(body, InlineContext.CELL),
                InlineDecoder.decode(row.getCell(sourceColumn.getAsInt()), InlineContext.CELL));
    }

    @Override
    public ParsedEntry parseEntry() {
        StringJoiner label = new StringJoiner(", ", " (", ")").setEmptyValue("");
        for (Field field : List.of(Field.DATE, Field.SPEAKER)) {
            findColumn(field)
                    .ifPresent(column ->
                            label.add(row.getCell(column).replace('(', ' ').replace(')', ' ')));
        }
        String text = findTextColumn() == idColumn ? "" : ": " + joinTextCells();
        return LogEntryParser.parse(prefix.id(), extractTextAfterId() + label + text, InlineContext.CELL);
    }

    @Override
    public TaskLayout parseTask() {
        return parseTask(row);
    }

    /** Parses another row of this table, with the same assignment of columns. */
    public TaskLayout parseTask(TableRow otherRow) {
        TaskLayout layout = new TaskLayout(otherRow.text(), parseLastPrefix(otherRow));
        // The column of links comes first, so that no list of spec ids in another cell counts as the links.
        OptionalInt linksColumn = findColumn(Field.LINKS);
        if (linksColumn.isPresent()) {
            layout.addRegion(Field.LINKS, otherRow.getSpan(linksColumn.getAsInt()));
        }
        int textColumn = findTextColumn();
        for (int column = 0; column < getColumnCount(); column++) {
            if (!linksColumn.equals(OptionalInt.of(column))) {
                Span cell = otherRow.getSpan(column);
                layout.addRegion(
                        column == textColumn ? Field.TEXT : getTaskField(column),
                        column == idColumn ? cell.withStart(layout.prefix().bodyStart()) : cell);
            }
        }
        return layout;
    }

    private Field getTaskField(int column) {
        Field field = table.columns().get(column);
        return field.isTaskColumn() && isColumnOf(field, column) ? field : Field.OTHER;
    }

    private String joinTextCells() {
        StringJoiner text = new StringJoiner("; ");
        for (int column = 0; column < getColumnCount(); column++) {
            if (holdsText(column) && !row.getCell(column).isEmpty()) {
                text.add(row.getCell(column));
            }
        }
        return text.toString();
    }

    private String extractTextAfterId() {
        return parseLastPrefix(row)
                .extractBody(row.text(), row.getSpan(idColumn).end());
    }

    private static ItemPrefix parsePrefix(TableRow row, int column) {
        Span cell = row.getSpan(column);
        return ItemPrefix.parse(ItemSyntax.ROW, row.text(), cell.start(), cell.end());
    }

    /** Returns the prefix of the last id in the id cell, after which the text begins. */
    private ItemPrefix parseLastPrefix(TableRow anyRow) {
        ItemPrefix last = parsePrefix(anyRow, idColumn);
        for (Optional<ItemPrefix> next = Optional.of(last);
                next.isPresent();
                next = last.findNextInGroup(anyRow.text())) {
            last = next.get();
        }
        return last;
    }
}
