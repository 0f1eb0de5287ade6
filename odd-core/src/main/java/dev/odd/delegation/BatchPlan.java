package dev.odd.delegation;

import dev.odd.document.FeatureDocument;
import dev.odd.document.Refusal;
import dev.odd.document.RefusalCode;
import dev.odd.document.Result;
import dev.odd.document.Task;
import dev.odd.document.TaskStatus;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * An order in which to run a document's unfinished tasks.
 *
 * @param batches to run one after another. The tasks of one batch have disjoint scopes, and each of their prerequisites is
 *     done or in an earlier batch
 * @param unscheduled the tasks that are blocked, or that come after one that is blocked, dropped or in a cycle
 */
public record BatchPlan(List<List<Assignment>> batches, List<Task> unscheduled) {
    private static final Scope WHOLE_PROJECT = Scope.of(".");

    /**
     * A task for one writer.
     *
     * @param task the task
     * @param scope the files that it may change
     */
    public record Assignment(Task task, Scope scope) {}

    /** Copies the lists. */
    public BatchPlan {
        batches = batches.stream().map(List::copyOf).toList();
        unscheduled = List.copyOf(unscheduled);
    }

    /**
     * Puts each task in the earliest batch that can take it: tasks in progress first, then in the document's order.
     *
     * @param scopes the scope of each task, by id. A task with none may change any file, and so runs alone
     * @return a refusal if {@code scopes} names a task that the document lacks
     * @throws IllegalArgumentException if {@code maxBatchSize} is not positive
     */
    public static Result<BatchPlan> of(FeatureDocument document, Map<String, Scope> scopes, int maxBatchSize) {
        if (maxBatchSize < 1) {
            throw new IllegalArgumentException("maxBatchSize must be positive: " + maxBatchSize);
        }
        Map<String, Scope> scopesById = new HashMap<>();
        for (Map.Entry<String, Scope> entry : scopes.entrySet()) {
            switch (document.task(entry.getKey())) {
                case Result.Accepted<Task>(Task task) -> scopesById.put(task.id(), entry.getValue());
                case Refusal<Task>(RefusalCode cause, String message) -> {
                    return new Refusal<>(cause, message);
                }
            }
        }
        scopesById.values().removeIf(scope -> scope.paths().isEmpty());
        List<List<Assignment>> batches = new ArrayList<>();
        FeatureDocument remaining = document;
        for (List<Task> ready = remaining.readyTasks(); !ready.isEmpty(); ready = remaining.readyTasks()) {
            List<Assignment> batch = selectBatch(ready, scopesById, maxBatchSize);
            batches.add(batch);
            remaining = markDone(remaining, batch);
        }
        return new Result.Accepted<>(new BatchPlan(batches, remaining.unfinishedTasks()));
    }

    private static List<Assignment> selectBatch(List<Task> ready, Map<String, Scope> scopes, int maxBatchSize) {
        List<Assignment> batch = new ArrayList<>();
        for (Task task : ready.stream()
                .sorted(Comparator.comparing(candidate -> candidate.status() != TaskStatus.IN_PROGRESS))
                .toList()) {
            Scope scope = scopes.getOrDefault(task.id(), WHOLE_PROJECT);
            if (batch.size() < maxBatchSize
                    && batch.stream()
                            .allMatch(other -> other.scope().overlap(scope).isEmpty())) {
                batch.add(new Assignment(task, scope));
            }
        }
        return batch;
    }

    /** Compares whole tasks, because two may share an id. */
    private static FeatureDocument markDone(FeatureDocument document, List<Assignment> batch) {
        Set<Task> scheduled = batch.stream().map(Assignment::task).collect(Collectors.toSet());
        List<Task> tasks = document.tasks().stream()
                .map(task -> scheduled.contains(task) ? task.withStatus(TaskStatus.DONE, "") : task)
                .toList();
        return new FeatureDocument(document.header(), document.specs(), tasks, document.log());
    }
}
