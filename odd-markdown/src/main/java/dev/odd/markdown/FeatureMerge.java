package dev.odd.markdown;

import dev.odd.document.DocumentText;
import dev.odd.document.Finding;
import dev.odd.document.FindingCode;
import dev.odd.markdown.internal.merge.DocumentMerger;
import dev.odd.markdown.internal.parser.DocumentParser;
import dev.odd.markdown.internal.parser.ParsedDocument;
import dev.odd.validation.Validator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The result of a three-way merge of a feature document.
 *
 * @param text the merged text, with conflict markers around each item that both sides changed differently
 * @param conflicts a description of each conflict, and of each error that only the merged document has
 * @param renumberedIds the new id of each item of their side that was renumbered, by its old id
 */
public record FeatureMerge(String text, List<String> conflicts, Map<String, String> renumberedIds) {
    /** Copies the collections. */
    public FeatureMerge {
        conflicts = List.copyOf(conflicts);
        renumberedIds = Collections.unmodifiableMap(new LinkedHashMap<>(renumberedIds));
    }

    /**
     * Merges item by item. An id that both sides added is renumbered on their side, with every reference outside the
     * user's own words.
     *
     * @throws IllegalArgumentException if a version is unreadable
     */
    public static FeatureMerge of(DocumentText base, DocumentText ours, DocumentText theirs) {
        DocumentMerger merger = new DocumentMerger(parse(base, "base"), parse(ours, "ours"), parse(theirs, "theirs"));
        String text = merger.merge();
        List<String> conflicts =
                merger.getConflicts().isEmpty() ? findNewErrors(text, base, ours, theirs) : merger.getConflicts();
        return new FeatureMerge(text, conflicts, merger.getRenumberedIds());
    }

    /** Whether the merge needs no manual resolution. */
    public boolean isClean() {
        return conflicts.isEmpty();
    }

    private static ParsedDocument parse(DocumentText version, String name) {
        version.findFatalFinding()
                .filter(finding -> finding.is(FindingCode.UNREADABLE))
                .ifPresent(finding -> {
                    throw new IllegalArgumentException(finding.describeWithFix(name));
                });
        return DocumentParser.parse(version.text());
    }

    /** Two changes to different items can still conflict, as two halves of a dependency cycle do. */
    private static List<String> findNewErrors(String text, DocumentText base, DocumentText ours, DocumentText theirs) {
        Map<ErrorType, List<Finding>> baseErrors = groupErrors(base);
        Map<ErrorType, List<Finding>> ourErrors = groupErrors(ours);
        Map<ErrorType, List<Finding>> theirErrors = groupErrors(theirs);
        List<String> descriptions = new ArrayList<>();
        groupErrors(FeatureMarkdown.parse(text)).forEach((type, errors) -> {
            int ourCount = ourErrors.getOrDefault(type, List.of()).size();
            int theirCount = theirErrors.getOrDefault(type, List.of()).size();
            int sharedCount = Math.min(baseErrors.getOrDefault(type, List.of()).size(), Math.min(ourCount, theirCount));
            if (errors.size() > ourCount + theirCount - sharedCount) {
                errors.forEach(error -> descriptions.add(error.describeWithFix("merged document")));
            }
        });
        return descriptions;
    }

    private static Map<ErrorType, List<Finding>> groupErrors(DocumentText version) {
        return Validator.standard().validate(version).stream()
                .filter(Finding::isError)
                .collect(Collectors.groupingBy(ErrorType::of, LinkedHashMap::new, Collectors.toList()));
    }

    /** What an error keeps when its items are renumbered. */
    private record ErrorType(String code, String fix) {
        static ErrorType of(Finding error) {
            return new ErrorType(error.code(), error.fix());
        }
    }
}
