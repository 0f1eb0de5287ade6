package dev.odd.document;

import dev.odd.document.internal.ItemChange;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The verdict that currently applies to one spec.
 *
 * @param verdict the verdict
 * @param isIndependent whether it comes from an {@linkplain VerificationEntry#isIndependent independent} verification
 */
public record SpecVerdict(Verdict verdict, boolean isIndependent) {
    /**
     * Returns the latest verdict of each spec in the Log of {@code document}, by spec id. A self-reported verdict replaces
     * an independent one only if it is worse. A pass expires when its spec is revised, or a task that covers it is reopened.
     */
    public static Map<String, SpecVerdict> findCurrent(FeatureDocument document) {
        Map<String, List<String>> specIdsByItemId = new HashMap<>();
        document.specs().forEach(spec -> specIdsByItemId.put(spec.id(), List.of(spec.id())));
        document.tasks().forEach(task -> specIdsByItemId.put(task.id(), task.specs()));
        Map<String, SpecVerdict> verdicts = new HashMap<>();
        for (LogEntry entry : document.log()) {
            if (entry.kind() == LogEntry.Kind.VERIFICATION) {
                VerificationEntry verification = VerificationEntry.parse(entry.text());
                verification
                        .verdicts()
                        .forEach((id, verdict) -> verdicts.merge(
                                id, new SpecVerdict(verdict, verification.isIndependent()), SpecVerdict::select));
            } else if (entry.kind() == LogEntry.Kind.AGENT) {
                entry.text()
                        .lines()
                        .flatMap(line -> ItemChange.parse(line).stream())
                        .filter(SpecVerdict::expiresPass)
                        .map(ItemChange::itemId)
                        .flatMap(id -> specIdsByItemId.getOrDefault(id, List.of()).stream())
                        .forEach(id -> verdicts.computeIfPresent(
                                id, (_, current) -> current.verdict == Verdict.PASS ? null : current));
            }
        }
        return Map.copyOf(verdicts);
    }

    private static SpecVerdict select(SpecVerdict earlier, SpecVerdict later) {
        boolean isWorse = later.verdict.compareTo(earlier.verdict) > 0;
        return later.isIndependent || !earlier.isIndependent || isWorse ? later : earlier;
    }

    /** A task whose text was revised is still covered by its verdict. */
    private static boolean expiresPass(ItemChange change) {
        return change.kind() == ItemChange.Kind.REOPENED || change.itemId().startsWith("S");
    }
}
