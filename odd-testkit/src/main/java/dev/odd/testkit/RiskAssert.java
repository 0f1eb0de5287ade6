package dev.odd.testkit;

import dev.odd.risk.RiskAssessment;
import dev.odd.risk.RiskItem;
import dev.odd.risk.Signal;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Fluent assertions on the risk of a diff. A failure lists each signal with its {@code path:line}. */
public final class RiskAssert {
    private final RiskAssessment assessment;

    private RiskAssert(RiskAssessment assessment) {
        this.assessment = assessment;
    }

    /** Starts assertions on a result of {@code Odd.assess} or of a {@code RiskEvaluator}. */
    public static RiskAssert assertThatRisk(RiskAssessment assessment) {
        return new RiskAssert(assessment);
    }

    /** Asserts that the items with a strong signal are exactly these. With no argument, there must be none. */
    public RiskAssert hasItems(RiskItem... expectedItems) {
        Set<RiskItem> expected = new TreeSet<>(List.of(expectedItems));
        if (!expected.equals(Set.copyOf(assessment.items()))) {
            throw createError(
                    "Expected strong signals for " + expected + ", but found " + assessment.items() + ".",
                    assessment.signals());
        }
        return this;
    }

    /** Asserts that the declared Risk line names every item that has a strong signal. */
    public RiskAssert isFullyDeclared() {
        if (!assessment.undeclared().isEmpty()) {
            throw createError(
                    "Expected \"" + assessment.suggested() + "\", but found \"" + assessment.declared() + "\".",
                    assessment.undeclared());
        }
        return this;
    }

    private static AssertionError createError(String message, List<Signal> signals) {
        return new AssertionError(message
                + signals.stream()
                        .map(signal -> "\n" + signal.location() + ": " + signal.item() + ": " + signal.reason())
                        .collect(Collectors.joining()));
    }
}
