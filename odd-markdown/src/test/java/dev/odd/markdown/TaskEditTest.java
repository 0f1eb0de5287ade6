package dev.odd.markdown;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.document.DocumentText;
import dev.odd.document.FeatureDocument;
import dev.odd.document.Result;
import dev.odd.document.Task;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class TaskEditTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            - [x] T1 Add (a; b), with RED→GREEN tests. Commit: `4be19c2`. | - [ ] T1 Add (a; b), with RED→GREEN tests.
            - T1 a. Commit: 4be19c2                                      | - T1 a
            - T1 a. Commit: `4be19c2` (rebased later)                    | - T1 a. Commit: `none` (rebased later)
            - T1 a; committed as 4be19c2                                 | - T1 a; pending as 4be19c2
            - [x] T1 a. commit 4be19c2 (rebased)                         | - [ ] T1 a. Commit: none (rebased)
            - [x] T1 a — 4be19c2 (rebased)                               | - [ ] T1 a — Commit: none (rebased)
            - [x] T1 a. Evidence: 9/9. A remark                          | - [ ] T1 a. Evidence: none. A remark
            - [x] T1 a. Evidence: it works\\. Route: inline              | - [ ] T1 a. Route: inline
            - [x] T1 a — 4be19c2 (inline)                                | - [ ] T1 a. (inline)
            - [x] T1 a — 4be19c2 — inline                                | - [ ] T1 a — inline
            - [x] T1 a — 4be19c2 <!-- note -->                           | - [ ] T1 a <!-- note -->
            - [x] T1 a — done. Blocked: twice last week                  | - [ ] T1 a — pending. Blocked: twice last week
            - [x] T1 a. Reason: a legal duty                             | - [ ] T1 a. Reason: a legal duty
            - T1 a — DONE                                                | - T1 a — PENDING
            - T1 a ✅                                                    | - T1 a ⬜
            - T1 [x] a                                                   | - T1 [ ] a
            - [x] T1 (4be19c2) a                                         | - [ ] T1 a
            - [x] T1 a (inline, 4be19c2)                                 | - [ ] T1 a (inline)
            - [x] T1 a (4be19c2, inline)                                 | - [ ] T1 a (inline)
            - [!] T1 a. **Blocked:** no access. Route: inline            | - [ ] T1 a. Route: inline
            - T1 a — blocked (no access)                                 | - T1 a — pending
            """)
    void reopenChangesOnlyStatusAndEvidence(String before, String after) {
        assertEdit(before, document -> document.reopen("T1"), after);
    }

    @Test
    void reopenKeepsTableBelowHeading() {
        String table = "\n\n| Probe | Result |\n|---|---|\n| Loads? | Yes ✅. Fast |";

        assertEdit("### T1 — storage — ✅" + table, document -> document.reopen("T1"), "### T1 — storage — ⬜" + table);
    }

    @Test
    void reopenRemovesDetailLineWithCommit() {
        assertEdit(
                "- [x] T1 a\n  - Commit: 4be19c2\n  - note", document -> document.reopen("T1"), "- [ ] T1 a\n  - note");
    }

    static Stream<Arguments> blockCopiesNotation() {
        return Stream.of(
                Arguments.of("- [ ] T1 a · inline", "- [!] T1 a · inline · Blocked: no access"),
                Arguments.of("- [ ] T1 a <!-- note -->", "- [!] T1 a. Blocked: no access <!-- note -->"),
                Arguments.of("- [ ] T1 (S1):\n  - b", "- [!] T1 (S1). Blocked: no access\n  - b"),
                Arguments.of("- T1 a — pending", "- T1 a — blocked: no access"),
                Arguments.of("- T1 a\n- T2 b ✅", "- T1 a. ⛔ Blocked: no access\n- T2 b ✅"),
                Arguments.of("- T1 a — WIP", "- T1 a — Blocked: no access"),
                Arguments.of("- T1 a — blocked: no key", "- T1 a — blocked: no access"),
                Arguments.of("- T1 a — pending\n  - note", "- T1 a — blocked: no access\n  - note"),
                Arguments.of("- T1 a — pending. Route: inline", "- T1 a — blocked. Route: inline. Blocked: no access"),
                Arguments.of("- [ ] T1 a — done", "- [!] T1 a — blocked: no access"),
                Arguments.of("| ID |\n|-|\n| T1 |", "| ID |\n|-|\n| T1 — Blocked: no access |"),
                Arguments.of("| ID | Work |\n|-|-|\n| T1 | |", "| ID | Work |\n|-|-|\n| T1 | Blocked: no access|"),
                Arguments.of("### T1 a", "### T1 a\n\nBlocked: no access."),
                Arguments.of("### T1 a\n- note", "### T1 a\n- note\n- Blocked: no access."),
                Arguments.of(
                        "| ID | Work | Status |\n|-|-|-|\n| T1 | a | ⬜ |",
                        "| ID | Work | Status |\n|-|-|-|\n| T1 | a | ⛔; Blocked: no access |"),
                Arguments.of(
                        "| ID | Work | Status |\n|-|-|-|\n| T1 | a",
                        "| ID | Work | Status |\n|-|-|-|\n| T1 | a | Blocked: no access |"));
    }

    @ParameterizedTest
    @MethodSource
    void blockCopiesNotation(String before, String after) {
        assertEdit(before, document -> document.block("T1", "no access"), after);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            - [ ] T1 a. Commit: 4be19c2 | - [ ] T1 a. Commit: 4be19c2, 7731905
            - T1 a                      | - T1 a. Commit: 7731905. Pending
            """)
    void citingCommitKeepsTaskOpen(String before, String after) {
        assertEdit(
                before,
                document -> document.task("T1")
                        .then(task -> new Result.Accepted<>(document.with(task.withProof(
                                "",
                                Stream.concat(task.commits().stream(), Stream.of("7731905"))
                                        .toList(),
                                "")))),
                after);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            - [ ] T1 old. route: `inline`. Risk: *none* | - [ ] T1 new. route: `inline`. Risk: *none*
            - [ ] T1 S1 Old                             | - [ ] T1 S1 new
            - [ ] T1 (S1)                               | - [ ] T1 (S1): new
            - [ ] T1 (inline) old                       | - [ ] T1 (inline) new
            - [ ] T1 inline — old                       | - [ ] T1 inline — new
            - [ ] T1 inline (old)                       | - [ ] T1 inline — new
            - T1 ✅ old                                 | - T1 ✅ new
            """)
    void newTitleChangesNoOtherField(String before, String after) {
        assertTaskEdit(before, task -> task.withPlan("new", task.specs(), task.after()), after);
    }

    @Test
    void linksGainSeparatorIfNewTitleWouldAbsorbThem() {
        assertTaskEdit(
                "- [ ] T1 S3 Old · inline",
                task -> task.withPlan("bucket upload", task.specs(), task.after()),
                "- [ ] T1 S3: bucket upload · inline");
    }

    static Stream<Arguments> newLinksReplaceOldOnesOrPrecedeTitle() {
        return Stream.of(
                Arguments.of("- [ ] T1 a", "- [ ] T1 (S1, S2) a"),
                Arguments.of("- [ ] a", "- [ ] (S1, S2) a"),
                Arguments.of("- [ ] T1 a [S3]", "- [ ] T1 a [S1, S2]"),
                Arguments.of("- [ ] T1 (S3) a\n  - S4", "- [ ] T1 (S1, S2) a\n  - S4"),
                Arguments.of("| Task |\n|-|\n| T1 a |", "| Task |\n|-|\n| T1 (S1, S2) a |"),
                Arguments.of("| ID | Work |\n|-|-|\n| T1 | a |", "| ID | Work |\n|-|-|\n| T1 | (S1, S2) a |"),
                Arguments.of("| ID | Work |\n|-|-|\n| T1 |  |", "| ID | Work |\n|-|-|\n| T1 | (S1, S2) |"),
                Arguments.of(
                        "| Task | Specs |\n|-|-|\n| T1 a | later |",
                        "| Task | Specs |\n|-|-|\n| T1 a | S1, S2; later |"));
    }

    @ParameterizedTest
    @MethodSource
    void newLinksReplaceOldOnesOrPrecedeTitle(String before, String after) {
        assertTaskEdit(before, task -> task.withPlan(task.text(), List.of("S1", "S2"), task.after()), after);
    }

    static Stream<Arguments> customRouteHasExactlyOneLabel() {
        return Stream.of(
                Arguments.of("- [ ] T1 a · inline", "- [ ] T1 a · Route: by hand"),
                Arguments.of("- [ ] T1 a. route: inline", "- [ ] T1 a. route: by hand"),
                Arguments.of("- [ ] T1 a. route:inline", "- [ ] T1 a. route: by hand"),
                Arguments.of("- [ ] T1 a. Route: inline. Route: worker", "- [ ] T1 a. Route: by hand"),
                Arguments.of("- [ ] T1 a. Route: later\\. Risk: none", "- [ ] T1 a. Route: by hand. Risk: none"),
                Arguments.of(
                        "| Task | Route |\n|-|-|\n| T1 a | inline |", "| Task | Route |\n|-|-|\n| T1 a | by hand |"),
                Arguments.of(
                        "| Task | Route |\n|-|-|\n| T1 a | later\\. |", "| Task | Route |\n|-|-|\n| T1 a | by hand |"),
                Arguments.of(
                        "| Task | Route |\n|-|-|\n| T1 a · inline |  |",
                        "| Task | Route |\n|-|-|\n| T1 a · Route: by hand |  |"));
    }

    @ParameterizedTest
    @MethodSource
    void customRouteHasExactlyOneLabel(String before, String after) {
        assertTaskEdit(before, task -> task.withRoute("by hand"), after);
    }

    static Stream<Arguments> finishWritesFreehandEvidenceWithLabelOrInItsColumn() {
        return Stream.of(
                Arguments.of("- [ ] T1 a", "- [x] T1 a. Evidence: 9/9 pass"),
                Arguments.of(
                        "| Task | Evidence |\n|-|-|\n| [ ] T1 a | 4be19c2 |",
                        "| Task | Evidence |\n|-|-|\n| [x] T1 a | 4be19c2; 9/9 pass |"));
    }

    @ParameterizedTest
    @MethodSource
    void finishWritesFreehandEvidenceWithLabelOrInItsColumn(String before, String after) {
        assertEdit(before, document -> document.finish("T1", "9/9 pass"), after);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            - [x] T1 a. Commit: 4be19c2 and 1234abc      | - [x] T1 a. Commit: 4be19c2, 7731905
            - [x] T1 a. Commit: 1234abc                  | - [x] T1 a. Commit: 4be19c2, 7731905
            - [x] T1 a. Commit: 4be19c2. Commit: pending | - [x] T1 a. Commit: 4be19c2, 7731905. Commit: pending
            """)
    void newCommitsExtendOrReplaceCitation(String before, String after) {
        assertTaskEdit(before, task -> task.withProof("", List.of("4be19c2", "7731905"), ""), after);
    }

    static Stream<Arguments> newTaskCopiesNotationOfLastTask() {
        return Stream.of(
                Arguments.of("- [ ] T1 [S1] a", "\n- [ ] T2 [S1] new. Route: inline."),
                Arguments.of("- [ ] T1 (S1): a · worker", "\n- [ ] T2 (S1): new · inline"),
                Arguments.of("- [ ] T1 (S1): a. Route: worker.", "\n- [ ] T2 (S1): new. Route: inline."),
                Arguments.of("- T1 (S1): a. Status: done", "\n- T2 (S1): new. Route: inline. Status: pending."),
                Arguments.of("| Task | Done |\n|-|-|\n| T1 a | [x] |", "\n| T2 (S1) new. Route: inline | [ ] |"));
    }

    @ParameterizedTest
    @MethodSource
    void newTaskCopiesNotationOfLastTask(String before, String addition) {
        assertEdit(
                before,
                document -> new Result.Accepted<>(document.with(Task.open("T2", "new", List.of("S1")))),
                before + addition);
    }

    @ParameterizedTest
    @CsvSource({"new, '', - [ ] T2: new.", "'', inline, - [ ] T2. Route: inline.", "'', '', - [ ] T2"})
    void newTaskEndsWithPeriodUnlessItIsEmpty(String title, String route, String line) {
        assertEdit(
                "- [ ] T1: a.",
                document -> new Result.Accepted<>(
                        document.with(Task.open("T2", title, List.of()).withRoute(route))),
                "- [ ] T1: a.\n" + line);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            - [ ] T1 old | - [ ] T1 T9 first
            - [ ] old    | - [ ] &#84;9 first
            """)
    void newTitleNeverBecomesId(String before, String after) {
        assertTaskEdit(before, task -> task.withPlan("T9 first", List.of(), List.of()), after);
    }

    @Test
    void resultKeywordGetsLabelIfItWouldNotParseAsEvidence() {
        assertEdit(
                "- [ ] T1 a",
                document -> document.finish("T1", "RED test first"),
                "- [x] T1 a. Evidence: RED test first");
    }

    private static void assertTaskEdit(String before, UnaryOperator<Task> edit, String after) {
        assertEdit(
                before,
                document -> new Result.Accepted<>(
                        document.with(edit.apply(document.tasks().getFirst()))),
                after);
    }

    private static void assertEdit(
            String before, Function<FeatureDocument, Result<FeatureDocument>> edit, String after) {
        DocumentText file = FeatureMarkdown.parse("## Tasks\n" + before);

        assertThat(edit.apply(file.document()).then(file::rewrite).orThrow().text())
                .isEqualTo("## Tasks\n" + after);
    }
}
