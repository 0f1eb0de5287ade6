package dev.odd.risk.internal.detector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.odd.change.Changes;
import dev.odd.change.FileChange;
import dev.odd.change.Glob;
import dev.odd.change.LineCoverage;
import dev.odd.risk.RiskEvaluator;
import dev.odd.risk.RiskItem;
import dev.odd.risk.RiskLine;
import dev.odd.risk.RiskPaths;
import dev.odd.risk.Signal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class UncoveredChangeDetectorTest {
    private static final FileChange CHANGE = FileChange.modified("cart.py", """
            def _total():
              a(1)
              b(1)
              c(1)
              d(1)
              e(1)
            """, """
            def _total():
              a(2)
              b(2)
              c(2)
              d(2)
              e(1)
            """);
    private static final Set<Integer> ALL_LINES = Set.of(1, 2, 3, 4, 5, 6);

    @Test
    void changedLinesThatNeverRanAreStrong() {
        assertThat(evaluate(new LineCoverage.Lines(ALL_LINES, Set.of(1, 4))))
                .containsExactly(new Signal(
                        "uncovered-change",
                        RiskItem.NO_SAFETY_NET,
                        Signal.Strength.STRONG,
                        "cart.py",
                        2,
                        "no test ran these changed lines: 2-3, 5"));
    }

    @Test
    void coveredChangeRaisesNothingBesideAnUnchangedLineThatNeverRan() {
        assertThat(evaluate(new LineCoverage.Lines(ALL_LINES, Set.of(1, 2, 3, 4, 5))))
                .isEmpty();
    }

    @Test
    void changeThatNoReportMeasuresIsLeftToTheHeuristic() {
        assertThat(evaluate(new LineCoverage.Lines(Set.of(6), Set.of())))
                .extracting(Signal::ruleId)
                .containsExactly("untested-change");
    }

    @Test
    void ignoredReportIsListedAsAWeakSignal() {
        Changes changes = Changes.of(CHANGE)
                .withCoverage((_, _) -> new LineCoverage(Map.of(), Map.of("lcov.info", "it is too large")));
        assertThat(RiskEvaluator.standard().evaluate(changes, RiskLine.NONE).signals())
                .extracting(Signal::path, Signal::isStrong, Signal::reason)
                .contains(tuple("lcov.info", false, "this coverage report is ignored: it is too large"));
    }

    @Test
    void sourceReceivesTheChangedCodeAndTheConfiguredReports() {
        List<Object> arguments = new ArrayList<>();
        Changes changes = Changes.of(
                        CHANGE,
                        FileChange.added("test_cart.py", ""),
                        FileChange.added("odd.toml", ""),
                        FileChange.deleted("old.py", ""))
                .withCoverage((changedPaths, reportPaths) -> {
                    arguments.addAll(List.of(changedPaths, reportPaths));
                    return LineCoverage.EMPTY;
                });
        List<Glob> reports = List.of(new Glob("out/lcov.info"));
        new RiskPaths(Map.of(), Map.of(), reports)
                .over(RiskEvaluator.standard())
                .evaluate(changes.filterPaths(_ -> true), RiskLine.NONE);
        assertThat(arguments).containsExactly(Set.of("cart.py", "test_cart.py"), reports);
    }

    private static List<Signal> evaluate(LineCoverage.Lines lines) {
        Changes changes =
                Changes.of(CHANGE).withCoverage((_, _) -> new LineCoverage(Map.of("cart.py", lines), Map.of()));
        return RiskEvaluator.standard().evaluate(changes, RiskLine.NONE).signals();
    }
}
