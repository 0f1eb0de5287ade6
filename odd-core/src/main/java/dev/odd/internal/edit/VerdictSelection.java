package dev.odd.internal.edit;

import dev.odd.delegation.VerdictReport;
import dev.odd.document.Verdict;
import dev.odd.operation.Operation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The verdicts to record, chosen from those of the main agent and those in the final messages of workers.
 *
 * @param verdicts by spec id, or under the single key {@link Operation.Verify#UNTRACKED_CHANGE}
 * @param explanation why they are independent or not, for the model
 */
public record VerdictSelection(Map<String, Verdict> verdicts, boolean isIndependent, String explanation) {

    /**
     * The workers that were launched on the current source.
     *
     * @param reports the verdicts of each one that has finished; empty where the host gave no final message
     */
    public record Verifiers(List<Optional<VerdictReport>> reports, boolean isAnyRunning) {}

    /**
     * Prefers the verdicts of finished workers.
     *
     * @param claimed the main agent's verdicts
     * @param specIds the ids of the feature's specs; empty for untracked work
     */
    public static VerdictSelection select(Map<String, Verdict> claimed, Verifiers verifiers, Set<String> specIds) {
        List<Optional<VerdictReport>> finished = verifiers.reports();
        if (finished.isEmpty()) {
            return createSelfReported(
                    claimed,
                    verifiers.isAnyRunning()
                            ? "the subagent has not finished yet"
                            : "no subagent started to verify after the last source change");
        }
        Optional<VerdictReport> report =
                finished.stream().flatMap(Optional::stream).reduce(VerdictReport::combine);
        Optional<Verdict> worst = report.flatMap(VerdictReport::findWorst);
        if (worst.isEmpty()) {
            return finished.stream().anyMatch(Optional::isEmpty)
                    ? new VerdictSelection(claimed, true, "Recorded as independent.")
                    : createSelfReported(
                            claimed, "the subagent's final message holds no verdict (PASS, PARTIAL or FAIL)");
        }
        Map<String, Verdict> verdicts = specIds.isEmpty()
                ? Map.of(Operation.Verify.UNTRACKED_CHANGE, worst.get())
                : selectForSpecs(claimed, report.orElseThrow(), specIds);
        if (verdicts.isEmpty()) {
            return createSelfReported(claimed, "the subagent's final message judges no spec of this feature");
        }
        return new VerdictSelection(
                verdicts,
                true,
                verdicts.equals(claimed)
                        ? "Recorded as independent."
                        : "Recorded as independent, with the verdicts in the verifier's own message."
                                + (finished.size() > 1
                                        ? " Until source changes, the worst verdict of all verifiers counts."
                                        : ""));
    }

    public boolean isPassed() {
        return verdicts.values().stream().allMatch(Verdict.PASS::equals);
    }

    private static Map<String, Verdict> selectForSpecs(
            Map<String, Verdict> claimed, VerdictReport report, Set<String> specIds) {
        Map<String, Verdict> verdicts = new HashMap<>(report.bySpec());
        verdicts.keySet().retainAll(specIds);
        boolean judgesSpecs = !verdicts.isEmpty();
        // A failure is never dropped. A pass counts only if the verifier gave it, for the spec or for the whole change.
        claimed.forEach((id, verdict) -> {
            if (verdict != Verdict.PASS || (!judgesSpecs && report.overall().isPresent())) {
                verdicts.putIfAbsent(id, verdict);
            }
        });
        Verdict overall = report.overall().orElse(Verdict.PASS);
        if (verdicts.values().stream().allMatch(Verdict.PASS::equals)) {
            verdicts.replaceAll((_, _) -> overall);
        }
        return verdicts;
    }

    private static VerdictSelection createSelfReported(Map<String, Verdict> claimed, String cause) {
        return new VerdictSelection(claimed, false, "Recorded as self-reported, since " + cause + ".");
    }
}
