package dev.odd.risk.internal.detector;

import static dev.odd.change.FileChange.added;
import static dev.odd.risk.Diffs.evaluate;
import static dev.odd.risk.Diffs.insertion;
import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.change.FileChange;
import dev.odd.risk.RiskAssessment;
import dev.odd.risk.RiskItem;
import java.util.Map;
import org.junit.jupiter.api.Test;

class UntestedChangeDetectorTest {
    private static final FileChange LARGE_CHANGE = createReport(9);
    private static final Map<String, String> UNRELATED_TEST = Map.of("test/OtherTest.java", "other");

    @Test
    void largeChangeThatNothingMentionsIsStrong() {
        assertThat(evaluate(UNRELATED_TEST, LARGE_CHANGE).items()).containsExactly(RiskItem.NO_SAFETY_NET);
    }

    @Test
    void changeThatATestMentionsRaisesNothing() {
        assertThat(evaluate(Map.of("test/ReportTest.java", "new Report()"), LARGE_CHANGE)
                        .signals())
                .isEmpty();
    }

    @Test
    void changeIsWeakInAProjectWithoutTests() {
        assertOnlyWeakSignal(evaluate(LARGE_CHANGE));
    }

    @Test
    void changeIsWeakBesideAChangedTest() {
        assertOnlyWeakSignal(evaluate(UNRELATED_TEST, LARGE_CHANGE, added("test/NewTest.java", "")));
    }

    @Test
    void changeIsWeakIfOtherSourceMentionsIt() {
        assertOnlyWeakSignal(evaluate(Map.of("test/OtherTest.java", "other", "src/Main.java", "Report"), LARGE_CHANGE));
    }

    @Test
    void changeIsWeakIfOtherChangedSourceMentionsIt() {
        assertOnlyWeakSignal(evaluate(
                Map.of("test/OtherTest.java", "other", "src/Main.java", "Report"),
                LARGE_CHANGE,
                insertion("src/Main.java", "import Report;")));
    }

    @Test
    void mentionInTheChangedFileItselfDoesNotCount() {
        assertThat(evaluate(Map.of("test/OtherTest.java", "other", "src/Report.java", "Report"), LARGE_CHANGE)
                        .items())
                .containsExactly(RiskItem.NO_SAFETY_NET);
    }

    @Test
    void smallChangeIsWeak() {
        assertOnlyWeakSignal(evaluate(UNRELATED_TEST, createReport(8)));
    }

    private static FileChange createReport(int stepCount) {
        return added("src/Report.java", "class Report { void a() { " + "step();".repeat(stepCount) + "} }");
    }

    private static void assertOnlyWeakSignal(RiskAssessment risk) {
        assertThat(risk.signals())
                .singleElement()
                .matches(signal -> signal.item() == RiskItem.NO_SAFETY_NET && !signal.isStrong());
    }
}
