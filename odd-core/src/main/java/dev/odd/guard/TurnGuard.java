package dev.odd.guard;

/** Prevents a turn from closing on open work, with a limited number of send-backs. */
@FunctionalInterface
public interface TurnGuard {
    /** The most send-backs in one turn. A session enforces it for any guard. */
    int MAX_SEND_BACKS = 3;

    /** Decides whether a turn that the model wants to end may close. */
    Closing decide(Turn turn);

    /** Returns the guard that applies the protocol's closing table. */
    static TurnGuard standard() {
        return new StandardTurnGuard();
    }
}
