package dev.odd.markdown.internal.parser;

/** How a field of a task is written. */
public enum Notation {
    /** The value alone. */
    BARE,
    LABELLED,
    EMOJI,
    CHECKBOX
}
