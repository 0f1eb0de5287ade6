package dev.odd.internal.state;

import java.util.Optional;

/**
 * A tool call that may change files, from its start to its reported end. Its {@link PreCallSnapshot} is stored apart.
 *
 * @param number unique in the session
 * @param key a hash that is equal for the start and the end of one call
 * @param worker the name of the calling worker; empty for the main agent
 * @param turnNumber the turn in which it started
 * @param isAbandoned whether the host stopped reporting it, and its changes so far have been attributed
 * @param job present once the host has reported that it continues in the background
 */
public record ActiveCall(
        int number, String key, Optional<String> worker, int turnNumber, boolean isAbandoned, Optional<Job> job) {

    /**
     * A background command.
     *
     * @param id the host's id for the call, if it has one
     * @param command the command line, without credentials
     * @param directory the directory in which it started
     * @param isCheck whether it runs a test or another known check
     */
    public record Job(Optional<String> id, String command, String directory, boolean isCheck) {
        public boolean hasId(String callId) {
            return id.filter(callId::equals).isPresent();
        }
    }

    /** Whether the turn {@code currentTurnNumber} may close while this job runs. */
    public boolean isAwaitedIn(int currentTurnNumber) {
        return !isAbandoned
                && job.filter(running -> running.isCheck() || turnNumber == currentTurnNumber)
                        .isPresent();
    }

    public ActiveCall moveToBackground(Job newJob) {
        return new ActiveCall(number, key, worker, turnNumber, false, Optional.of(newJob));
    }

    public ActiveCall abandon() {
        return new ActiveCall(number, key, worker, turnNumber, true, job);
    }
}
