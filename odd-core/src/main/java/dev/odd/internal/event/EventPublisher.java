package dev.odd.internal.event;

import dev.odd.spi.Event;
import dev.odd.spi.Listener;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import org.slf4j.LoggerFactory;

/** Delivers events to the logger and to every listener. A listener that fails affects neither the caller nor the others. */
public final class EventPublisher {
    static final String LOGGER_NAME = "odd";

    private final List<Listener> listeners;
    private final FailureLog failureLog;
    private final Clock clock;

    public EventPublisher(List<Listener> listeners, FailureLog failureLog, Clock clock) {
        this.listeners = List.copyOf(listeners);
        this.failureLog = failureLog;
        this.clock = clock;
    }

    /** Publishes an event that concerns no worker and no run. */
    public void publish(Event.Type type, String sessionId, String feature, String detail) {
        publish(type, sessionId, feature, detail, Optional.empty(), Optional.empty());
    }

    public void publish(
            Event.Type type,
            String sessionId,
            String feature,
            String detail,
            Optional<String> worker,
            Optional<String> runId) {
        Event event = new Event(type, sessionId, feature, detail, clock.instant(), worker, runId);
        // Feature names and failure messages are not logged, because they may hold the user's words.
        LoggerFactory.getLogger(LOGGER_NAME)
                .info("{} {}", event.type(), event.type() == Event.Type.FAULT ? "" : event.detail());
        for (Listener listener : listeners) {
            try {
                listener.on(event);
            } catch (RuntimeException e) {
                failureLog.add(event.session(), "a listener failed: " + failureLog.describe(e));
            }
        }
    }
}
