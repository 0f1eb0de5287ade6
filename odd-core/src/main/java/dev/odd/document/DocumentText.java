package dev.odd.document;

import dev.odd.document.internal.EvidencePassages;
import dev.odd.text.Language;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** A feature document together with the text that it was read from. Immutable and safe to share. */
public interface DocumentText {
    /** The largest document that is read, in UTF-8 bytes. */
    int MAX_BYTES = 4 * 1024 * 1024;

    /** The most specs, tasks and log entries that a document may hold in all. */
    int MAX_ITEMS = 20_000;

    /** Returns the text, exactly as it was given. */
    String text();

    /** Returns what the text means. */
    FeatureDocument document();

    /** Returns the findings about the text itself. A validator adds those about its meaning. */
    List<Finding> findings();

    /** Returns the language in which the document's headings, labels and statuses are written. */
    Language language();

    /**
     * Returns the line, counted from 1, on which an item starts.
     *
     * @throws IllegalArgumentException if the item is not one of {@link #document()}'s
     */
    int lineOf(Item item);

    /** Returns what a worker reads: the text without its Log. */
    String workerView();

    /**
     * Returns this text changed to mean {@code edited}, in its own style and with every other byte kept.
     *
     * <p>The header may be changed, specs and tasks changed or appended, and log entries appended. It is refused if anything else
     * differs, if there is a {@linkplain #findFatalFinding fatal finding}, or if the new text would not read back as intended.
     */
    Result<DocumentText> rewrite(FeatureDocument edited);

    /** Returns the finding that keeps the text from being trusted or edited, if there is one. */
    default Optional<Finding> findFatalFinding() {
        for (Finding finding : findings()) {
            if (finding.isFatal()) {
                return Optional.of(finding);
            }
        }
        return Optional.empty();
    }

    /**
     * Returns the done tasks that have no {@linkplain Task#hasEvidence() evidence of their own}, and whose id stands
     * beside no commit or result elsewhere in the text.
     */
    default List<Task> findDoneTasksWithoutEvidence() {
        List<Task> candidates = document().tasks().stream()
                .filter(task -> task.status() == TaskStatus.DONE && !task.hasEvidence())
                .toList();
        if (candidates.isEmpty()) {
            return candidates;
        }
        Set<String> provenIds = EvidencePassages.findProvenIds(
                this, candidates.stream().map(Task::id).collect(Collectors.toSet()));
        return candidates.stream()
                .filter(task -> !provenIds.contains(task.id()))
                .toList();
    }

    /** Whether there are tasks, all of them are finished, and no fatal finding could hide another. */
    default boolean isComplete() {
        return findFatalFinding().isEmpty()
                && !document().tasks().isEmpty()
                && document().unfinishedTasks().isEmpty();
    }
}
