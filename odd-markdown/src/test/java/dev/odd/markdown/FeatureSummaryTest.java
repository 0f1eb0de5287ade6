package dev.odd.markdown;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.document.FeatureDocument;
import dev.odd.document.Finding;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FeatureSummaryTest {
    @Test
    void listsEachSpecWithTasksEvidenceAndLatestVerdict() {
        FeatureDocument document = FeatureMarkdown.parse("""
                ## Specs
                - S1. "a | b"
                - S2. "dates"
                ## Tasks
                - [x] T1 (S1): encoder. GREEN: 9/9. Commit: 4be19c2. Risk: item 4 (lock).
                - [!] T2 (S1): endpoint. Blocked: no access.
                - [x] T3: guide. Risk: none.
                ## Log
                - L1 (verification): S1 FAIL
                - L2 (verification): S1 PASS
                """).document();

        assertThat(FeatureSummary.format("x.md", document, List.of(Finding.warning("late", 3, "Late.", "Hurry."))))
                .isEqualTo("""
                ## x.md

                Tasks done: 2/3

                | Spec | Tasks and evidence | Verdict |
                |---|---|---|
                | S1. "a \\| b" | T1 done: GREEN: 9/9; 4be19c2<br>T2 blocked: no access | pass |
                | S2. "dates" | none | none |
                | No spec | T3 done | none |

                ### Commits to review

                - 4be19c2 (T1): item 4 (lock)

                ### Findings

                - x.md:3: warning late: Late. Hurry.
                """);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            FAIL | (verification): Verification (self-reported): S1 PASS. | fail (independent)
            PASS | (verification): Verification (self-reported): S1 FAIL. | fail
            FAIL | (verification): Independent verification: S1 PASS.     | pass (independent)
            PASS | (agent): S1 was: "older words"                         | none
            PASS | (agent): T1 reabierta: falla.                          | none
            FAIL | (agent): T1 reopened: it is wrong.                     | fail (independent)
            PASS | (user): T1 reopened: it is wrong.                      | pass (independent)
            PASS | (agent): T2 reopened: it is wrong.                     | pass (independent)
            """)
    void showsVerdictThatStillApplies(String firstVerdict, String laterEntry, String expected) {
        FeatureDocument document =
                FeatureMarkdown.parse("""
                ## Specs
                - S1. "amounts"
                ## Tasks
                - [x] T1 (S1): encoder
                - [x] T2: guide
                ## Log
                - L1 (verification): Independent verification: S1 %s.
                - L2 %s
                """.formatted(firstVerdict, laterEntry)).document();

        assertThat(FeatureSummary.format("x.md", document, List.of())).contains("| T1 done | " + expected + " |");
    }

    @Test
    void statesThatNoTaskWasFound() {
        assertThat(FeatureSummary.format("x.md", FeatureMarkdown.parse("").document(), List.of()))
                .isEqualTo("## x.md\n\nNo task was found.\n");
    }
}
