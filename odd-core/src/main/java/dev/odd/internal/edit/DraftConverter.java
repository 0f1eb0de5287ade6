package dev.odd.internal.edit;

import dev.odd.document.RefusalCode;
import dev.odd.document.Spec;
import dev.odd.document.Task;
import dev.odd.intent.Quotes;
import dev.odd.internal.feature.RefusalException;
import dev.odd.operation.SpecDraft;
import dev.odd.operation.TaskDraft;
import dev.odd.text.Language;
import dev.odd.text.internal.Message;
import dev.odd.text.internal.PrivateSpans;
import dev.odd.text.internal.Texts;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Converts the drafts of {@code create} and {@code revise} to specs and tasks. */
public record DraftConverter(QuoteResolver quotes, Language language) {
    private static final Set<String> USER_SOURCES = Set.of("user", "the user", "usuario", "el usuario");

    /** Returns the passages that {@code spec} attributes to the user. Without quotation marks, that is its whole text. */
    public static List<String> findQuotes(Spec spec) {
        if (!spec.source().isEmpty()) {
            return List.of();
        }
        List<String> marked = Quotes.findAll(spec.text());
        return marked.isEmpty() ? List.of(PrivateSpans.removeTags(spec.text())) : marked;
    }

    /** Returns the spec as the model wrote it. One with no source must quote the user exactly. */
    public Spec toSpec(String id, SpecDraft draft) {
        String source = draft.source()
                .filter(text -> !USER_SOURCES.contains(Texts.foldCaseAndAccents(text)))
                .orElse("");
        Spec spec = new Spec(id, quotes.redact(Preconditions.requireText("text", draft.text())), source);
        if (Quotes.findAll(spec.text()).isEmpty() && !findQuotes(spec).stream().allMatch(quotes::contains)) {
            throw new RefusalException(
                    RefusalCode.MISSING_SOURCE,
                    id
                            + " quotes nobody. Put the user's exact words in quotation marks, or give it a `source`: assumption, or where it came from.");
        }
        findQuotes(spec).forEach(quotes::requireQuote);
        return spec;
    }

    /** Marks a spec that quotes a private span as private, and adds the user's whole sentence to a quoted fragment. */
    public Spec addContext(Spec spec) {
        List<String> specQuotes = findQuotes(spec);
        if (specQuotes.stream().anyMatch(quotes::isPrivate)) {
            return new Spec(spec.id(), PrivateSpans.enclose(spec.text()), spec.source());
        }
        List<String> specWords = Texts.splitWords(spec.text());
        String sentences = specQuotes.stream()
                .flatMap(quote -> quotes.findSentence(quote).stream())
                .distinct()
                .filter(sentence -> Collections.indexOfSubList(specWords, Texts.splitWords(sentence)) < 0)
                .map(sentence -> " " + Message.USER_SAID.format(language, sentence))
                .collect(Collectors.joining());
        return sentences.isEmpty()
                ? spec
                : new Spec(spec.id(), Texts.toSentence(spec.text()) + sentences, spec.source());
    }

    /** Returns {@code task} with the text and links of {@code draft}. */
    public static Task applyDraft(Task task, TaskDraft draft) {
        String text = Preconditions.requireText("text", draft.text());
        try {
            return task.withPlan(text, draft.specs(), draft.after().orElse(task.after()));
        } catch (IllegalArgumentException e) {
            throw new RefusalException(
                    RefusalCode.BAD_ARGUMENTS,
                    "In " + task.id() + ", " + Texts.abbreviate(String.valueOf(e.getMessage()), 120)
                            + ". List one id in each string; new items are numbered in order.");
        }
    }
}
