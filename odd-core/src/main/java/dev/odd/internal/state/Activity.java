package dev.odd.internal.state;

import dev.odd.internal.util.Lists;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * The workers and calls of a session.
 *
 * @param lastNumber the last number given to a worker or a call
 * @param workers the running workers and the most recently finished ones, oldest first
 * @param calls the calls whose end has not been reported, oldest first
 */
public record Activity(int lastNumber, List<Worker> workers, List<ActiveCall> calls) {
    static final Activity NONE = new Activity(0, List.of(), List.of());
    private static final int MAX_FINISHED_WORKER_COUNT = 16;

    public Activity {
        workers = List.copyOf(workers);
        calls = List.copyOf(calls);
    }

    public int getNextNumber() {
        return lastNumber + 1;
    }

    public Optional<Worker> findRunningWorker(String name) {
        return findWorker(
                worker -> worker.isRunning() && worker.identity().name().equals(Optional.of(name)));
    }

    /** Returns the most recently launched worker that {@code filter} accepts. */
    public Optional<Worker> findWorker(Predicate<Worker> filter) {
        return workers.reversed().stream().filter(filter).findFirst();
    }

    /** Returns the most recently started call that {@code filter} accepts. */
    public Optional<ActiveCall> findCall(Predicate<ActiveCall> filter) {
        return calls.reversed().stream().filter(filter).findFirst();
    }

    /** Whether a background worker, or a job that the turn {@code turnNumber} waits for, is running. */
    public boolean hasBackgroundWork(int turnNumber) {
        return workers.stream().anyMatch(worker -> worker.status() == Worker.Status.BACKGROUND)
                || calls.stream().anyMatch(call -> call.isAwaitedIn(turnNumber));
    }

    /** Adds {@code worker}, or replaces the one with its number. */
    public Activity putWorker(Worker worker) {
        List<Worker> updated = Lists.put(workers, worker, Worker::number);
        List<Worker> finished = Lists.remove(updated, Worker::isRunning);
        if (finished.size() > MAX_FINISHED_WORKER_COUNT) {
            updated = Lists.remove(updated, finished.getFirst()::equals);
        }
        return new Activity(Math.max(lastNumber, worker.number()), updated, calls);
    }

    public Activity removeWorkers(Predicate<Worker> filter) {
        return new Activity(lastNumber, Lists.remove(workers, filter), calls);
    }

    /** Marks every running worker as one that outlives the turn. */
    public Activity moveWorkersToBackground() {
        return mapWorkers(worker -> worker.isRunning() ? worker.withStatus(Worker.Status.BACKGROUND) : worker);
    }

    /** Adds {@code call}, or replaces the one with its number. */
    public Activity putCall(ActiveCall call) {
        return new Activity(Math.max(lastNumber, call.number()), workers, Lists.put(calls, call, ActiveCall::number));
    }

    public Activity removeCall(int number) {
        return new Activity(lastNumber, workers, Lists.remove(calls, call -> call.number() == number));
    }

    Activity mapWorkers(UnaryOperator<Worker> mapper) {
        return new Activity(lastNumber, workers.stream().map(mapper).toList(), calls);
    }
}
