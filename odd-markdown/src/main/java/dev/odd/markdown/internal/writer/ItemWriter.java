package dev.odd.markdown.internal.writer;

import dev.odd.document.Item;
import dev.odd.document.Spec;
import dev.odd.markdown.internal.parser.LineItem;
import dev.odd.markdown.internal.parser.RowItem;
import dev.odd.markdown.internal.parser.SourceItem;

/** Edits one item, and formats new items in its style. */
sealed interface ItemWriter permits LineItemWriter, RowItemWriter {
    static ItemWriter of(SourceItem item) {
        return switch (item) {
            case LineItem lineItem -> new LineItemWriter(lineItem);
            case RowItem rowItem -> new RowItemWriter(rowItem);
        };
    }

    /** Replaces the text and the source of this item, and preserves its comments. */
    void replaceSpec(Spec spec, TextEdits documentEdits);

    /** Adds {@code itemEdits}, whose offsets refer to the text of this item's layout, to {@code documentEdits}. */
    void applyItemEdits(TextEdits itemEdits, TextEdits documentEdits);

    /** Returns the text to insert for a new item that stands {@code distance} positions after this one. */
    String formatSuccessor(Item successor, int distance, WriteContext context);
}
