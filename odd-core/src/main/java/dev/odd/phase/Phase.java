package dev.odd.phase;

import dev.odd.document.Progress;
import java.util.Locale;

/** What the agent is doing, by its last tool call. */
public enum Phase {
    /** No tool has run yet. */
    IDLE,
    /** Reading or searching files. */
    EXPLORING,
    /** Writing or editing files. */
    IMPLEMENTING,
    /** Running a check. */
    CHECKING,
    /** Asking the user. */
    DECIDING,
    /** Updating the feature document. */
    PLANNING;

    /** Returns the label for a feature in this phase, such as {@code ODD · implementing (2/5)}. */
    public String label(Progress progress) {
        return "ODD · " + name().toLowerCase(Locale.ROOT) + " (" + progress + ")";
    }
}
