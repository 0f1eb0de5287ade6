package dev.odd.delegation;

import static dev.odd.document.Verdict.FAIL;
import static dev.odd.document.Verdict.PARTIAL;
import static dev.odd.document.Verdict.PASS;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VerdictReportTest {

    @ParameterizedTest
    @ValueSource(
            strings = {
                "S1: PASS\nS2: FAIL",
                "Verdicts: S1 PASS, S2 FAIL.",
                "- **S1** — passed\n- **S2** — failed: the total is wrong",
                "| S1 | ✅ Pass | fine |\n| S2 | ❌ Fail | wrong |",
                "PASS: S1\nFAIL: S2",
                "### S1 two decimals\nIt rounds.\nVerdict: PASS\n### S2 dates\nVerdict: FAIL",
                "S1 PASS (3 PASS, 0 FAIL)\nS2 PASS\nS2 FAILED on an empty month",
                "S1 pass\nS2 fail",
                "FAIL: S2; PASS: S1",
                "S1: PASS (the old test FAILED before the fix)\nS2: failed to export the header",
                "I saw the RED run FAIL first.\nS1 does not crash: PASS\nS2: FAIL"
            })
    void verdictIsAssignedToItsSpec(String message) {
        assertThat(VerdictReport.parse(message))
                .isEqualTo(new VerdictReport(Map.of("S1", PASS, "S2", FAIL), Optional.empty()));
    }

    @Test
    void verdictAppliesToEverySpecOfListOrRange() {
        assertThat(VerdictReport.parse("S1, S3-S5: PARTIAL").bySpec())
                .isEqualTo(Map.of("S1", PARTIAL, "S3", PARTIAL, "S4", PARTIAL, "S5", PARTIAL));
    }

    @ParameterizedTest
    @ValueSource(strings = {"S1: does not PASS", "S1: cannot confirm PASS", "S1 didn't PASS"})
    void negatedPassIsNoPass(String message) {
        assertThat(VerdictReport.parse(message).bySpec()).isEqualTo(Map.of("S1", PARTIAL));
    }

    @Test
    void overallVerdictDoesNotTakeIdsOfLaterVerdicts() {
        assertThat(VerdictReport.parse("Verdict: PARTIAL. S1 PASS, S2 FAIL (see S3)"))
                .isEqualTo(new VerdictReport(Map.of("S1", PASS, "S2", FAIL), Optional.of(PARTIAL)));
    }

    @Test
    void verdictWithoutSpecIsOverall() {
        assertThat(VerdictReport.parse("## S1\nPASS\n\nOverall: partial"))
                .isEqualTo(new VerdictReport(Map.of("S1", PASS), Optional.of(PARTIAL)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "The tests pass, and S1 should fail for bad input.",
                "12 PASSED, no FAIL",
                "> S1 PASS",
                "The enum has PASS and SKIP.",
                "S1 does not FAIL",
                "- L7 (verification): S1 PASS."
            })
    void proseCountsAndQuotationsAreNoVerdicts(String message) {
        assertThat(VerdictReport.parse(message).findWorst()).isEmpty();
    }

    @Test
    void failureAtEndOfLongLineIsRead() {
        String message =
                "Tests: PASS\nResult: PASS\n" + "The lock is held during the import. ".repeat(100) + "Verdict: FAIL";

        assertThat(VerdictReport.parse(message).findWorst()).contains(FAIL);
    }

    @Test
    void combinedReportKeepsWorseVerdicts() {
        assertThat(VerdictReport.parse("S1 PASS, S2 FAIL\nPASS")
                        .combine(VerdictReport.parse("S1 PARTIAL, S2 PASS\nFAIL")))
                .isEqualTo(new VerdictReport(Map.of("S1", PARTIAL, "S2", FAIL), Optional.of(FAIL)));
    }
}
