package dev.odd.internal.state;

import java.util.Optional;

/**
 * A question to the user. It stays open until work continues, since the first reply may be a counter-question.
 *
 * @param entry its log entry; empty if no document holds it yet
 * @param hasReply whether the user has written since it was asked
 */
public record OpenQuestion(Optional<Entry> entry, boolean hasReply) {

    public OpenQuestion recordReply() {
        return new OpenQuestion(entry, true);
    }

    /** Identifies a log entry. */
    public record Entry(FeatureId feature, String id) {}
}
