package dev.odd.intent;

/** What a message asks for. */
public enum Intent {
    /** A question, review, investigation or proposal. No file should change. */
    READ_ONLY,
    /** A change, or nobody can be sure that it isn't one. Nothing is denied. */
    MAY_CHANGE
}
