package dev.odd.markdown.internal.writer;

import dev.odd.document.FeatureDocument;
import dev.odd.document.Result;
import dev.odd.markdown.internal.parser.ParsedDocument;

/** Edits a text in one dialect. */
public sealed interface DocumentWriter permits StandardWriter, LoomcodingWriter {
    /**
     * Returns {@code source} changed to mean {@code edited}.
     *
     * @param edited a document in which items were only changed or appended
     */
    Result<ParsedDocument> write(ParsedDocument source, FeatureDocument edited);
}
