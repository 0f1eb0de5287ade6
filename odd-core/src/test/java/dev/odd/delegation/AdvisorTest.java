package dev.odd.delegation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.risk.RiskItem;
import dev.odd.risk.RiskLine;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AdvisorTest {
    private static final Duration MINIMUM_EFFORT = Duration.ofMinutes(3);

    @ParameterizedTest
    @CsvSource({"3, 10000, 5, false", "4, 0, 0, true", "0, 10001, 0, true", "0, 0, 6, true"})
    void mappingIsAdvisedAboveAnyThreshold(int reads, int tokens, int lookups, boolean isAdvised) {
        assertThat(Advisor.standard().advise(new Situation(reads, tokens, lookups, List.of(), RiskLine.NONE)))
                .isEqualTo(isAdvised ? List.of(Reason.MAPPING) : List.of());
    }

    @Test
    void writersNeedTwoDisjointUnitsOfMinimumEffort() {
        assertThat(advise(createUnit("api", MINIMUM_EFFORT), createUnit("web", MINIMUM_EFFORT)))
                .containsExactly(Reason.PARALLEL_WRITERS);
        assertThat(advise(createUnit("api", MINIMUM_EFFORT), createUnit("api/a", MINIMUM_EFFORT)))
                .isEmpty();
        assertThat(advise(createUnit("api", MINIMUM_EFFORT), createUnit("web", MINIMUM_EFFORT.minusSeconds(1))))
                .isEmpty();
    }

    @Test
    void riskItemRequiresVerification() {
        assertThat(Advisor.standard().advise(new Situation(0, 0, 0, List.of(), RiskLine.of(RiskItem.SECURITY, "x"))))
                .containsExactly(Reason.VERIFICATION);
    }

    private static Situation.Unit createUnit(String path, Duration effort) {
        return new Situation.Unit(Scope.of(path), effort);
    }

    private static List<Reason> advise(Situation.Unit... units) {
        return Advisor.standard().advise(new Situation(0, 0, 0, List.of(units), RiskLine.NONE));
    }
}
