package dev.odd.markdown;

import dev.odd.change.FeaturePaths;
import dev.odd.document.DocumentText;
import dev.odd.document.FeatureDocument;
import dev.odd.document.Result;
import dev.odd.document.internal.DocumentBytes;
import dev.odd.markdown.internal.parser.DocumentParser;
import dev.odd.markdown.internal.writer.HeaderWriter;
import dev.odd.markdown.internal.writer.LoomcodingWriter;
import dev.odd.markdown.internal.writer.StandardWriter;
import dev.odd.spi.DocumentFormat;
import java.util.Optional;

/**
 * Reads and writes feature documents. Every method is pure and safe to call from any thread.
 *
 * <p>Reading is total: any input gives a document and findings. Input that is over a limit or not UTF-8 gives an empty
 * document, whose one finding is {@code unreadable} and which refuses every edit.
 */
public final class FeatureMarkdown {
    private FeatureMarkdown() {}

    /** Reads a document. */
    public static DocumentText parse(String text) {
        return new MarkdownText(DocumentParser.parse(text), new StandardWriter());
    }

    /** Reads a document from a file's bytes: UTF-8, with or without a byte-order mark. */
    public static DocumentText parse(byte[] bytes) {
        Optional<String> text = DocumentBytes.decode(bytes);
        return text.isPresent()
                ? parse(text.get())
                : new MarkdownText(
                        DocumentParser.createUnreadable("", DocumentBytes.diagnose(bytes)), new StandardWriter());
    }

    /**
     * Writes a new document, in the canonical form.
     *
     * @throws IllegalStateException if it is over a limit, or if a task's id is a position that it doesn't have
     */
    public static String write(FeatureDocument document) {
        return format().create(document).orThrow().text();
    }

    /** Returns the format as a port. Under {@code .loomcoding/odd/}, its edits keep to what Loomcoding reads. */
    public static DocumentFormat format() {
        return new Format();
    }

    private static final class Format implements DocumentFormat {
        @Override
        public DocumentText parse(String text, String path) {
            boolean isLoomcoding = ("/" + path).contains("/" + FeaturePaths.LOOMCODING_DIRECTORY + "/");
            return new MarkdownText(
                    DocumentParser.parse(text), isLoomcoding ? new LoomcodingWriter() : new StandardWriter());
        }

        @Override
        public Result<DocumentText> create(FeatureDocument document) {
            return FeatureMarkdown.parse(HeaderWriter.format(document.header()) + "## Specs\n\n## Tasks\n\n## Log\n")
                    .rewrite(document);
        }
    }
}
