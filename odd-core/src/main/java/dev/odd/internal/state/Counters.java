package dev.odd.internal.state;

/**
 * The positions in a session's sequences of runs and writes.
 *
 * @param runCount the number of runs in the session
 * @param writeCount the number of writes in the session, passive docs included
 * @param firstUnclaimedRunNumber the first run after the last finished piece of work. Runs from here on carry over to a
 *     feature that the session creates or resumes
 */
public record Counters(int runCount, int writeCount, int firstUnclaimedRunNumber) {
    static final Counters INITIAL = new Counters(0, 0, 1);

    public int getNextRunNumber() {
        return runCount + 1;
    }

    Counters recordRun(int minPreviousCount) {
        return new Counters(Math.max(runCount, minPreviousCount) + 1, writeCount, firstUnclaimedRunNumber);
    }

    public Counters recordWrite() {
        return new Counters(runCount, writeCount + 1, firstUnclaimedRunNumber);
    }

    public Counters claimRuns() {
        return new Counters(runCount, writeCount, getNextRunNumber());
    }
}
