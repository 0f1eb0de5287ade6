package dev.odd.markdown;

import dev.odd.document.DocumentText;
import dev.odd.document.FeatureDocument;
import dev.odd.document.Finding;
import dev.odd.document.Item;
import dev.odd.document.Result;
import dev.odd.markdown.internal.parser.ParsedDocument;
import dev.odd.markdown.internal.parser.SourceItem;
import dev.odd.markdown.internal.syntax.SectionKind;
import dev.odd.markdown.internal.writer.DocumentWriter;
import dev.odd.markdown.internal.writer.EditValidator;
import dev.odd.text.Language;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A parsed text, with the writer for its dialect. */
final class MarkdownText implements DocumentText {
    private final ParsedDocument parsed;
    private final DocumentWriter writer;
    private final IdentityHashMap<Item, Integer> lineNumbers = new IdentityHashMap<>();

    MarkdownText(ParsedDocument parsed, DocumentWriter writer) {
        this.parsed = parsed;
        this.writer = writer;
        for (SectionKind kind : SectionKind.values()) {
            List<? extends Item> items = ParsedDocument.getItems(parsed.document(), kind);
            List<SourceItem> sourceItems = parsed.outline().getItems(kind).items();
            for (int index = 0; index < items.size(); index++) {
                lineNumbers.put(items.get(index), sourceItems.get(index).firstLine() + 1);
            }
        }
    }

    @Override
    public String text() {
        return parsed.text();
    }

    @Override
    public FeatureDocument document() {
        return parsed.document();
    }

    @Override
    public List<Finding> findings() {
        return parsed.findings();
    }

    @Override
    public Language language() {
        return parsed.language();
    }

    @Override
    public int lineOf(Item item) {
        // Two items may be equal, so identity comes first.
        Integer lineNumber = lineNumbers.get(item);
        if (lineNumber != null) {
            return lineNumber;
        }
        return lineNumbers.entrySet().stream()
                .filter(entry -> entry.getKey().equals(item))
                .mapToInt(Map.Entry::getValue)
                .min()
                .orElseThrow(() -> new IllegalArgumentException(item.id() + " is not an item of this document"));
    }

    @Override
    public String workerView() {
        return parsed.outline().extractWorkerView();
    }

    @Override
    public Result<DocumentText> rewrite(FeatureDocument edited) {
        Optional<Finding> fatal = findFatalFinding();
        if (fatal.isPresent()) {
            return fatal.get().toRefusal("document");
        }
        if (edited.equals(document())) {
            return new Result.Accepted<>(this);
        }
        return EditValidator.checkSupported(document(), edited)
                .then(supported -> writer.write(parsed, supported))
                .then(written -> new Result.Accepted<>(new MarkdownText(written, writer)));
    }
}
