package dev.odd.markdown.internal.writer;

import static dev.odd.markdown.internal.syntax.Lexer.isAnyAt;
import static dev.odd.markdown.internal.syntax.Lexer.isBlankAt;
import static dev.odd.markdown.internal.syntax.Lexer.peek;
import static dev.odd.markdown.internal.syntax.Lexer.skipSpaces;

import dev.odd.markdown.internal.parser.FieldSpan;
import dev.odd.markdown.internal.parser.Region;
import dev.odd.markdown.internal.parser.TaskLayout;
import dev.odd.markdown.internal.syntax.Field;
import dev.odd.markdown.internal.syntax.InlineContext;
import dev.odd.markdown.internal.syntax.ItemSyntax;
import dev.odd.markdown.internal.syntax.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Collects replacements, removals and additions of the fields of one task, and repairs the punctuation around them. */
final class FieldEdits {
    private static final int MAX_PUNCTUATION_LENGTH = 3;

    private final TaskLayout layout;
    private final String text;
    private final Region main;
    private final TextEdits edits = new TextEdits();
    private final Set<FieldSpan> removed = new HashSet<>();
    private final List<String> additions = new ArrayList<>();

    FieldEdits(TaskLayout layout) {
        this.layout = layout;
        this.text = layout.text();
        this.main = layout.findRegion(Field.TEXT).orElseThrow();
    }

    void replace(Span span, String replacement) {
        edits.replace(span, replacement);
    }

    void insert(int offset, String insertion) {
        edits.insert(offset, insertion);
    }

    /** Replaces the value of {@code field}, and keeps the separator after it. */
    void replaceValue(FieldSpan field, String value) {
        String space = peek(text, field.value().start() - 1) == ':' ? " " : "";
        edits.replace(field.value(), space + value + restoreSeparator(field));
    }

    void remove(List<FieldSpan> fields) {
        removed.addAll(fields);
    }

    boolean isRemoved(FieldSpan field) {
        return removed.contains(field);
    }

    /** Adds a field, with any label, after the existing ones. */
    void append(String field) {
        additions.add(field);
    }

    boolean hasAdditions() {
        return !additions.isEmpty();
    }

    /** Whether text inserted at {@code offset} would directly follow a blank, and so needs no separator. */
    boolean followsBlank(int offset) {
        return !edits.insertsAt(offset) && isBlankAt(text, offset - 1);
    }

    /** Puts {@code value} before the content of a cell, or in place of content that is being removed. */
    void prependToCell(Region cell, String value) {
        if (removed.containsAll(cell.fields())) {
            replaceCell(cell, value);
        } else {
            edits.insert(cell.span().start(), value + "; ");
        }
    }

    /** Puts {@code value} after the content of a cell, or in place of content that is being removed. */
    void appendToCell(Region cell, String value) {
        if (removed.containsAll(cell.fields())) {
            replaceCell(cell, value);
        } else {
            edits.insert(cell.span().end(), "; " + value);
        }
    }

    /** Returns all edits, with {@code separator} before each added field. */
    TextEdits build(String separator) {
        layout.regions().forEach(this::deleteRemovedFields);
        if (hasAdditions() && layout.prefix().syntax() == ItemSyntax.HEADING) {
            insertBelowHeading(String.join(separator, additions));
        } else if (hasAdditions()) {
            insertInMainRegion(String.join(separator, additions), separator);
        }
        return edits;
    }

    private void replaceCell(Region cell, String value) {
        cell.fields().forEach(removed::remove);
        edits.replace(cell.span(), value);
    }

    /** Deletes each removed field with the separator before it or, for a leading field, the one after it. */
    private void deleteRemovedFields(Region region) {
        List<FieldSpan> fields = region.fields();
        if (!fields.isEmpty() && removed.containsAll(fields) && !region.equals(main)) {
            edits.delete(region.span().withStart(region.outerStart()));
            return;
        }
        boolean isLeading = true;
        for (int index = 0; index < fields.size(); index++) {
            FieldSpan field = fields.get(index);
            FieldSpan next = index + 1 < fields.size() ? fields.get(index + 1) : null;
            if (!removed.contains(field)) {
                isLeading = field.field() == Field.OTHER
                        && isAnyAt("([", text, field.outer().end() - 1);
            } else if (isLeading) {
                edits.delete(
                        next == null
                                ? field.outer()
                                : field.outer().withEnd(next.outer().start()));
            } else {
                String separator = next != null && needsSeparator(field, next) ? "." : restoreSeparator(field);
                edits.replace(
                        field.outer().withStart(fields.get(index - 1).outer().end()), separator);
            }
        }
    }

    /** Whether {@code next} would merge into the previous field once {@code field} is deleted. */
    private boolean needsSeparator(FieldSpan field, FieldSpan next) {
        boolean isMarkup =
                next.field() == Field.OTHER && (next.value().length() <= MAX_PUNCTUATION_LENGTH || isComment(next));
        return !removed.contains(next)
                && !edits.insertsAt(field.outer().end())
                && !isMarkup
                && next.field() != Field.TEXT
                && text.substring(field.outer().end(), next.outer().start()).isBlank();
    }

    /** Returns a period if the escaped period that ends the old value also served as the separator. */
    private String restoreSeparator(FieldSpan field) {
        int end = field.value().end();
        boolean endsCell = layout.getContext() == InlineContext.CELL && peek(text, skipSpaces(text, end)) == '|';
        return field.value().extract(text).endsWith("\\.") && isBlankAt(text, end) && !endsCell ? "." : "";
    }

    private void insertBelowHeading(String fields) {
        Region last = layout.regions().getLast();
        String marker = text.substring(last.outerStart(), last.span().start()).strip();
        edits.insert(last.span().end(), (marker.isEmpty() ? "\n\n" : "\n" + marker + " ") + fields + ".");
    }

    private void insertInMainRegion(String fields, String separator) {
        int offset = main.span().start();
        for (FieldSpan field : main.fields()) {
            offset = isComment(field) ? offset : field.outer().end();
        }
        String prefix = separator;
        if (main.fields().isEmpty() && followsBlank(offset)) {
            prefix = "";
        } else if (main.fields().isEmpty() && !edits.insertsAt(offset) && layout.getContext() == InlineContext.CELL) {
            prefix = " — ";
        }
        // A colon that introduces details would otherwise become part of the last value.
        boolean endsWithColon =
                text.substring(offset, main.span().end()).strip().equals(":");
        edits.replace(new Span(offset, endsWithColon ? text.indexOf(':', offset) + 1 : offset), prefix + fields);
    }

    private boolean isComment(FieldSpan field) {
        return text.startsWith("<!--", field.value().start());
    }
}
