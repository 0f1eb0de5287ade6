package dev.odd.delegation;

import dev.odd.document.Verdict;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The verdicts in a worker's final message.
 *
 * @param bySpec the verdict for each spec id that the message judges
 * @param overall the worst verdict that names no spec, and that starts its line or has a label such as "Verdict"
 */
public record VerdictReport(Map<String, Verdict> bySpec, Optional<Verdict> overall) {
    /** Copies the map. */
    public VerdictReport {
        bySpec = Map.copyOf(bySpec);
    }

    /**
     * Reads verdicts such as {@code S1: PASS} or {@code S2-S4 FAIL}. A verdict applies to the spec ids that precede it
     * on its line, else to those that follow it, else to a spec id in the heading above it. If a spec has several
     * verdicts, the worst one counts.
     */
    public static VerdictReport parse(String message) {
        Map<String, Verdict> bySpec = new HashMap<>();
        List<Verdict> overallVerdicts = new ArrayList<>();
        List<String> headingSpecIds = List.of();
        for (String text : message.lines().toList()) {
            VerdictLine line = VerdictLine.parse(text);
            for (VerdictLine.Statement statement : line.statements()) {
                List<String> specIds = statement.specIds().isEmpty() ? headingSpecIds : statement.specIds();
                specIds.forEach(id -> bySpec.merge(id, statement.verdict(), Verdict::combine));
                if (specIds.isEmpty() && statement.isConclusion()) {
                    overallVerdicts.add(statement.verdict());
                }
            }
            if (!line.statements().isEmpty()) {
                headingSpecIds = List.of();
            } else if (text.startsWith("#") || text.startsWith("**")) {
                headingSpecIds = line.specIds();
            }
        }
        return new VerdictReport(bySpec, overallVerdicts.stream().reduce(Verdict::combine));
    }

    /** Returns the worst of all verdicts, or empty if the message has none. */
    public Optional<Verdict> findWorst() {
        return Stream.concat(bySpec.values().stream(), overall.stream()).reduce(Verdict::combine);
    }

    /** Returns the verdicts of both reports, with the worse one wherever they differ. */
    public VerdictReport combine(VerdictReport other) {
        Map<String, Verdict> combined = new HashMap<>(bySpec);
        other.bySpec.forEach((id, verdict) -> combined.merge(id, verdict, Verdict::combine));
        return new VerdictReport(
                combined,
                Stream.concat(overall.stream(), other.overall.stream()).reduce(Verdict::combine));
    }
}
