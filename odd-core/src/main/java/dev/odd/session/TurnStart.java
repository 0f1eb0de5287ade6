package dev.odd.session;

/**
 * A user message that starts a turn.
 *
 * @param message the user's own words: never a send-back or a notification from the host
 * @param readOnly whether the host allows no change in this turn, as in a plan mode
 * @param turnId the host's id for the turn, or an empty string. A message with the id of the running turn is added to
 *     that turn, as by {@link Session#userSaid}
 */
public record TurnStart(String message, boolean readOnly, String turnId) {

    /** Creates the start of a turn that has no id. */
    public TurnStart(String message, boolean readOnly) {
        this(message, readOnly, "");
    }
}
