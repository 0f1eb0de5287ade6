package dev.odd.risk.internal.detector;

import dev.odd.risk.RiskItem;
import dev.odd.risk.RiskRule;
import dev.odd.risk.Signal;
import dev.odd.risk.internal.source.Regex;

/** Creates the rules of one table. They apply to program code unless a rule selects other files. */
record RuleFactory(RiskItem item, RiskRule.Side defaultSide) {
    /** Returns a strong rule that matches any of {@code alternatives}. */
    RiskRule create(String id, String reason, RiskRule.View view, String... alternatives) {
        return new RiskRule(
                id,
                item,
                Signal.Strength.STRONG,
                FileFilters.PROGRAM,
                defaultSide,
                view,
                Regex.compile(alternatives),
                reason);
    }

    /** Returns a strong rule for any file whose path ends with one of {@code names}, in any letter case. */
    RiskRule createForFiles(String id, String reason, String... names) {
        return create(id, reason, RiskRule.View.PATH, "(^|/)" + Regex.ignoreCase(names) + "$")
                .in(_ -> true);
    }
}
