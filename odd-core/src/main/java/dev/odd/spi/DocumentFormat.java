package dev.odd.spi;

import dev.odd.document.DocumentText;
import dev.odd.document.FeatureDocument;
import dev.odd.document.Result;

/** Turns text into documents and back. */
public interface DocumentFormat {
    /** Reads any text, and never throws. The path only tells which dialect edits must keep to. */
    DocumentText parse(String text, String path);

    /** Writes a new document. It is refused if the text would be over a limit. */
    Result<DocumentText> create(FeatureDocument document);
}
