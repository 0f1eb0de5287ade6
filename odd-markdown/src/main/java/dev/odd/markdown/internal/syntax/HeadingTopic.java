package dev.odd.markdown.internal.syntax;

/** What a heading other than that of a standard section mentions. If it mentions several, the first applies. */
public enum HeadingTopic {
    TASKS,
    /** Acceptance criteria, whose checkboxes are no tasks. */
    CRITERIA,
    PLAN
}
