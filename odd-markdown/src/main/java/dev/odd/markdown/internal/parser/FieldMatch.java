package dev.odd.markdown.internal.parser;

import dev.odd.markdown.internal.syntax.Field;

/** The start of a field of a task. */
sealed interface FieldMatch permits FieldSpan, FieldMatch.OpenEnded {
    /** A field whose value is free text, and so extends to a separator. */
    record OpenEnded(Field field, Notation notation, int outerStart, int valueStart) implements FieldMatch {}

    Field field();

    Notation notation();

    /** Returns the offset of the label or decoration. */
    int outerStart();

    int valueStart();
}
