package dev.odd.session;

import dev.odd.internal.event.FailureLog;
import dev.odd.internal.state.SessionRepository;
import java.util.List;

/** Lists and deletes sessions. */
final class SessionCatalog {
    private final SessionRepository sessions;
    private final FailureLog failureLog;

    SessionCatalog(SessionRepository sessions, FailureLog failureLog) {
        this.sessions = sessions;
        this.failureLog = failureLog;
    }

    List<String> listSessionIds() {
        return sessions.listIds();
    }

    void deleteSession(String sessionId) {
        failureLog.drain(sessionId);
        sessions.delete(sessionId);
    }
}
