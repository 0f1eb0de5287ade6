package dev.odd.engram;

import java.util.Comparator;
import java.util.Objects;

/** A row in Engram. A member that the server omits is empty or 0. */
record Observation(long id, String project, String topicKey, String content, String updatedAt, long revisionCount) {
    /** Timestamps may be whole seconds. Within one, the row that Engram keeps updating has more revisions. */
    static final Comparator<Observation> SAVE_ORDER = Comparator.comparing(Observation::updatedAt)
            .thenComparingLong(Observation::revisionCount)
            .thenComparingLong(Observation::id);

    Observation {
        project = Objects.requireNonNullElse(project, "");
        topicKey = Objects.requireNonNullElse(topicKey, "");
        content = Objects.requireNonNullElse(content, "");
        updatedAt = Objects.requireNonNullElse(updatedAt, "");
    }

    /** Compares the dates that start both timestamps. */
    boolean isFromEarlierDayThan(Observation other) {
        return getDate().compareTo(other.getDate()) < 0;
    }

    private String getDate() {
        return updatedAt.split("[ T]", 2)[0];
    }
}
