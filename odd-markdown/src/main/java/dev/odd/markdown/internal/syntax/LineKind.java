package dev.odd.markdown.internal.syntax;

/** What a line is to Markdown. */
public enum LineKind {
    TEXT,
    BLANK,
    FENCE,
    /** An HTML comment or a {@code <details>} tag: preserved, and part of no item's text. */
    COMMENT,
    QUOTE,
    /** A thematic break, the underline of a heading, or the end of front matter. */
    RULE
}
