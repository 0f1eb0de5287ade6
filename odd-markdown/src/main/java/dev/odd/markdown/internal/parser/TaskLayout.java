package dev.odd.markdown.internal.parser;

import dev.odd.markdown.internal.syntax.Field;
import dev.odd.markdown.internal.syntax.InlineContext;
import dev.odd.markdown.internal.syntax.ItemPrefix;
import dev.odd.markdown.internal.syntax.ItemSyntax;
import dev.odd.markdown.internal.syntax.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The position of each field of one task in its text. */
public final class TaskLayout {
    private final String text;
    private final ItemPrefix prefix;
    private final List<Region> regions = new ArrayList<>();
    private final List<FieldSpan> fields = new ArrayList<>();
    private boolean hasLinks;

    TaskLayout(String text, ItemPrefix prefix) {
        this.text = text;
        this.prefix = prefix;
        if (prefix.emoji().isPresent()) {
            addRegion(Field.OTHER, prefix.emoji().get());
        }
    }

    /** Parses a task that is the single line {@code line}, whose marker ends at {@code markerEnd}. */
    public static TaskLayout parseLine(String line, ItemSyntax syntax, int markerEnd) {
        TaskLayout layout = new TaskLayout(line, ItemPrefix.parse(syntax, line, markerEnd, line.length()));
        layout.addRegion(Field.TEXT, new Span(layout.prefix.bodyStart(), line.length()));
        return layout;
    }

    /** Returns the text that all offsets refer to. */
    public String text() {
        return text;
    }

    public ItemPrefix prefix() {
        return prefix;
    }

    public List<Region> regions() {
        return regions;
    }

    public InlineContext getContext() {
        return prefix.syntax() == ItemSyntax.ROW ? InlineContext.CELL : InlineContext.PARAGRAPH;
    }

    public Optional<Region> findRegion(Field column) {
        for (Region region : regions) {
            if (region.column() == column) {
                return Optional.of(region);
            }
        }
        return Optional.empty();
    }

    public List<FieldSpan> findFields(Field field) {
        List<FieldSpan> found = new ArrayList<>(2);
        for (FieldSpan span : fields) {
            if (span.field() == field) {
                found.add(span);
            }
        }
        return found;
    }

    /** Returns the list of spec ids as it is written, or an empty string. */
    public String extractLinks() {
        List<FieldSpan> links = findFields(Field.LINKS);
        return links.isEmpty() ? "" : links.getFirst().value().extract(text);
    }

    /** Returns the status field that applies: that in the status column, else one with a label, else the first. */
    public Optional<FieldSpan> findStatusField() {
        List<FieldSpan> statusCell =
                findRegion(Field.STATUS).map(Region::fields).orElse(List.of());
        List<FieldSpan> statuses = findFields(Field.STATUS);
        if (!statusCell.isEmpty() && statusCell.getFirst().field() == Field.STATUS) {
            // A column of checkboxes decides if the status cell is not recognized.
            for (FieldSpan status : statuses) {
                if (status.notation() == Notation.CHECKBOX
                        && statusCell.getFirst().status() == null) {
                    return Optional.of(status);
                }
            }
            return Optional.of(statusCell.getFirst());
        }
        for (FieldSpan status : statuses) {
            if (status.notation() == Notation.LABELLED) {
                return Optional.of(status);
            }
        }
        return statuses.isEmpty() ? Optional.empty() : Optional.of(statuses.getFirst());
    }

    void addRegion(Field column, Span span) {
        // As in "T1) the parser".
        boolean startsWithParenthesis =
                span.start() == prefix.bodyStart() && span.length() > 0 && text.startsWith(") ", span.start());
        Span content = startsWithParenthesis ? span.withStart(span.start() + 1) : span;
        scanRegion(column, content, content.start());
    }

    void addDetail(Span span, int previousLineEnd) {
        scanRegion(Field.OTHER, span, previousLineEnd);
    }

    private void scanRegion(Field column, Span span, int outerStart) {
        String regionText = span.extract(text);
        FieldMatcher matcher = new FieldMatcher(regionText, column, prefix, hasLinks);
        Span closer = prefix.distantCloser().isPresent()
                ? prefix.distantCloser().get().shift(-span.start())
                : null;
        List<FieldSpan> found = new ArrayList<>();
        for (FieldSpan field : new FieldScanner(regionText, column, matcher, closer).scan()) {
            found.add(field.shift(span.start()));
            hasLinks |= field.field() == Field.LINKS;
        }
        hasLinks |= column == Field.LINKS;
        regions.add(new Region(column, span, outerStart, found));
        fields.addAll(found);
    }
}
