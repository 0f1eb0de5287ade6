package dev.odd.markdown.internal.syntax;

/** The Markdown construct that starts an item. */
public enum ItemSyntax {
    LIST,
    /** A line with no list marker. */
    BARE,
    HEADING,
    ROW
}
