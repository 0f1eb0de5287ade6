package dev.odd.internal.state;

import dev.odd.guard.Closing;
import dev.odd.guard.Reminders;
import java.util.Optional;

/**
 * The state that ends with a turn.
 *
 * @param number the position of the turn in the session; 0 if the host has reported none
 * @param hostId the host's id for the turn, if it has one
 * @param writeAccess the main agent's write access
 * @param largeWork present from a large classification until the work has a document
 * @param reminders the guard's state
 * @param denialCount the number of denied calls. Storing it shows that the gate could also be lifted
 */
public record TurnState(
        int number,
        Optional<String> hostId,
        WriteAccess writeAccess,
        Optional<LargeWork> largeWork,
        Reminders reminders,
        int denialCount) {
    static final TurnState INITIAL =
            new TurnState(0, Optional.empty(), WriteAccess.ALLOWED, Optional.empty(), Reminders.NONE, 0);

    /**
     * Work that was classified as large.
     *
     * @param reasoning why the model classified the work as large
     */
    public record LargeWork(Optional<String> reasoning) {}

    /** Whether the host reports the user's messages. */
    public boolean isReported() {
        return number > 0;
    }

    TurnState startNext(Optional<String> nextHostId, WriteAccess nextAccess) {
        return new TurnState(number + 1, nextHostId, nextAccess, Optional.empty(), reminders.nextTurn(), 0);
    }

    TurnState withWriteAccess(WriteAccess newAccess) {
        return new TurnState(number, hostId, newAccess, largeWork, reminders, denialCount);
    }

    public TurnState withLargeWork(Optional<LargeWork> newLargeWork) {
        return new TurnState(number, hostId, writeAccess, newLargeWork, reminders, denialCount);
    }

    public TurnState recordDecision(Closing closing) {
        return new TurnState(number, hostId, writeAccess, largeWork, reminders.after(closing), denialCount);
    }

    public TurnState recordDenial() {
        return new TurnState(number, hostId, writeAccess, largeWork, reminders, denialCount + 1);
    }
}
