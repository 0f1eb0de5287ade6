package dev.odd.framework;

import dev.odd.session.Session;

/** The session that a turn runs in. */
record Conversation(String id, Session session, Kind kind) {

    enum Kind {
        PERSISTENT,
        SINGLE_TURN,
        WORKER
    }
}
