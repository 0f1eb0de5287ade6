package dev.odd.internal.feature;

import static dev.odd.internal.feature.RefusalException.requireAccepted;

import dev.odd.document.DocumentText;
import dev.odd.document.FeatureDocument;
import dev.odd.document.Finding;
import dev.odd.document.FindingCode;
import dev.odd.text.Redactor;
import dev.odd.validation.Validator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The rules that apply to every edit of a document's text. */
public final class DocumentRewriter {
    private DocumentRewriter() {}

    /**
     * Returns {@code original} changed to mean {@code edited}, with the new text redacted.
     *
     * @param path names the document in a refusal
     * @throws RefusalException if the edit cannot be written, or adds a dangling link or a cycle
     */
    public static DocumentText rewrite(DocumentText original, FeatureDocument edited, Redactor redactor, String path) {
        DocumentText rewritten =
                requireAccepted(original.rewrite(edited.redactChangesSince(original.document(), redactor)));
        requireNoNewLinkError(Optional.of(original), rewritten, path);
        return rewritten;
    }

    /** Refuses an edit that adds a dangling link or a cycle, whatever severity the project gives to these findings. */
    static void requireNoNewLinkError(Optional<DocumentText> original, DocumentText edited, String path) {
        List<Finding> errors = findLinkErrors(edited);
        if (errors.isEmpty()) {
            return;
        }
        Set<String> existingMessages = original.stream()
                .flatMap(text -> findLinkErrors(text).stream())
                .map(Finding::message)
                .collect(Collectors.toSet());
        errors.stream()
                .filter(error -> !existingMessages.contains(error.message()))
                .forEach(error -> requireAccepted(error.toRefusal(path)));
    }

    private static List<Finding> findLinkErrors(DocumentText text) {
        return Validator.standard().validate(text).stream()
                .filter(finding -> finding.is(FindingCode.UNKNOWN_SPEC) || finding.is(FindingCode.BAD_DEPENDENCY))
                .toList();
    }
}
