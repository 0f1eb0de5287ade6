package dev.odd.delegation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.odd.document.FeatureDocument;
import dev.odd.document.Header;
import dev.odd.document.Task;
import dev.odd.document.TaskStatus;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class BatchPlanTest {
    private static final Map<String, Scope> DISJOINT_SCOPES =
            Map.of("T1", Scope.of("a"), "T2", Scope.of("b"), "T3", Scope.of("c"));

    @Test
    void prerequisiteIsInEarlierBatch() {
        assertThat(listIds(plan(DISJOINT_SCOPES, 3, createTask("T1", "T3"), createTask("T2"), createTask("T3"))))
                .containsExactly(List.of("T2", "T3"), List.of("T1"));
    }

    @Test
    void overlappingScopesAreInSeparateBatches() {
        Map<String, Scope> scopes = Map.of("T1", Scope.of("src"), "t2", Scope.of("src/A.java"), "T3", Scope.of("docs"));

        assertThat(listIds(plan(scopes, 3, createTask("T1"), createTask("T2"), createTask("T3"))))
                .containsExactly(List.of("T1", "T3"), List.of("T2"));
    }

    @Test
    void taskWithoutScopeRunsAlone() {
        Map<String, Scope> scopes = Map.of("T1", Scope.of(), "T3", Scope.of("c"));

        assertThat(listIds(plan(scopes, 3, createTask("T1"), createTask("T2"), createTask("T3"))))
                .containsExactly(List.of("T1"), List.of("T2"), List.of("T3"));
    }

    @Test
    void taskInProgressGetsFirstSlot() {
        Task started = createTask("T3").withStatus(TaskStatus.IN_PROGRESS, "");

        assertThat(listIds(plan(DISJOINT_SCOPES, 2, createTask("T1"), createTask("T2"), started)))
                .containsExactly(List.of("T3", "T1"), List.of("T2"));
    }

    @Test
    void blockedTaskItsDependentAndCycleAreUnscheduled() {
        BatchPlan plan = plan(
                Map.of(),
                2,
                createTask("T1").withStatus(TaskStatus.BLOCKED, "no key"),
                createTask("T2", "T1"),
                createTask("T3", "T4"),
                createTask("T4", "T3"));

        assertThat(plan.batches()).isEmpty();
        assertThat(plan.unscheduled()).extracting(Task::id).containsExactly("T1", "T2", "T3", "T4");
    }

    @Test
    void scopeOfUnknownTaskIsRefused() {
        assertThatThrownBy(() -> plan(Map.of("T9", Scope.of("a")), 2, createTask("T1")))
                .hasMessageContaining("There is no task T9");
    }

    private static Task createTask(String id, String... prerequisites) {
        return Task.open(id, "", List.of()).withPlan("text", List.of(), List.of(prerequisites));
    }

    private static BatchPlan plan(Map<String, Scope> scopes, int maxBatchSize, Task... tasks) {
        return BatchPlan.of(
                        new FeatureDocument(new Header("", "", "", "", ""), List.of(), List.of(tasks), List.of()),
                        scopes,
                        maxBatchSize)
                .orThrow();
    }

    private static List<List<String>> listIds(BatchPlan plan) {
        return plan.batches().stream()
                .map(batch ->
                        batch.stream().map(assignment -> assignment.task().id()).toList())
                .toList();
    }
}
