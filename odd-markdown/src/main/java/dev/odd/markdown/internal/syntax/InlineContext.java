package dev.odd.markdown.internal.syntax;

/** Where inline text stands. A table cell can hold neither a line break nor a bare pipe. */
public enum InlineContext {
    PARAGRAPH,
    CELL
}
