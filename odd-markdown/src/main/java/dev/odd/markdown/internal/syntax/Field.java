package dev.odd.markdown.internal.syntax;

/** The fields of an item, as a label or a column heading names them. */
public enum Field {
    ID,
    TEXT,
    LINKS,
    STATUS,
    ROUTE,
    AFTER,
    EVIDENCE,
    COMMIT,
    RISK,
    REASON,
    SOURCE,
    DATE,
    SPEAKER,
    /** Text that ODD neither interprets nor edits. */
    OTHER;

    /** Whether a table of tasks may have a column for this field, besides those for the id and the title. */
    public boolean isTaskColumn() {
        return switch (this) {
            case LINKS, STATUS, ROUTE, AFTER, EVIDENCE, COMMIT, RISK -> true;
            default -> false;
        };
    }
}
