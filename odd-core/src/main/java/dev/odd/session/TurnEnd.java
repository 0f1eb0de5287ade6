package dev.odd.session;

import java.util.List;

/**
 * The model's request to end a turn.
 *
 * @param message its final message
 * @param cancelled whether the user interrupted the turn. The pending change then waits for the next turn
 * @param running every job and subagent of the host that has not ended. The turn may close while one of them runs,
 *     unless it is a server, a watcher, or a job of an earlier turn that is not a check
 */
public record TurnEnd(String message, boolean cancelled, List<ToolCall> running) {

    /** Copies the list. */
    public TurnEnd {
        running = List.copyOf(running);
    }
}
