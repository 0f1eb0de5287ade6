package dev.odd.internal.state;

import dev.odd.delegation.Reason;
import dev.odd.delegation.VerdictReport;
import java.util.Optional;

/**
 * A subagent, from its launch to its final message.
 *
 * @param number unique in the session
 * @param identity how the host refers to it
 * @param status whether it is running
 * @param assignment its role and task
 * @param launch the circumstances of its launch
 * @param verdicts the verdicts in its final message; empty if the host gave no message
 */
public record Worker(
        int number,
        Identity identity,
        Status status,
        Assignment assignment,
        Launch launch,
        Optional<VerdictReport> verdicts) {

    public enum Status {
        /** It runs inside a call of the main agent, so it cannot outlive the turn. */
        FOREGROUND,
        BACKGROUND,
        FINISHED
    }

    /**
     * How the host refers to a worker.
     *
     * @param name the name under which it makes calls; empty until the host reports one
     * @param launchCall the call that launched it, until that call ends; empty if the host reported no such call
     * @param promptHash the hash of its prompt, if the host gave the prompt
     */
    public record Identity(Optional<String> name, Optional<LaunchCall> launchCall, Optional<String> promptHash) {
        /** Whether {@code call} launched the worker, and has not ended. */
        public boolean isLaunchedBy(LaunchCall call) {
            return launchCall.equals(Optional.of(call));
        }
    }

    /**
     * A tool call that launches a worker.
     *
     * @param id the host's id for the call, if it has one
     */
    public record LaunchCall(Optional<String> id) {}

    /**
     * What a worker is for.
     *
     * @param role the reason in its handoff; empty if it has no handoff
     * @param taskId the task in its handoff, or else the one in whose scope it first wrote
     */
    public record Assignment(Optional<Reason> role, Optional<String> taskId) {
        public static final Assignment NONE = new Assignment(Optional.empty(), Optional.empty());
    }

    /**
     * The circumstances of a launch.
     *
     * @param source the source at the launch; {@link SourceVersion#UNKNOWN} if the host did not report the launch
     */
    public record Launch(int turnNumber, int firstRunNumber, WriteAccess writeAccess, SourceVersion source) {}

    public boolean isRunning() {
        return status != Status.FINISHED;
    }

    /**
     * Whether its verdicts can be independent. With neither a handoff nor a final message, that holds only in a host that
     * reports no prompts either.
     */
    public boolean mayBeVerifier() {
        return assignment
                .role()
                .map(Reason.VERIFICATION::equals)
                .orElse(isRunning()
                        || verdicts.isPresent()
                        || identity.promptHash().isEmpty());
    }

    public Worker withName(String name) {
        return withIdentity(new Identity(Optional.of(name), identity.launchCall(), identity.promptHash()));
    }

    public Worker withStatus(Status newStatus) {
        return new Worker(number, identity, newStatus, assignment, launch, verdicts);
    }

    public Worker withAssignment(Assignment newAssignment) {
        return new Worker(number, identity, status, newAssignment, launch, verdicts);
    }

    public Worker bindTo(Optional<String> taskId) {
        return withAssignment(new Assignment(assignment.role(), taskId));
    }

    /** Marks the worker as finished. Verdicts that were read earlier take precedence over {@code newVerdicts}. */
    public Worker finish(Optional<VerdictReport> newVerdicts) {
        return new Worker(number, identity, Status.FINISHED, assignment, launch, verdicts.or(() -> newVerdicts));
    }

    public Worker endLaunchCall() {
        return withIdentity(new Identity(identity.name(), Optional.empty(), identity.promptHash()));
    }

    Worker grantWriteAccess() {
        Launch granted = new Launch(launch.turnNumber(), launch.firstRunNumber(), WriteAccess.ALLOWED, launch.source());
        return new Worker(number, identity, status, assignment, granted, verdicts);
    }

    private Worker withIdentity(Identity newIdentity) {
        return new Worker(number, newIdentity, status, assignment, launch, verdicts);
    }
}
