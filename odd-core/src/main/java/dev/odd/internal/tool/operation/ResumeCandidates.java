package dev.odd.internal.tool.operation;

import dev.odd.document.FeatureDocument;
import dev.odd.document.Finding;
import dev.odd.document.RefusalCode;
import dev.odd.internal.feature.FeatureFile;
import dev.odd.internal.feature.RefusalException;
import dev.odd.internal.state.FeatureId;
import dev.odd.text.internal.Texts;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Selects the feature to resume when none is named. Its age never decides. */
final class ResumeCandidates {
    private static final int MAX_OBJECTIVE_LENGTH = 120;
    private static final int MAX_OFFER_COUNT = 20;

    private ResumeCandidates() {}

    static boolean isUnfinished(FeatureFile file) {
        return file.text().findFatalFinding().isPresent()
                || !file.document().unfinishedTasks().isEmpty();
    }

    /**
     * Returns the only one of {@code unfinished} whose branch is {@code branch}, or else the only one.
     *
     * @param mirrorOffer supplies the last lines of a refusal
     * @throws RefusalException if there is none or several, with a list of them
     */
    static FeatureId select(List<FeatureFile> unfinished, String branch, Supplier<Optional<String>> mirrorOffer) {
        List<FeatureFile> onBranch = unfinished.stream()
                .filter(file ->
                        !branch.isEmpty() && file.document().header().branch().equals(branch))
                .toList();
        List<FeatureFile> candidates = onBranch.size() == 1 ? onBranch : unfinished;
        if (candidates.size() == 1) {
            return candidates.getFirst().id();
        }
        String offer = mirrorOffer.get().map(text -> "\n" + text).orElse("");
        if (candidates.isEmpty()) {
            throw new RefusalException(
                    RefusalCode.NO_FEATURE,
                    "No feature in this checkout has an unfinished task. Name one in `feature` to restore or reopen it, or create one."
                            + offer);
        }
        throw new RefusalException(
                RefusalCode.AMBIGUOUS_FEATURE,
                "Several features are unfinished:"
                        + candidates.stream().map(ResumeCandidates::describe).collect(Collectors.joining())
                        + "\nCall resume with the one that the user means in `feature`; ask if you can't tell."
                        + offer);
    }

    /** Returns a list of the features that only the mirror has, if there is any. */
    static Optional<String> describeMirrorOnly(NavigableMap<String, FeatureDocument> documents) {
        if (documents.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(documents.entrySet().stream()
                .limit(MAX_OFFER_COUNT)
                .map(entry -> "\n- " + entry.getKey() + ": " + describeProgress(entry.getValue()))
                .collect(Collectors.joining(
                        "",
                        "Unfinished features that only the mirror has (" + documents.size()
                                + "); resume with its name restores one:",
                        "")));
    }

    private static String describe(FeatureFile file) {
        return "\n- " + file.id().name() + ": "
                + file.text()
                        .findFatalFinding()
                        .map(Finding::message)
                        .orElseGet(() -> describeProgress(file.document()));
    }

    private static String describeProgress(FeatureDocument document) {
        return document.progress() + " done. "
                + Texts.abbreviate(document.header().objective(), MAX_OBJECTIVE_LENGTH);
    }
}
