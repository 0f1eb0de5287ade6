package dev.odd.spi;

/** Receives the events of all sessions. An exception from a listener affects neither the session nor other listeners. */
@FunctionalInterface
public interface Listener {
    /** Called on the thread that caused the event, after any change has been stored. */
    void on(Event event);
}
