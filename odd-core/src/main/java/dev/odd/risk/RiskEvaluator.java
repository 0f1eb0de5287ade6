package dev.odd.risk;

import dev.odd.change.Changes;

/** Reads a diff for signs of the six risk items. */
@FunctionalInterface
public interface RiskEvaluator {
    /** Returns the signals in the changes, beside the line that the agent declared. */
    RiskAssessment evaluate(Changes changes, RiskLine declared);

    /** Returns the evaluator with the standard rules. It can be extended. */
    static RiskRules standard() {
        return RiskRules.STANDARD;
    }
}
