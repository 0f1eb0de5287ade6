package dev.odd.risk;

import dev.odd.change.FileChange;
import dev.odd.change.Glob;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The paths that a project marks as always or never an item, and those of its coverage reports.
 *
 * @param always for each item, paths whose every change raises it
 * @param never for each item, paths that raise no signal for it
 * @param coverageReports the coverage reports outside the usual locations
 */
public record RiskPaths(Map<RiskItem, List<Glob>> always, Map<RiskItem, List<Glob>> never, List<Glob> coverageReports) {
    /** No marks. */
    public static final RiskPaths NONE = new RiskPaths(Map.of(), Map.of(), List.of());

    /** Copies the collections. */
    public RiskPaths {
        always = Map.copyOf(always);
        never = Map.copyOf(never);
        coverageReports = List.copyOf(coverageReports);
    }

    /** Returns an evaluator that applies these marks to another's signals. "Always" wins over "never". */
    public RiskEvaluator over(RiskEvaluator evaluator) {
        return (changes, declared) -> {
            RiskAssessment assessment =
                    evaluator.evaluate(changes.withCoverage(changes.coverage().including(coverageReports)), declared);
            List<Signal> signals = new ArrayList<>(assessment.signals());
            signals.removeIf(signal -> Glob.anyMatches(never.getOrDefault(signal.item(), List.of()), signal.path()));
            for (FileChange file : changes.files()) {
                always.forEach((item, globs) -> {
                    if (Glob.anyMatches(globs, file.path())
                            || (!file.oldPath().isEmpty() && Glob.anyMatches(globs, file.oldPath()))) {
                        signals.add(new Signal(
                                "marked-path",
                                item,
                                Signal.Strength.STRONG,
                                file.path(),
                                1,
                                "the project marks this path as " + item.title()));
                    }
                });
            }
            return new RiskAssessment(signals, assessment.notAssessed(), declared);
        };
    }
}
