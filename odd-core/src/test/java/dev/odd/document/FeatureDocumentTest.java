package dev.odd.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.document.internal.FeatureNames;
import dev.odd.text.Redactor;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FeatureDocumentTest {
    private static final FeatureDocument EMPTY = FeatureDocument.of(new Header("", "", "", "", ""));
    private static final FeatureDocument TWO = EMPTY.with(Task.open("T1", "a", List.of()))
            .with(Task.open("T2", "b", List.of()).withPlan("b", List.of(), List.of("T1")));

    @Test
    void taskWithUnfinishedPrerequisiteIsNotReady() {
        assertThat(TWO.readyTasks()).extracting(Task::id).containsExactly("T1");
        assertThat(TWO.start("T2"))
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.code()).isEqualTo("not-ready"));
        assertThat(TWO.block("T1", "x").orThrow().readyTasks()).isEmpty();
    }

    @Test
    void droppedPrerequisiteIsNotMet() {
        assertThat(TWO.drop("t1", "x").orThrow().readyTasks()).isEmpty();
    }

    @Test
    void donePrerequisiteIsMet() {
        assertThat(TWO.finish("T1", "").orThrow().readyTasks())
                .extracting(Task::id)
                .containsExactly("T2");
    }

    @Test
    void nextTaskPrefersTaskInProgress() {
        assertThat(TWO.with(Task.open("T3", "c", List.of()))
                        .start("T3")
                        .orThrow()
                        .nextTask()
                        .orElseThrow()
                        .id())
                .isEqualTo("T3");
    }

    @Test
    void progressExcludesDroppedTask() {
        FeatureDocument dropped = TWO.drop("T1", "x").orThrow();
        assertThat(List.of(
                        dropped.finish("T1", ""),
                        dropped.start("T1"),
                        dropped.block("T1", "x"),
                        TWO.reopen("T1"),
                        TWO.block("T1", " ")))
                .allMatch(Refusal.class::isInstance);
        assertThat(dropped.finish("T2", "9/9").orThrow().progress()).hasToString("1/1");
    }

    @Test
    void reopenClearsEvidence() {
        assertThat(TWO.finish("T1", "GREEN: 9/9")
                        .then(done -> done.reopen("T1"))
                        .orThrow())
                .isEqualTo(TWO);
    }

    @Test
    void redactsEveryNewTextOfTask() {
        String token = "ghp_" + "a1B2c3".repeat(6);
        Task task =
                new Task("T3", TaskStatus.BLOCKED, token, List.of(), List.of(), token, token, List.of(), token, token);

        assertThat(TWO.with(task).redactChangesSince(TWO, Redactor.standard()))
                .asString()
                .contains("T3")
                .doesNotContain(token);
    }

    @Test
    void nextIdIsUnusedAndCopiesStyle() {
        assertThat(EMPTY.nextTaskId()).isEqualTo("T1");
        assertThat(EMPTY.with(Task.open("ODD-08b", "a", List.of())).nextTaskId())
                .isEqualTo("ODD-09");
        assertThat(TWO.append(LocalDate.EPOCH, LogEntry.Kind.AGENT, "T5 dropped: see T1000")
                        .nextTaskId())
                .isEqualTo("T6");
    }

    @ParameterizedTest
    @CsvSource({
        "invoice-export_v1.2, true",
        "../x, false",
        "Export, false",
        ".x, false",
        "x., false",
        "a..b, false",
        "con, false",
        "nul.txt, false",
        "readme, false",
        "console, true"
    })
    void featureNameMustBePortable(String name, boolean accepted) {
        assertThat(FeatureNames.check(name) instanceof Result.Accepted).isEqualTo(accepted);
    }
}
