package dev.odd.markdown.internal.parser;

import dev.odd.markdown.internal.syntax.Field;
import dev.odd.markdown.internal.syntax.Span;
import java.util.List;

/**
 * A part of a task that is scanned on its own: its first paragraph, a detail below it, or a cell.
 *
 * @param column {@link Field#TEXT} for the first paragraph or the text cell, the field of any other cell, or
 *     {@link Field#OTHER}
 * @param outerStart the start of what goes when the region is removed: for a detail, the end of the previous line
 */
public record Region(Field column, Span span, int outerStart, List<FieldSpan> fields) {}
