package dev.odd.markdown.internal.writer;

import dev.odd.document.FeatureDocument;
import dev.odd.document.Finding;
import dev.odd.document.FindingCode;
import dev.odd.document.Item;
import dev.odd.document.Refusal;
import dev.odd.document.RefusalCode;
import dev.odd.document.Result;
import dev.odd.markdown.internal.parser.DocumentParser;
import dev.odd.markdown.internal.parser.ParsedDocument;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The checks before and after every edit. */
public final class EditValidator {
    private EditValidator() {}

    /** Accepts {@code edited} if it only changes the header, changes specs and tasks, and appends items. */
    public static Result<FeatureDocument> checkSupported(FeatureDocument original, FeatureDocument edited) {
        int entryCount = original.log().size();
        if (!keepsIds(original.specs(), edited.specs())
                || !keepsIds(original.tasks(), edited.tasks())
                || edited.log().size() < entryCount
                || !edited.log().subList(0, entryCount).equals(original.log())) {
            return new Refusal<>(
                    RefusalCode.UNSUPPORTED_EDIT,
                    "Specs and tasks can be changed or appended, and log entries appended. Make any other change in the file.");
        }
        Optional<String> duplicateId = findChangedDuplicateId(original.specs(), edited.specs())
                .or(() -> findChangedDuplicateId(original.tasks(), edited.tasks()));
        if (duplicateId.isPresent()) {
            return new Refusal<>(
                    RefusalCode.DUPLICATE_ID,
                    duplicateId.get() + " occurs twice in the document. Give one of them a new id in the file.");
        }
        return new Result.Accepted<>(edited);
    }

    /** Accepts {@code text} if it parses to {@code expected}. */
    static Result<ParsedDocument> checkRoundTrip(String text, FeatureDocument expected) {
        ParsedDocument parsed = DocumentParser.parse(text);
        Optional<Finding> fatal = parsed.findFatalFinding();
        if (fatal.isPresent() && fatal.get().is(FindingCode.UNREADABLE)) {
            return new Refusal<>(
                    RefusalCode.TOO_LARGE,
                    "The edit would exceed a limit. " + fatal.get().describeWithFix("edited document"));
        }
        if (fatal.isPresent() || !parsed.document().equals(expected)) {
            return new Refusal<>(
                    RefusalCode.UNSAFE_EDIT,
                    "The edited text would not parse to the intended document, so it was not written. "
                            + "Put the item in the form \"- [ ] T1 (S1): text.\" and try again.");
        }
        return new Result.Accepted<>(parsed);
    }

    private static boolean keepsIds(List<? extends Item> original, List<? extends Item> edited) {
        return edited.size() >= original.size()
                && IntStream.range(0, original.size())
                        .allMatch(index -> original.get(index)
                                .id()
                                .equals(edited.get(index).id()));
    }

    private static Optional<String> findChangedDuplicateId(List<? extends Item> original, List<? extends Item> edited) {
        List<String> ids = original.stream().map(Item::id).toList();
        Map<String, Long> countsById = ids.stream().collect(Collectors.groupingBy(id -> id, Collectors.counting()));
        return IntStream.range(0, ids.size())
                .filter(index -> countsById.getOrDefault(ids.get(index), 0L) > 1
                        && !original.get(index).equals(edited.get(index)))
                .mapToObj(ids::get)
                .findFirst();
    }
}
