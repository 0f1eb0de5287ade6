package dev.odd.validation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.odd.document.DocumentText;
import dev.odd.document.FeatureDocument;
import dev.odd.document.Finding;
import dev.odd.document.FindingCode;
import dev.odd.document.Header;
import dev.odd.document.LogEntry;
import dev.odd.document.Spec;
import dev.odd.document.Task;
import dev.odd.document.TaskStatus;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ValidatorTest {

    private static final Validator VALIDATOR = Validator.standard();
    private static final Spec SPEC = new Spec("S1", "a", "");
    private static final Task TASK = Task.open("T1", "a", List.of());
    private static final Task LINKED_TASK = Task.open("T1", "a", List.of("S1"));
    private static final Task DONE_TASK = TASK.withStatus(TaskStatus.DONE, "");
    private static final Finding UNCLOSED_FENCE = Finding.of(FindingCode.UNCLOSED_FENCE, 9, "Unclosed.", "Close it.");

    static Stream<Arguments> reportsFindingAtItsLine() {
        return Stream.of(
                Arguments.of(StubText.of(), "1: error no-tasks: No task was found."),
                Arguments.of(
                        StubText.of(TASK, Task.open("T1", "b", List.of())),
                        "2: error duplicate-id: T1 is also the id of line 1."),
                Arguments.of(
                        StubText.of(SPEC, new Spec("S1", "b", ""), LINKED_TASK),
                        "2: error duplicate-id: S1 is also the id of line 1."),
                Arguments.of(
                        StubText.of(TASK, createEntry("L1", "a"), createEntry("L1", "b")),
                        "3: error duplicate-id: L1 is also the id of line 2."),
                Arguments.of(
                        StubText.of(TASK, createEntry("L2", "a"), createEntry("", "b"), createEntry("L1", "c")),
                        "4: warning log-order: L1 stands after L2."),
                Arguments.of(StubText.of(LINKED_TASK), "1: error unknown-spec: T1 links S1, which is not under Specs."),
                Arguments.of(StubText.of(SPEC, TASK), "1: warning unlinked-spec: No task covers S1."),
                Arguments.of(
                        StubText.of(SPEC, LINKED_TASK.withStatus(TaskStatus.DROPPED, "unused")),
                        "1: warning unlinked-spec: No task covers S1."),
                Arguments.of(
                        StubText.of(createTask("T1", "T9")),
                        "1: error bad-dependency: T1 comes after T9, which is not a task."),
                Arguments.of(
                        StubText.of(createTask("T1", "T2"), createTask("T2", "T3"), createTask("T3", "T2")),
                        "3: error bad-dependency: T3 comes after T2, which closes a cycle."),
                Arguments.of(
                        StubText.of(createTask("#1")),
                        "1: warning task-without-id: This task has no id, so it is #1 by its position."),
                Arguments.of(
                        StubText.of(DONE_TASK),
                        "1: warning done-without-evidence: T1 is done, with no commit or observed result."));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource
    void reportsFindingAtItsLine(DocumentText file, String expected) {
        assertThat(describe(VALIDATOR.validate(file))).containsExactly(expected);
    }

    @Test
    void sharedPrerequisiteIsNoCycle() {
        assertThat(VALIDATOR.validate(
                        StubText.of(createTask("T1", "T2", "T3"), createTask("T2", "T3"), createTask("T3"))))
                .isEmpty();
    }

    @Test
    void entriesWithoutIdAreNoDuplicates() {
        assertThat(VALIDATOR.validate(StubText.of(TASK, createEntry("", "a"), createEntry("", "b"))))
                .isEmpty();
    }

    @Test
    void documentWithoutSpecsMayListThemElsewhere() {
        assertThat(VALIDATOR.validate(StubText.of(LINKED_TASK).withText("## Scope\n- S1 a")))
                .isEmpty();
    }

    @Test
    void namesAllMissingHeaderFieldsInOneFinding() {
        FeatureDocument document =
                FeatureDocument.of(new Header("", "", "main", "single-pr", "")).with(TASK);

        assertThat(describe(VALIDATOR.validate(new StubText("", document, List.of()))))
                .containsExactly("1: warning missing-header-field: The header lacks: Objective, Test runner.");
    }

    @ParameterizedTest
    @CsvSource({"BLOCKED, Add \"Blocked:\" and what would unblock it.", "DROPPED, Add \"Dropped:\" and why."})
    void fixForMissingReasonNamesItsLabel(TaskStatus status, String fix) {
        assertThat(VALIDATOR.validate(StubText.of(TASK.withStatus(status, ""))))
                .extracting(Finding::code, Finding::fix)
                .containsExactly(tuple("missing-reason", fix));
    }

    @ParameterizedTest
    @CsvSource({"none, 0", "medium, 0", "item 4 (lock), 0", "item 4, 1", "item 7 (lock), 1"})
    void riskItemNeedsValidNumberAndReason(String risk, int findingCount) {
        assertThat(VALIDATOR.validate(StubText.of(TASK.withProof("", List.of(), risk))))
                .hasSize(findingCount)
                .allMatch(finding -> finding.is(FindingCode.BAD_RISK_LINE));
    }

    static Stream<Arguments> acceptsResultInPassageThatNamesTask() {
        return Stream.of(
                Arguments.of("- T1 a\n- T2 b\n\nT1 verified, 9/9", true),
                Arguments.of("- T1 a: 9/9\n- T2 b", true),
                Arguments.of("### T1 a\n- T2 b\n9/9", false),
                Arguments.of("- T1 a\n- T2 b\n### T1\n- 9/9", true),
                Arguments.of("- T1 a\n- T2 b\n- about T1\n\n  9/9", true),
                Arguments.of("- T1 a\n- T2 b\n- about T1\n- 9/9", false),
                Arguments.of("- T1 a\n- T2 b\n- about T1\n  > 9/9", false),
                Arguments.of("- T1 a\n- T2 b, after T1: 9/9", false),
                Arguments.of("- T1 a\n- T2 b\n- T1 will have 9/9", false));
    }

    @ParameterizedTest
    @MethodSource
    void acceptsResultInPassageThatNamesTask(String text, boolean isProven) {
        assertThat(VALIDATOR
                        .validate(StubText.of(DONE_TASK, createTask("T2")).withText(text))
                        .isEmpty())
                .isEqualTo(isProven);
    }

    @Test
    void resultUnderHeadingOfTaskIsItsEvidence() {
        assertThat(VALIDATOR.validate(StubText.of(DONE_TASK).withText("### T1 a\n- 9/9")))
                .isEmpty();
    }

    @Test
    void unreadableDocumentHasNoOtherFinding() {
        Finding unreadable = Finding.unreadable("Too large.", "Split it.");

        assertThat(VALIDATOR.validate(StubText.of().withFinding(unreadable))).containsExactly(unreadable);
    }

    @Test
    void sortsFindingsByLine() {
        assertThat(VALIDATOR.validate(StubText.of().withFinding(UNCLOSED_FENCE)))
                .extracting(Finding::code)
                .containsExactly("no-tasks", "unclosed-fence");
    }

    @Test
    void appliesCustomRuleAndSeverities() {
        Validator validator = VALIDATOR
                .with(_ -> List.of(Finding.warning("no-owner", 2, "No owner.", "Add one.")))
                .withSeverity("no-owner", Finding.Severity.ERROR)
                .ignoring("no-tasks");

        assertThat(describe(validator.validate(StubText.of()))).containsExactly("2: error no-owner: No owner.");
    }

    @ParameterizedTest
    @CsvSource({"README.md, true", "archive/a.md, true", "a.md, false"})
    void excludesReadmeAndMatchingPaths(String path, boolean isExcluded) {
        assertThat(VALIDATOR.excluding("archive/").excludes(path)).isEqualTo(isExcluded);
    }

    static Stream<Arguments> reportsOnlyWhatChangeIntroduced() {
        LogEntry entry = createEntry("L1", "a");
        Spec reworded = new Spec("S1", "b", "");
        return Stream.of(
                Arguments.of(StubText.of(DONE_TASK), StubText.of(createTask("T0"), DONE_TASK), List.of()),
                Arguments.of(
                        StubText.of(TASK, entry),
                        StubText.of(TASK, createEntry("L1", "b")),
                        List.of("2: error rewritten-log-entry: L1 was changed since the base.")),
                Arguments.of(
                        StubText.of(TASK, createEntry("", "a")),
                        StubText.of(TASK, createEntry("", "b")),
                        List.of("1: error rewritten-log-entry: An entry with no id was removed since the base.")),
                Arguments.of(
                        StubText.of(SPEC, LINKED_TASK),
                        StubText.of(reworded, LINKED_TASK),
                        List.of("1: error unlogged-spec-change: S1 was changed since the base.")),
                Arguments.of(StubText.of(SPEC, LINKED_TASK), StubText.of(reworded, LINKED_TASK, entry), List.of()),
                Arguments.of(
                        StubText.of(TASK),
                        StubText.of(TASK.withProof("", List.of("4be19c2", "7731905"), "")),
                        List.of("1: error unknown-commit: T1 cites 7731905, which is not in the repository.")),
                Arguments.of(
                        StubText.of(TASK).withFinding(UNCLOSED_FENCE),
                        StubText.of(TASK).withFinding(UNCLOSED_FENCE),
                        List.of("9: error unclosed-fence: Unclosed.")));
    }

    @ParameterizedTest(name = "{2}")
    @MethodSource
    void reportsOnlyWhatChangeIntroduced(DocumentText base, DocumentText changed, List<String> expected) {
        assertThat(describe(VALIDATOR.validateChange(Optional.of(base), changed, Set.of("7731905"))))
                .isEqualTo(expected);
    }

    @Test
    void reportsEveryFindingOfNewDocument() {
        assertThat(VALIDATOR.validateChange(Optional.empty(), StubText.of(DONE_TASK), Set.of()))
                .extracting(Finding::code)
                .containsExactly("done-without-evidence");
    }

    private static Task createTask(String id, String... prerequisites) {
        return Task.open(id, "a", List.of()).withPlan("a", List.of(), List.of(prerequisites));
    }

    private static LogEntry createEntry(String id, String text) {
        return new LogEntry(id, Optional.empty(), LogEntry.Kind.AGENT, "", text);
    }

    private static List<String> describe(List<Finding> findings) {
        return findings.stream()
                .map(finding -> finding.describe("").substring(":".length()))
                .toList();
    }
}
