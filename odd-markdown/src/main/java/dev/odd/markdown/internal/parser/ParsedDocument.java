package dev.odd.markdown.internal.parser;

import dev.odd.document.FeatureDocument;
import dev.odd.document.Finding;
import dev.odd.document.Item;
import dev.odd.markdown.internal.syntax.SectionKind;
import dev.odd.text.Language;
import java.util.List;
import java.util.Optional;

/**
 * A text with its meaning. The items of {@code outline} and of {@code document} correspond by index.
 *
 * @param findings the findings that only the text can show
 * @param language the language of most headings, labels and status words
 */
public record ParsedDocument(
        String text,
        Outline outline,
        ParsedHeader header,
        FeatureDocument document,
        List<Finding> findings,
        Language language) {

    /** Returns the items of the document that belong in a section of {@code kind}. */
    public static List<? extends Item> getItems(FeatureDocument document, SectionKind kind) {
        return switch (kind) {
            case SPECS -> document.specs();
            case TASKS -> document.tasks();
            case LOG -> document.log();
        };
    }

    public Optional<Finding> findFatalFinding() {
        return findings.stream().filter(Finding::isFatal).findFirst();
    }
}
