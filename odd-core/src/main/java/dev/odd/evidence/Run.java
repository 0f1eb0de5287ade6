package dev.odd.evidence;

import dev.odd.change.Checkout;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;

/**
 * One observed execution of a command. Neither its command line nor its output is kept.
 *
 * @param number its position in its session, counted from 1
 * @param observation what the execution showed
 * @param source the fingerprint of the source that a check ran on. Empty for another command, and for a check that ran
 *     on temporary source, as between {@code git stash} and {@code git stash pop}
 * @param writeCount the number of writes that the session had made when the command ran
 * @param origin who ran it, and where
 */
public record Run(int number, Observation observation, Optional<String> source, int writeCount, Origin origin) {

    /** What a command proves. */
    public enum Kind {
        /** It runs tests. */
        TEST,
        /** It builds, lints or checks types. */
        CHECK,
        /** It is not a known command. */
        OTHER,
        /** It only prints, reads or edits, and so checks nothing. */
        INERT,
        /** It ran outside the repository. */
        OUTSIDE_REPOSITORY;

        /** Whether it is a test or another known check. */
        public boolean isCheck() {
            return this == TEST || this == CHECK;
        }
    }

    /**
     * Who ran a command, and where.
     *
     * @param session the session id
     * @param checkout the worktree in which it ran
     * @param worker the name of the worker; empty for the main agent
     * @param task the task that the agent or worker had started, if it had exactly one
     */
    public record Origin(String session, Checkout checkout, Optional<String> worker, Optional<String> task) {

        /** Returns the origin of a command that the main agent ran in the project's own worktree. */
        public static Origin of(String session) {
            return new Origin(session, Checkout.OWN, Optional.empty(), Optional.empty());
        }
    }

    /**
     * Identifies a run among those of several sessions.
     *
     * @param session the session id
     * @param number the position of the run in that session
     */
    public record Key(String session, int number) {

        /** Returns the id that the model can cite, such as {@code E2}. */
        public String id() {
            return "E" + number;
        }
    }

    /** Returns the id that the model can cite, such as {@code E2}. */
    public String id() {
        return key().id();
    }

    /** Returns the identity of this run across sessions. */
    public Key key() {
        return new Key(origin.session(), number);
    }

    /** Returns what the command proves. */
    public Kind kind() {
        return observation.kind();
    }

    /** Returns how the command ended. */
    public Outcome outcome() {
        return observation.outcome();
    }

    /** Returns the id and the command label, such as {@code E2 (`mvn test`)}. */
    public String describe() {
        return id() + " (`" + observation.label() + "`)";
    }

    /** Returns this run bound to the task {@code taskId}. */
    public Run withTask(String taskId) {
        return new Run(
                number,
                observation,
                source,
                writeCount,
                new Origin(origin.session(), origin.checkout(), origin.worker(), Optional.of(taskId)));
    }

    /** Returns the last run of each check in each checkout, oldest first. */
    public static List<Run> findLatestChecks(List<Run> runs) {
        record CheckKey(Checkout checkout, String commandKey) {}
        SequencedMap<CheckKey, Run> latest = new LinkedHashMap<>();
        for (Run run : runs) {
            if (run.kind().isCheck()) {
                latest.putLast(new CheckKey(run.origin.checkout(), run.observation.commandKey()), run);
            }
        }
        return List.copyOf(latest.values());
    }
}
