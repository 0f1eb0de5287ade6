package dev.odd.internal.edit;

import dev.odd.document.FeatureDocument;
import dev.odd.document.LogEntry;
import dev.odd.document.RefusalCode;
import dev.odd.document.Spec;
import dev.odd.document.Task;
import dev.odd.document.TaskStatus;
import dev.odd.document.Verdict;
import dev.odd.document.VerificationEntry;
import dev.odd.internal.feature.RefusalException;
import dev.odd.operation.Operation;
import dev.odd.text.internal.Message;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Records verdicts in a document, and adds a correction task for the specs that fail. */
public final class Verification {
    private static final int MAX_CORRECTION_COUNT = 2;

    /**
     * A document with a new verification entry.
     *
     * @param summary what was recorded, for the model
     */
    public record Verified(
            FeatureDocument document, VerificationEntry entry, VerdictSelection selection, String summary) {}

    private Verification() {}

    /**
     * Checks the arguments that do not depend on the document.
     *
     * @throws RefusalException if there is no verdict, or one for untracked work beside others
     */
    public static void requireValid(Operation.Verify operation) {
        if (operation.verdicts().isEmpty()
                || (operation.verdicts().containsKey(Operation.Verify.UNTRACKED_CHANGE)
                        && operation.verdicts().size() > 1)) {
            throw new RefusalException(
                    RefusalCode.BAD_ARGUMENTS,
                    "`verdicts` maps each spec id to PASS, FAIL or PARTIAL. Untracked work has the one key \"change\".");
        }
    }

    /**
     * Applies a valid operation.
     *
     * @throws RefusalException if a verdict is for an unknown spec
     */
    public static Verified apply(Operation.Verify operation, EditTarget target, VerdictSelection.Verifiers verifiers) {
        FeatureDocument document = target.document();
        Map<String, Verdict> claimed = new HashMap<>();
        operation
                .verdicts()
                .forEach((id, verdict) -> claimed.merge(
                        RefusalException.requireAccepted(document.spec(id)).id(), verdict, Verdict::combine));
        Set<String> specIds = document.specs().stream().map(Spec::id).collect(Collectors.toSet());
        return logVerdicts(VerdictSelection.select(claimed, verifiers, specIds), operation.note(), target);
    }

    private static Verified logVerdicts(VerdictSelection selection, String note, EditTarget target) {
        FeatureDocument document = target.document();
        Map<String, Verdict> verdicts = new LinkedHashMap<>();
        document.specs()
                .forEach(spec -> Optional.ofNullable(selection.verdicts().get(spec.id()))
                        .ifPresent(verdict -> verdicts.put(spec.id(), verdict)));
        List<String> failingSpecIds = verdicts.keySet().stream()
                .filter(id -> verdicts.get(id) != Verdict.PASS)
                .toList();
        List<String> unjudgedSpecIds = VerificationEntry.findUnjudgedSpecs(document, verdicts.keySet());
        Optional<Task> correction =
                failingSpecIds.isEmpty() ? Optional.empty() : Optional.of(planCorrection(failingSpecIds, target));
        VerificationEntry entry = new VerificationEntry(
                selection.isIndependent(), verdicts, unjudgedSpecIds, correction.map(Task::id), note);
        String summary = selection.explanation()
                + (unjudgedSpecIds.isEmpty()
                        ? ""
                        : " Finished work with no verdict: " + String.join(", ", unjudgedSpecIds) + ".")
                + correction.map(Verification::describeCorrection).orElse("");
        FeatureDocument verified = correction
                .map(document::with)
                .orElse(document)
                .append(target.date(), LogEntry.Kind.VERIFICATION, entry.format(target.language()));
        return new Verified(verified, entry, selection, summary);
    }

    private static String describeCorrection(Task task) {
        return " " + task.id()
                + (task.status() == TaskStatus.BLOCKED
                        ? " is blocked for the user's decision."
                        : " corrects it, with its own RED and GREEN.");
    }

    /** Returns the one correction task: an earlier one that is unfinished, or else a new one. */
    private static Task planCorrection(List<String> failingSpecIds, EditTarget target) {
        FeatureDocument document = target.document();
        List<VerificationEntry> entries = VerificationEntry.findAll(document);
        Set<String> correctionIds = entries.stream()
                .flatMap(entry -> entry.correctionTaskId().stream())
                .collect(Collectors.toSet());
        Task task = document.unfinishedTasks().stream()
                .filter(unfinished -> correctionIds.contains(unfinished.id()))
                .findFirst()
                .orElseGet(() -> Task.open(document.nextTaskId(), "", List.of()));
        List<String> specIds = Stream.concat(task.specs().stream(), failingSpecIds.stream())
                .distinct()
                .toList();
        Task planned =
                task.withPlan(target.format(Message.CORRECTION, String.join(", ", specIds)), specIds, task.after());
        List<String> exhaustedSpecIds = failingSpecIds.stream()
                .filter(id -> countConsecutiveFailures(entries, id) >= MAX_CORRECTION_COUNT)
                .toList();
        return exhaustedSpecIds.isEmpty()
                ? planned
                : planned.withStatus(
                        TaskStatus.BLOCKED, target.format(Message.STILL_FAILS, String.join(", ", exhaustedSpecIds)));
    }

    private static long countConsecutiveFailures(List<VerificationEntry> entries, String specId) {
        return entries.reversed().stream()
                .flatMap(entry -> Stream.ofNullable(entry.verdicts().get(specId)))
                .takeWhile(verdict -> verdict != Verdict.PASS)
                .count();
    }
}
