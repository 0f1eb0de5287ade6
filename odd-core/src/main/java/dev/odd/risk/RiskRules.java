package dev.odd.risk;

import dev.odd.change.Changes;
import dev.odd.risk.internal.detector.DiffScanner;
import java.util.List;
import java.util.stream.Stream;

/** The standard evaluator: rule tables, and detectors for contracts and untested code. Immutable and thread-safe. */
public final class RiskRules implements RiskEvaluator {
    static final RiskRules STANDARD = new RiskRules(List.of());

    private final List<RiskRule> hostRules;

    private RiskRules(List<RiskRule> hostRules) {
        this.hostRules = hostRules;
    }

    /** Returns this evaluator with {@code rule} added. */
    public RiskRules with(RiskRule rule) {
        return new RiskRules(Stream.concat(hostRules.stream(), Stream.of(rule)).toList());
    }

    /** The first call in a process compiles the standard rule tables. */
    @Override
    public RiskAssessment evaluate(Changes changes, RiskLine declared) {
        return DiffScanner.scan(changes, declared, hostRules);
    }
}
