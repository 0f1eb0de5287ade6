package dev.odd.phase;

import java.util.List;
import java.util.Optional;

/**
 * What a host can show of a session.
 *
 * @param phase what the agent is doing
 * @param feature the session's feature, if it has one
 * @param label such as {@code ODD · implementing (2/5)}, while a feature is active
 * @param todos that feature's todo list
 */
public record Status(Phase phase, Optional<String> feature, Optional<String> label, List<Todo> todos) {
    /** Copies the list. */
    public Status {
        todos = List.copyOf(todos);
    }

    /** Returns the status of a session that has no feature. */
    public static Status of(Phase phase) {
        return new Status(phase, Optional.empty(), Optional.empty(), List.of());
    }
}
