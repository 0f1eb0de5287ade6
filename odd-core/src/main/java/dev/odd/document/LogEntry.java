package dev.odd.document;

import dev.odd.document.internal.Ids;
import dev.odd.text.internal.Texts;
import java.time.LocalDate;
import java.util.Optional;

/**
 * One entry of a feature's history.
 *
 * @param id an id such as {@code L1}, or empty
 * @param date the day it was written, if it says
 * @param kind whose words these are, or what they record
 * @param replyTo the id of the question that this answers, or empty
 * @param text the words, which may span lines
 */
public record LogEntry(String id, Optional<LocalDate> date, Kind kind, String replyTo, String text) implements Item {
    /** Whose words an entry holds, or what it records. */
    public enum Kind {
        /** The user's words, copied by the library. */
        USER,
        /** The user's words as the model relayed them, because the host reports no messages. */
        RELAYED,
        /** A question to the user: an open decision until an entry replies to it. */
        QUESTION,
        /** A note by the agent or the library. Also any entry that doesn't say. */
        AGENT,
        /** A decision. */
        DECISION,
        /** Something found out. */
        FINDING,
        /** Something that could not be verified. */
        UNVERIFIED,
        /** The next step. */
        NEXT,
        /** Verdicts on the specs. */
        VERIFICATION;

        /** Whether the entry holds the user's words. */
        public boolean isFromUser() {
            return this == USER || this == RELAYED;
        }
    }

    /**
     * Normalizes the text.
     *
     * @throws IllegalArgumentException if an id is not a log entry's
     */
    public LogEntry {
        id = id.isEmpty() ? id : Ids.requireEntryId(id);
        replyTo = replyTo.isEmpty() ? replyTo : Ids.requireEntryId(replyTo);
        text = Texts.normalize(text);
    }
}
