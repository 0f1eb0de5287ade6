package dev.odd.validation;

import dev.odd.document.DocumentText;
import dev.odd.document.FeatureDocument;
import dev.odd.document.Finding;
import dev.odd.document.Header;
import dev.odd.document.Item;
import dev.odd.document.LogEntry;
import dev.odd.document.Result;
import dev.odd.document.Spec;
import dev.odd.document.Task;
import dev.odd.text.Language;
import java.util.List;
import java.util.stream.Stream;

/** A document that needs no parser: its specs, tasks and entries stand on consecutive lines, from line 1. */
record StubText(String text, FeatureDocument document, List<Finding> findings) implements DocumentText {

    private static final Header HEADER = new Header("Export", "export invoices", "main", "single-pr", "mvn test");

    /** Returns a document with a complete header and an empty text. */
    static StubText of(Item... items) {
        FeatureDocument document = new FeatureDocument(
                HEADER, select(items, Spec.class), select(items, Task.class), select(items, LogEntry.class));
        return new StubText("", document, List.of());
    }

    StubText withText(String newText) {
        return new StubText(newText, document, findings);
    }

    StubText withFinding(Finding finding) {
        return new StubText(text, document, List.of(finding));
    }

    @Override
    public Language language() {
        return Language.ENGLISH;
    }

    @Override
    public int lineOf(Item item) {
        return Stream.of(document.specs(), document.tasks(), document.log())
                        .<Item>flatMap(List::stream)
                        .toList()
                        .indexOf(item)
                + 1;
    }

    @Override
    public String workerView() {
        throw new UnsupportedOperationException();
    }

    @Override
    public Result<DocumentText> rewrite(FeatureDocument edited) {
        throw new UnsupportedOperationException();
    }

    private static <T> List<T> select(Item[] items, Class<T> type) {
        return Stream.of(items).filter(type::isInstance).map(type::cast).toList();
    }
}
