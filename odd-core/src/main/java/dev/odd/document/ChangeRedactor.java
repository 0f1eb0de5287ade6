package dev.odd.document;

import dev.odd.text.Redactor;
import java.util.HashSet;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Redacts the text that an edit adds to a document. Text that was already there stays as it is. */
record ChangeRedactor(Redactor redactor) {

    FeatureDocument redactChanges(FeatureDocument original, FeatureDocument edited) {
        Set<String> existingTexts = new HashSet<>();
        mapTexts(original, text -> {
            existingTexts.add(text);
            return text;
        });
        return mapTexts(edited, text -> existingTexts.contains(text) ? text : redactor.redact(text));
    }

    private static FeatureDocument mapTexts(FeatureDocument document, UnaryOperator<String> mapper) {
        Header header = document.header();
        return new FeatureDocument(
                new Header(
                        mapper.apply(header.title()),
                        mapper.apply(header.objective()),
                        header.branch(),
                        mapper.apply(header.delivery()),
                        mapper.apply(header.runner())),
                document.specs().stream()
                        .map(spec -> new Spec(spec.id(), mapper.apply(spec.text()), mapper.apply(spec.source())))
                        .toList(),
                document.tasks().stream()
                        .map(task -> task.withPlan(mapper.apply(task.text()), task.specs(), task.after())
                                .withRoute(mapper.apply(task.route()))
                                .withProof(mapper.apply(task.evidence()), task.commits(), mapper.apply(task.risk()))
                                .withStatus(task.status(), mapper.apply(task.reason())))
                        .toList(),
                document.log().stream()
                        .map(entry -> new LogEntry(
                                entry.id(), entry.date(), entry.kind(), entry.replyTo(), mapper.apply(entry.text())))
                        .toList());
    }
}
