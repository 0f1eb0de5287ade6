package dev.odd.internal.state;

import dev.odd.delegation.Scope;
import dev.odd.internal.util.Lists;
import java.util.List;
import java.util.Optional;

/**
 * The state that lasts while one feature is the session's own.
 *
 * @param id the feature's document
 * @param runner its test command, copied here so that a tool call need not read the document
 * @param isWorkedOn whether the current turn has worked on it
 * @param pause whether the user has limited the work
 * @param startedTasks the tasks that this session has started and not ended
 */
public record FeatureState(
        FeatureId id, String runner, boolean isWorkedOn, Pause pause, List<StartedTask> startedTasks) {

    public enum Pause {
        NONE,
        /** The pause began in the current turn, so the work that it allows does not end it. */
        CURRENT_TURN,
        EARLIER_TURN
    }

    /**
     * A task in progress.
     *
     * @param writerScope the repository-relative scope of the task's writer; empty if the task is not delegated
     */
    public record StartedTask(String id, Optional<Scope> writerScope) {}

    public FeatureState {
        startedTasks = List.copyOf(startedTasks);
    }

    public Optional<StartedTask> findStartedTask(String taskId) {
        return startedTasks.stream().filter(task -> task.id().equals(taskId)).findFirst();
    }

    /** Returns the id of the delegated task whose writer may change {@code path}. */
    public Optional<String> findScopeOwner(String path) {
        return startedTasks.stream()
                .filter(task ->
                        task.writerScope().filter(scope -> scope.contains(path)).isPresent())
                .map(StartedTask::id)
                .findFirst();
    }

    /** Returns the id of the main agent's task, if it has started exactly one. */
    public Optional<String> findInlineTask() {
        List<StartedTask> inlineTasks = startedTasks.stream()
                .filter(task -> task.writerScope().isEmpty())
                .toList();
        return inlineTasks.size() == 1 ? Optional.of(inlineTasks.getFirst().id()) : Optional.empty();
    }

    public FeatureState startTask(StartedTask task) {
        return new FeatureState(id, runner, isWorkedOn, pause, Lists.append(endTask(task.id()).startedTasks, task));
    }

    public FeatureState withWorkedOn(boolean workedOn) {
        return new FeatureState(id, runner, workedOn, pause, startedTasks);
    }

    public FeatureState withPause(Pause newPause) {
        return new FeatureState(id, runner, isWorkedOn, newPause, startedTasks);
    }

    FeatureState endTask(String taskId) {
        return new FeatureState(
                id,
                runner,
                isWorkedOn,
                pause,
                Lists.remove(startedTasks, task -> task.id().equals(taskId)));
    }

    FeatureState startNextTurn(boolean continuesWork) {
        return withWorkedOn(isWorkedOn && continuesWork)
                .withPause(pause == Pause.NONE ? Pause.NONE : Pause.EARLIER_TURN);
    }

    FeatureState endEarlierPause() {
        return pause == Pause.EARLIER_TURN ? withPause(Pause.NONE) : this;
    }
}
