package dev.odd.markdown.internal.parser;

import dev.odd.document.TaskStatus;
import dev.odd.markdown.internal.syntax.Field;
import dev.odd.markdown.internal.syntax.Keyword;
import dev.odd.markdown.internal.syntax.Span;
import org.jspecify.annotations.Nullable;

/**
 * The position of one field of a task, or of one run of its title or of other text.
 *
 * @param outer the value with its label, its decoration, and any brackets that enclose nothing else
 * @param status the meaning of a status field, if it is recognized
 */
public record FieldSpan(
        Field field,
        Notation notation,
        Span outer,
        Span value,
        @Nullable Keyword<TaskStatus> status) implements FieldMatch {

    static FieldSpan ofBare(Field field, int start, int end) {
        Span span = new Span(start, end);
        return new FieldSpan(field, Notation.BARE, span, span, null);
    }

    static FieldSpan ofLabelled(Field field, int labelStart, int valueStart, int end) {
        return new FieldSpan(field, Notation.LABELLED, new Span(labelStart, end), new Span(valueStart, end), null);
    }

    static FieldSpan ofStatus(Notation notation, int start, Keyword<TaskStatus> status) {
        Span span = new Span(start, status.end());
        return new FieldSpan(Field.STATUS, notation, span, span, status);
    }

    @Override
    public int outerStart() {
        return outer.start();
    }

    @Override
    public int valueStart() {
        return value.start();
    }

    FieldSpan withOuter(Span newOuter) {
        return new FieldSpan(field, notation, newOuter, value, status);
    }

    FieldSpan shift(int distance) {
        return new FieldSpan(field, notation, outer.shift(distance), value.shift(distance), status);
    }
}
