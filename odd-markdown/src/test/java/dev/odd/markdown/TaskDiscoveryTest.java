package dev.odd.markdown;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.odd.document.DocumentText;
import dev.odd.document.FindingCode;
import dev.odd.document.Task;
import dev.odd.document.TaskStatus;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class TaskDiscoveryTest {
    static Stream<Arguments> findsTasks() {
        return Stream.of(
                Arguments.of("## Task 1: parser\n- [x] 1.1 a\n## Task 2: output\n- [ ] 2.1 b", "#1 done, #2 open"),
                Arguments.of(
                        "## Task board\n| ID | Title | Status |\n|-|-|-|\n| 1 | a | done |\n| x | b | done |",
                        "#1 done"),
                Arguments.of("## Risks\n| ID | Title | Status |\n|-|-|-|\n| 1 | a | done |", ""),
                Arguments.of("## Acceptance\n- [ ] R1 a\n## Notes\n- [ ] AC1 b\n- [ ] c\n- T1 d", ""),
                Arguments.of("## Results\n| Run | Status |\n|-|-|\n| A1 | done |", ""),
                Arguments.of("## Bita\u0301cora\n- [ ] T1 a\n## Tasks\n- T2 b — done on 4be19c2", "T2 done"),
                Arguments.of("## Plan\n- T1 a\n- V1 b\n- [ ] c", "T1 open, #2 open"),
                Arguments.of("## Plan\n- [ ] a\n## Tasks\n- [x] T1 b", "T1 done"),
                Arguments.of("## Notes\n- [ ] T1 a\n- [ ] T2 b\n## Tasks\n- [x] T1 a", "T2 open, T1 done"),
                Arguments.of(
                        "## Tasks\n- T1 a\n## Bugs\n| ID | Status |\n|-|-|\n| B1 | open |\n| T2 | done |",
                        "T1 open, T2 done"),
                Arguments.of("## Tasks\n- T1 a\n### Results\n- T1: 9/9", "T1 open"),
                Arguments.of("## Tasks\n- T1: a\n- T1: b", "T1 open, T1 open"),
                Arguments.of("## Tasks\n### T1 a\n- T1.1 b\n- T2 c\n- U1 d\n- S1 e", "T1 open, T1.1 open, U1 open"),
                Arguments.of("## Tasks\n- T1 a, then\nT2 follows\n\nT3 c", "T1 open, T3 open"),
                Arguments.of("## Tasks\n- T1-T3 are later\n- T4's tests\n- T5, T6: later", ""),
                Arguments.of("## Tasks\n- T1 a (Muse), commit `4be19c2`.", "T1 done"),
                Arguments.of("## Tasks\n| # | Title | Status |\n|-|-|-|\n| 1 | a | done |\n| | b | done |", "#1 done"),
                Arguments.of("## Tasks\n| Area | Owner | ID |\n|-|-|-|\n| A1 | Ana | T1 |", "T1 open"),
                Arguments.of("## Tasks\n| Area | Owner | Task |\n|-|-|-|\n| api | Ana | T1 |", ""),
                Arguments.of("## Tasks\n| Specs | Task |\n|-|-|\n| S1 | T1 a |", "T1 open"),
                Arguments.of("## Tasks\n### T1 a\n  - U1 b", "T1 open"),
                Arguments.of("## Tasks\n- [x] T1: a\n- T1: b", "T1 done"),
                Arguments.of("## Tasks\n- [x] T1: a\n- [ ] T1: b", "T1 done, T1 open"),
                Arguments.of("## Plan\n- [x] T1 a\n- [ ] T1 b\n- T1: c", "T1 done, T1 open"),
                Arguments.of("## Plan acceptance\n- [ ] T1 a", ""),
                Arguments.of("## Acceptance tasks\n- [ ] T1 a", "T1 open"),
                Arguments.of("# [x] T1 a", ""),
                Arguments.of("\n# [x] T1 a", ""),
                Arguments.of("# Export\n# [x] T1 a", "T1 done"),
                Arguments.of("## Tasks\nT1 a\n---\n", "T1 open"));
    }

    @ParameterizedTest
    @MethodSource
    void findsTasks(String text, String expected) {
        assertThat(FeatureMarkdown.parse(text).document().tasks().stream()
                        .map(task -> task.id() + " " + task.status().code())
                        .collect(Collectors.joining(", ")))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Commit: this commit                    | DONE | false
            Commit: none yet                       | OPEN | false
            Commit: pending (after 4be19c2)        | OPEN | false
            Commit: see the log                    | OPEN | true
            Commit: 4be19c2. Status: pending       | OPEN | false
            Status: implemented and verified       | DONE | false
            Status: done except the docs           | OPEN | true
            Status: done?                          | OPEN | true
            """)
    void infersStatusOrReportsItAsUnknown(String fields, TaskStatus expected, boolean isUnknown) {
        DocumentText file = FeatureMarkdown.parse("## Tasks\n- T1 encoder. " + fields);

        assertThat(file.document().tasks().getFirst().status()).isEqualTo(expected);
        assertThat(file.findings().stream().anyMatch(finding -> finding.is(FindingCode.UNKNOWN_STATUS)))
                .isEqualTo(isUnknown);
    }

    @Test
    void linksColumnMayHoldRemarks() {
        DocumentText file = FeatureMarkdown.parse("## Tasks\n| ID | Specs |\n|-|-|\n| T1 | S1 (the copy), S2 |");

        assertThat(file.document().tasks().getFirst().specs()).containsExactly("S1", "S2");
    }

    @ParameterizedTest
    @CsvSource({"KM42-9, KM42-10", "T3-list, T4", "T-09, T-10"})
    void nextIdContinuesSeries(String id, String expected) {
        assertThat(FeatureMarkdown.parse("## Tasks\n- [ ] " + id + " a")
                        .document()
                        .nextTaskId())
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            - [in progress] T1 a | T1 in_progress
            - [review] T1 a      | T1 open
            - [done] a           | #1 done
            - [?] a              | #1 open
            - [] a               | #1 open
            [x] a                | #1 done
            [?] a                | ''
            - [1] a              | ''
            - [draft] a          | ''
            - [x](notes.md) a    | ''
            - [T1] T2 a          | T1 open
            """)
    void distinguishesCheckboxFromOtherBrackets(String line, String expected) {
        findsTasks("## Tasks\n" + line, expected);
    }

    @ParameterizedTest
    @CsvSource({"> - [ ] a, true", "> - a, false", "> [ ] a, false"})
    void reportsOnlyListedCheckboxInQuotation(String line, boolean isReported) {
        assertThat(FeatureMarkdown.parse("## Tasks\n" + line).findings().stream()
                        .anyMatch(finding -> finding.is(FindingCode.HIDDEN_TASK)))
                .isEqualTo(isReported);
    }

    @Test
    void emptyLinksColumnMeansNoLinks() {
        DocumentText file = FeatureMarkdown.parse("## Tasks\n| ID | Specs | Work |\n|-|-|-|\n| T1 | | a (S2) |");

        assertThat(file.document().tasks())
                .extracting(Task::specs, Task::text)
                .containsExactly(tuple(List.of(), "a (S2)"));
    }
}
