package dev.odd.markdown.internal.parser;

import dev.odd.document.Spec;
import dev.odd.markdown.internal.syntax.ItemPrefix;

/** A spec, task or log entry as it stands in the text. */
public sealed interface SourceItem permits LineItem, RowItem {
    /** Returns the index of its first line. */
    int firstLine();

    ItemPrefix prefix();

    /** Returns the offset at which a following item is inserted: after this one and any nested in it. */
    int getInsertionOffset();

    Spec parseSpec();

    TaskLayout parseTask();

    ParsedEntry parseEntry();
}
