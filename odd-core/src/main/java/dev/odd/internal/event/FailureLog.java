package dev.odd.internal.event;

import dev.odd.spi.PortException;
import dev.odd.spi.SessionStore;
import dev.odd.text.Redactor;
import dev.odd.text.internal.Texts;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** Keeps the messages of failures until a closing report has shown them to the user. */
public final class FailureLog {
    private static final String RECORD = "failures";
    private static final int MAX_FAILURE_COUNT = 5;
    private static final int MAX_MESSAGE_LENGTH = 500;

    private final SessionStore store;
    private final Redactor redactor;

    /** The failures that could not be stored, by session id. */
    private final Map<String, Map<String, String>> unstoredFailures = new ConcurrentHashMap<>();

    public FailureLog(SessionStore store, Redactor redactor) {
        this.store = store;
        this.redactor = redactor;
    }

    /** Returns a message for the user, without credentials. */
    public String describe(Throwable failure) {
        String message = failure instanceof PortException ? String.valueOf(failure.getMessage()) : failure.toString();
        return Texts.abbreviate(redactor.redact(message), MAX_MESSAGE_LENGTH);
    }

    public void add(String sessionId, String message) {
        try {
            store.update(sessionId, RECORD, failures -> append(failures, message));
        } catch (RuntimeException _) {
            unstoredFailures.compute(
                    sessionId, (_, failures) -> append(Objects.requireNonNullElse(failures, Map.of()), message));
        }
    }

    /** Returns the stored messages, oldest first. */
    public List<String> list(String sessionId) {
        return List.copyOf(new TreeMap<>(store.read(sessionId, RECORD)).values());
    }

    /** Returns the messages, oldest first, and removes them. */
    public List<String> drain(String sessionId) {
        Set<String> messages = new LinkedHashSet<>(
                new TreeMap<>(Objects.requireNonNullElse(unstoredFailures.remove(sessionId), Map.<String, String>of()))
                        .values());
        try {
            store.update(sessionId, RECORD, failures -> {
                messages.addAll(new TreeMap<>(failures).values());
                return Map.of();
            });
        } catch (RuntimeException e) {
            messages.add(describe(e));
        }
        return List.copyOf(messages);
    }

    private static Map<String, String> append(Map<String, String> failures, String message) {
        if (failures.size() >= MAX_FAILURE_COUNT || failures.containsValue(message)) {
            return failures;
        }
        Map<String, String> updated = new HashMap<>(failures);
        updated.put(Integer.toString(failures.size()), message);
        return updated;
    }
}
