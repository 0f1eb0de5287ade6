package dev.odd.internal.event;

import dev.odd.spi.Event;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.slf4j.LoggerFactory;

/** Runs actions so that a failure in ODD or in a port is recorded and does not reach the host. */
public final class FailureRecorder {
    private final FailureLog failureLog;
    private final EventPublisher events;

    public FailureRecorder(FailureLog failureLog, EventPublisher events) {
        this.failureLog = failureLog;
        this.events = events;
    }

    /**
     * Returns the result of {@code action} or, if it fails, that of {@code fallback} for the failure's message. Errors
     * that leave the JVM unusable, such as {@link OutOfMemoryError}, and assertion errors propagate.
     */
    public <T> T callOrElse(String sessionId, Supplier<T> action, Function<String, T> fallback) {
        try {
            return action.get();
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            String message = failureLog.describe(e);
            LoggerFactory.getLogger(EventPublisher.LOGGER_NAME).warn("Continuing after a failure", withoutMessage(e));
            failureLog.add(sessionId, message);
            events.publish(Event.Type.FAULT, sessionId, "", message);
            return fallback.apply(message);
        }
    }

    /** Runs {@code action}, and returns the message of its failure if it fails. */
    public Optional<String> run(String sessionId, Runnable action) {
        return callOrElse(
                sessionId,
                () -> {
                    action.run();
                    return Optional.empty();
                },
                Optional::of);
    }

    /** Keeps the type and the stack trace. The message may hold the user's words, which are never logged. */
    private static Throwable withoutMessage(Throwable failure) {
        Throwable copy = new Throwable(failure.getClass().getName());
        copy.setStackTrace(failure.getStackTrace());
        return copy;
    }
}
