package dev.odd.risk.internal.detector;

import dev.odd.risk.RiskRule;
import java.util.List;
import java.util.stream.Stream;

/** The standard rule tables. */
final class StandardRules {
    static final List<RiskRule> ALL = Stream.of(
                    StoredDataRules.TABLE,
                    AccessControlRules.TABLE,
                    SecurityRules.TABLE,
                    ContractRules.TABLE,
                    ConcurrencyRules.TABLE,
                    DeliveryRules.TABLE)
            .flatMap(List::stream)
            .toList();

    private StandardRules() {}
}
