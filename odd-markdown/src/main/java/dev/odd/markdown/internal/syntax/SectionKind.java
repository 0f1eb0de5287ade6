package dev.odd.markdown.internal.syntax;

/** The sections that hold items, in their required order. */
public enum SectionKind {
    SPECS,
    TASKS,
    LOG
}
