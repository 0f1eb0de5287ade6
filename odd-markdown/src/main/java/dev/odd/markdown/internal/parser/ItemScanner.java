package dev.odd.markdown.internal.parser;

import static dev.odd.markdown.internal.syntax.Lexer.isAnyAt;
import static dev.odd.markdown.internal.syntax.Lexer.peek;
import static dev.odd.markdown.internal.syntax.Lexer.skipAny;
import static dev.odd.markdown.internal.syntax.Lexer.skipListMarker;
import static dev.odd.markdown.internal.syntax.Lexer.skipSpaces;
import static dev.odd.markdown.internal.syntax.Lexer.trimEnd;

import dev.odd.document.DocumentText;
import dev.odd.document.internal.Ids;
import dev.odd.markdown.internal.parser.ScanRange.ItemFilter;
import dev.odd.markdown.internal.syntax.Field;
import dev.odd.markdown.internal.syntax.ItemPrefix;
import dev.odd.markdown.internal.syntax.ItemSyntax;
import dev.odd.markdown.internal.syntax.LineKind;
import dev.odd.markdown.internal.syntax.Lines;
import dev.odd.markdown.internal.syntax.SectionKind;
import dev.odd.markdown.internal.syntax.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the first and last lines of the items of one kind. */
final class ItemScanner {
    private static final int NESTING_INDENT = 2;
    private static final Set<String> USUAL_TASK_SERIES = Set.of("T", "T-", "WU", "WU-");
    private static final Set<String> CRITERION_SERIES = Set.of("S", "AC", "AC-");

    private final Lines lines;
    private final SectionKind kind;
    private final List<SourceItem> items = new ArrayList<>();
    private final Map<String, SourceItem> itemsById = new HashMap<>();
    private final Set<String> knownSeries = new HashSet<>();
    private final List<Integer> quotedCheckboxLines = new ArrayList<>();
    private @Nullable SourceItem lastTopLevel;
    private @Nullable LineItem current;
    private boolean hasText;
    private boolean hasListedTasks;
    private ItemFilter itemFilter = ItemFilter.ALL;

    /** The line of the latest heading or table. */
    private int blockStartLine;

    private ItemScanner(Lines lines, SectionKind kind) {
        this.lines = lines;
        this.kind = kind;
    }

    static ItemList scan(Lines lines, SectionKind kind, List<Section> sections) {
        ItemScanner scanner = new ItemScanner(lines, kind);
        for (ScanRange range : ScanRange.ofSections(sections, kind)) {
            scanner.scanRange(range);
        }
        if (kind == SectionKind.TASKS) {
            scanner.scanOtherRanges(ScanRange.ofOtherLines(lines, sections));
        }
        return new ItemList(
                scanner.items, Optional.ofNullable(scanner.lastTopLevel), scanner.quotedCheckboxLines, scanner.hasText);
    }

    /** Scans the ranges that most probably hold tasks first, so that a repeated id elsewhere is a remark. */
    private void scanOtherRanges(List<ScanRange> ranges) {
        int standardItemCount = items.size();
        for (ItemFilter candidate : ItemFilter.values()) {
            hasListedTasks = !items.isEmpty();
            for (ScanRange range : ranges) {
                if (range.itemFilter() == candidate) {
                    scanRange(range);
                }
            }
        }
        if (items.size() > standardItemCount) {
            items.sort(Comparator.comparingInt(SourceItem::firstLine));
        }
    }

    private void scanRange(ScanRange range) {
        // Beside a list of tasks, a plan only explains them.
        itemFilter = range.itemFilter() == ItemFilter.PLAN_STEPS && hasListedTasks
                ? ItemFilter.IDENTIFIED_TASKS
                : range.itemFilter();
        blockStartLine = range.startLine();
        int line = range.startLine();
        while (line < range.endLine() && !isOverLimit()) {
            if (lines.getKind(line) == LineKind.TEXT && Table.startsAt(lines, line)) {
                Table table = Table.parse(lines, line, range.endLine());
                scanTable(table);
                line = table.endLine();
            } else {
                scanLine(line++);
            }
        }
        closeAll();
    }

    private void scanLine(int line) {
        switch (lines.getKind(line)) {
            // A comment belongs to an item only if more of the item follows it.
            case BLANK, COMMENT -> {}
            case RULE -> closeAll();
            case TEXT -> scanText(line);
            case FENCE, QUOTE -> scanQuoteOrFence(line);
        }
    }

    private void scanQuoteOrFence(int line) {
        LineKind lineKind = lines.getKind(line);
        hasText = true;
        if (lineKind == LineKind.QUOTE
                && kind == SectionKind.TASKS
                && itemFilter == ItemFilter.ALL
                && isQuotedCheckbox(line)) {
            quotedCheckboxLines.add(line);
        }
        boolean startsBlock = line == 0 || lines.getKind(line - 1) != lineKind;
        if (startsBlock && !introducesQuotation() && (lineKind == LineKind.FENCE || followsBlankLine(line))) {
            closeListItemsOutside(line);
        }
        addToCurrent(line);
    }

    /** Whether the current item is a log entry that so far has only a label, ending in a colon. */
    private boolean introducesQuotation() {
        return kind == SectionKind.LOG
                && current != null
                && !current.spansLines()
                && endsWithColon(lines.get(current.firstLine()));
    }

    private static boolean endsWithColon(String line) {
        int end = line.lastIndexOf(':') + 1;
        return end > 0 && skipAny("*_ \t", line, end) == line.length();
    }

    private boolean isQuotedCheckbox(int line) {
        int start = skipAny("> \t", lines.text(), lines.getStart(line));
        int markerEnd = skipListMarker(lines.text(), start);
        return markerEnd > start
                && ItemPrefix.parse(ItemSyntax.LIST, lines.text(), markerEnd, lines.getEnd(line))
                        .hasCheckbox();
    }

    private void scanTable(Table table) {
        hasText = true;
        blockStartLine = table.headerLine();
        closeListItemsOutside(table.headerLine());
        if (findOwner(table.headerLine()) == null) {
            for (int line = table.getFirstRowLine(); line < table.endLine() && !isOverLimit(); line++) {
                for (RowItem row :
                        RowItem.parse(lines, line, kind, table, this::acceptsId).splitGroup()) {
                    scanRow(row);
                }
            }
        }
        // A row that is an item has closed the current one.
        for (int line = table.headerLine(); line < table.endLine(); line++) {
            addToCurrent(line);
        }
    }

    private void scanRow(RowItem row) {
        List<Field> columns = row.table().columns();
        // A table of measurements may have a status column too, but it has no column that describes work.
        boolean describesWork =
                itemFilter != ItemFilter.IDENTIFIED_TASKS || hasListedTasks || columns.contains(Field.TEXT);
        boolean hasStatus = row.prefix().hasCheckbox() || (columns.contains(Field.STATUS) && describesWork);
        boolean startsItem = row.prefix().hasId()
                ? !isRemark(row.prefix()) && isAdmitted(row.prefix(), hasStatus)
                : startsAnonymousItem(row, hasStatus);
        if (startsItem) {
            closeAll();
            addItem(row);
            updateLastTopLevel(row);
        }
    }

    /** Any row under Log is an entry. Under a heading about tasks, a numbered row with a status is a task. */
    private boolean startsAnonymousItem(RowItem row, boolean hasStatus) {
        return switch (kind) {
            case SPECS -> false;
            case TASKS ->
                hasStatus && row.isNumbered() && (itemFilter == ItemFilter.ALL || itemFilter == ItemFilter.NEW_ITEMS);
            case LOG -> current == null;
        };
    }

    private void scanText(int line) {
        hasText |= !lines.isHeading(line);
        ItemPrefix parsed = ItemPrefix.parse(lines, line);
        ItemPrefix prefix = parsed.hasId() && !acceptsId(parsed) ? parsed.withoutId() : parsed;
        LineItem previous = current;
        if (previous != null && isWrappedLine(line, prefix, previous)) {
            previous.addLine(line);
            return;
        }
        while (current != null && !contains(current, line) && !continuesBareItem(current, line, prefix)) {
            current = current.close();
        }
        blockStartLine = lines.isHeading(line) && !prefix.hasId() ? line : blockStartLine;
        if (lines.isTitle(line) || !startsItem(line, prefix) || !isAdmitted(prefix, prefix.hasCheckbox())) {
            addToCurrent(line);
            return;
        }
        while (current != null && !contains(current, line)) {
            current = current.close();
        }
        LineItem item = new LineItem(lines, line, prefix, current, previous != null && followsBlankLine(line));
        if (current == null) {
            updateLastTopLevel(item);
        }
        current = item;
        addItem(item);
    }

    private boolean startsItem(int line, ItemPrefix prefix) {
        if (kind == SectionKind.TASKS && prefix.hasCheckbox()) {
            return true;
        }
        LineItem owner = findOwner(line);
        if (!prefix.hasId()) {
            return kind == SectionKind.LOG
                    && owner == null
                    && (isDated(prefix) || (prefix.syntax() == ItemSyntax.LIST && current == null));
        }
        if (owner == null) {
            return !isRemark(prefix) && !(prefix.opener().equals("(") && peek(lines.text(), prefix.bodyStart()) == ',');
        }
        return !repeatsId(prefix) && startsNestedItem(line, prefix, owner);
    }

    private boolean startsNestedItem(int line, ItemPrefix prefix, LineItem owner) {
        if (owner.prefix().syntax() != ItemSyntax.HEADING) {
            return kind != SectionKind.TASKS && prefix.syntax() == ItemSyntax.LIST;
        }
        if (prefix.syntax() == ItemSyntax.HEADING || !owner.prefix().hasId()) {
            return true;
        }
        if (prefix.findSeries().equals(owner.prefix().findSeries())) {
            return prefix.id().map(Ids::getNumber).equals(owner.prefix().id().map(Ids::getNumber));
        }
        return !prefix.isInSeries("S")
                && !prefix.isInSeries("L")
                && prefix.syntax() == ItemSyntax.LIST
                && lines.getIndent(line) < NESTING_INDENT;
    }

    private boolean isAdmitted(ItemPrefix prefix, boolean hasStatus) {
        if (itemFilter == ItemFilter.ALL) {
            return true;
        }
        if (repeatsId(prefix) && (hasListedTasks || !prefix.hasCheckbox())) {
            return false;
        }
        return switch (itemFilter) {
            case ALL, NEW_ITEMS -> true;
            case PLAN_STEPS -> hasStatus || isInAnySeries(prefix, USUAL_TASK_SERIES);
            case IDENTIFIED_TASKS ->
                prefix.hasId()
                        && hasStatus
                        && !isInAnySeries(prefix, CRITERION_SERIES)
                        && (prefix.hasCheckbox() || !hasListedTasks || isInAnySeries(prefix, knownSeries));
        };
    }

    /**
     * Whether a repeated id is a remark on its item, and no duplicate: it has another style, stands in a later table or
     * under a later heading, or is the subject of a sentence.
     */
    private boolean isRemark(ItemPrefix prefix) {
        SourceItem first = itemsById.get(prefix.id().orElseThrow());
        if (first == null) {
            return false;
        }
        return first.prefix().syntax() != prefix.syntax()
                || (first.prefix().hasCheckbox() && !prefix.hasCheckbox())
                || (kind == SectionKind.TASKS && !prefix.hasCheckbox() && first.firstLine() < blockStartLine)
                || (prefix.syntax() != ItemSyntax.ROW && continuesAsSentence(prefix));
    }

    private boolean continuesAsSentence(ItemPrefix prefix) {
        char next = peek(lines.text(), skipSpaces(lines.text(), prefix.bodyStart()));
        return (prefix.opener().isEmpty() || prefix.opener().equals("("))
                && (Character.isLowerCase(next) || next == ',' || next == ')');
    }

    /** Whether a line continues the sentence on the previous line, even if it starts with an id. */
    private boolean isWrappedLine(int line, ItemPrefix prefix, LineItem previous) {
        if (prefix.syntax() != ItemSyntax.BARE || prefix.hasCheckbox() || lines.getKind(line - 1) != LineKind.TEXT) {
            return false;
        }
        if (contains(previous, line)) {
            return previous.prefix().syntax() != ItemSyntax.HEADING || !prefix.hasId();
        }
        if (!prefix.hasId()) {
            return kind != SectionKind.LOG || !isDated(prefix);
        }
        String text = lines.text();
        boolean isNextBareItem = previous.prefix().syntax() == ItemSyntax.BARE && !repeatsId(prefix);
        return !isNextBareItem
                && continuesAsSentence(prefix)
                && !isAnyAt(".!?", text, trimEnd(text, 0, lines.getEnd(line - 1)) - 1);
    }

    /** Returns the current item if it contains {@code line}. */
    private @Nullable LineItem findOwner(int line) {
        return current != null && contains(current, line) ? current : null;
    }

    /** Whether {@code line} is indented below {@code item}, or stands under its heading. */
    private boolean contains(LineItem item, int line) {
        if (item.prefix().syntax() == ItemSyntax.HEADING) {
            return !lines.isHeading(line) || lines.getHeadingLevel(line) > lines.getHeadingLevel(item.firstLine());
        }
        return !lines.isHeading(line) && lines.getIndent(line) >= item.indent() + NESTING_INDENT;
    }

    /** A bare item has no indentation to end it, so it extends to a heading or a standalone bold label. */
    private boolean continuesBareItem(LineItem item, int line, ItemPrefix prefix) {
        if (item.prefix().syntax() != ItemSyntax.BARE || lines.isHeading(line)) {
            return false;
        }
        return prefix.syntax() != ItemSyntax.BARE
                || !followsBlankLine(line)
                || !lines.get(line).strip().matches("\\*\\*[^*]{1,80}\\*\\*:?");
    }

    /** Under Tasks, "(S1)" is a link, and an "L2" after other ids is a misplaced log entry. */
    private boolean acceptsId(ItemPrefix prefix) {
        String series = prefix.findSeries().orElseThrow();
        return switch (kind) {
            case SPECS -> series.equals("S");
            case TASKS -> {
                boolean isLink = series.equals("S")
                        && (prefix.opener().contains("(") || prefix.opener().contains("["));
                boolean isLogEntry = series.equals("L")
                        && !prefix.hasCheckbox()
                        && !knownSeries.isEmpty()
                        && !knownSeries.contains(series);
                yield !isLink && !isLogEntry;
            }
            case LOG -> series.equals("L");
        };
    }

    private boolean repeatsId(ItemPrefix prefix) {
        return prefix.hasId() && itemsById.containsKey(prefix.id().orElseThrow());
    }

    private static boolean isInAnySeries(ItemPrefix prefix, Set<String> series) {
        return prefix.hasId() && series.contains(prefix.findSeries().orElseThrow());
    }

    private boolean isDated(ItemPrefix prefix) {
        return LogEntryParser.parseDate(lines.text(), skipAny("*_[(", lines.text(), prefix.bodyStart()))
                .isPresent();
    }

    private boolean followsBlankLine(int line) {
        return line > 0 && lines.getKind(line - 1) == LineKind.BLANK;
    }

    private boolean isOverLimit() {
        return items.size() > DocumentText.MAX_ITEMS;
    }

    private void addItem(SourceItem item) {
        items.add(item);
        if (item.prefix().hasId()) {
            itemsById.putIfAbsent(item.prefix().id().orElseThrow(), item);
            knownSeries.add(item.prefix().findSeries().orElseThrow());
        }
    }

    private void updateLastTopLevel(SourceItem item) {
        if (lastTopLevel == null || lastTopLevel.firstLine() <= item.firstLine()) {
            lastTopLevel = item;
        }
    }

    private void addToCurrent(int line) {
        if (current != null) {
            current.addLine(line);
        }
    }

    private void closeListItemsOutside(int line) {
        while (current != null && current.prefix().syntax() == ItemSyntax.LIST && !contains(current, line)) {
            current = current.close();
        }
    }

    private void closeAll() {
        while (current != null) {
            current = current.close();
        }
    }
}
