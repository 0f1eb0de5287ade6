package dev.odd.evidence;

import java.util.Optional;
import java.util.Set;

/**
 * The task for which {@link Evidence} finds runs.
 *
 * @param session the id of the session that asks. Run ids refer to this session
 * @param task the task id
 * @param otherUnfinishedTasks the ids of the feature's other unfinished tasks
 * @param passingRunId the id of the passing run; empty to search for it
 * @param redRunId the id of the RED run; empty to search for it
 */
public record EvidenceRequest(
        String session,
        String task,
        Set<String> otherUnfinishedTasks,
        Optional<String> passingRunId,
        Optional<String> redRunId) {

    /** Copies the set. */
    public EvidenceRequest {
        otherUnfinishedTasks = Set.copyOf(otherUnfinishedTasks);
    }

    /** Returns a request for the only unfinished task, with no run named. */
    public static EvidenceRequest of(String session, String task) {
        return new EvidenceRequest(session, task, Set.of(), Optional.empty(), Optional.empty());
    }

    /** Whether {@code run} belongs to another task: to that task's worker, or to a session still working on it. */
    boolean isForAnotherTask(Run run) {
        Run.Origin origin = run.origin();
        return origin.task()
                .filter(owner -> !owner.equals(task))
                .filter(owner -> origin.worker().isPresent()
                        || (!origin.session().equals(session) && otherUnfinishedTasks.contains(owner)))
                .isPresent();
    }
}
