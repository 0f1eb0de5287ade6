package dev.odd.risk.internal.detector;

import static dev.odd.change.FileChange.modified;
import static dev.odd.risk.Diffs.evaluate;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.odd.change.FileChange;
import dev.odd.change.PathClassifier;
import dev.odd.change.SourceLanguage;
import dev.odd.risk.RiskItem;
import dev.odd.risk.RiskRule;
import dev.odd.risk.Signal;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class StandardRulesTest {
    static List<RuleCase> listCases() {
        return Stream.of(
                        StoredDataCases.ALL,
                        AccessControlCases.ALL,
                        SecurityCases.ALL,
                        ContractCases.ALL,
                        ConcurrencyCases.ALL,
                        DeliveryCases.ALL)
                .flatMap(List::stream)
                .toList();
    }

    static List<FileChange> listCodeMatches() {
        return listCases().stream()
                .map(RuleCase::match)
                .filter(match -> PathClassifier.isCode(match.path()))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("listCases")
    void matchRaisesItsRule(RuleCase ruleCase) {
        assertThat(evaluate(ruleCase.match()).signals())
                .extracting(Signal::ruleId, Signal::strength)
                .contains(tuple(ruleCase.ruleId(), ruleCase.strength()));
    }

    @ParameterizedTest
    @MethodSource("listCases")
    void nearMissDoesNotRaiseTheItem(RuleCase ruleCase) {
        RiskItem item = evaluate(ruleCase.match()).signals().stream()
                .filter(signal -> signal.ruleId().equals(ruleCase.ruleId()))
                .findFirst()
                .orElseThrow()
                .item();
        assertThat(evaluate(ruleCase.nearMiss()).signals())
                .extracting(Signal::item, Signal::strength)
                .doesNotContain(tuple(item, Signal.Strength.STRONG), tuple(item, ruleCase.strength()));
    }

    @Test
    void matchesInCommentsRaiseNothing() {
        assertThat(listCodeMatches()).allSatisfy(match -> {
            String marker = switch (SourceLanguage.of(match.path())) {
                case PYTHON, RUBY, SHELL -> "# ";
                case SQL -> "-- ";
                default -> "// ";
            };
            FileChange commented = modified(
                    match.path(),
                    match.before().replaceAll("(?m)^", marker),
                    match.after().replaceAll("(?m)^", marker));
            assertThat(evaluate(commented).signals()).isEmpty();
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"test/%s", "docs/%s.md"})
    void matchesInTestsAndDocsRaiseNothing(String pathFormat) {
        assertThat(listCodeMatches())
                .allSatisfy(match -> assertThat(
                                evaluate(modified(pathFormat.formatted(match.path()), match.before(), match.after()))
                                        .signals())
                        .isEmpty());
    }

    @Test
    void everyRuleHasACase() {
        assertThat(listCases())
                .extracting(RuleCase::ruleId)
                .containsAll(StandardRules.ALL.stream().map(RiskRule::id).toList());
    }

    @Test
    void ruleIdsAreUnique() {
        assertThat(StandardRules.ALL).extracting(RiskRule::id).doesNotHaveDuplicates();
    }
}
