package dev.odd.internal.state;

import java.time.LocalDate;

/**
 * One message or marker of the conversation, without credentials.
 *
 * @param isReply whether the user wrote it while a question was open
 */
public record TranscriptEntry(Kind kind, LocalDate date, String text, boolean isReply) {

    public enum Kind {
        /** The user's message that started a turn. */
        MESSAGE,
        /** A user message within a turn. */
        MID_TURN_MESSAGE,
        /** A read-only question from the user within a turn. It is logged only if a spec quotes it. */
        SIDE_QUESTION,
        /** A question from {@code ask} or the host's question tool that no document holds yet. */
        QUESTION,
        /** A question that a document holds as an open decision. */
        LOGGED_QUESTION,
        /** Any other question from the agent. It explains the reply that follows, and does not mark a request. */
        INFORMAL_QUESTION,
        /** A marker: every earlier entry belongs to work that is finished or has its document. */
        BOUNDARY
    }

    public boolean isFromUser() {
        return kind == Kind.MESSAGE || kind == Kind.MID_TURN_MESSAGE || kind == Kind.SIDE_QUESTION;
    }
}
