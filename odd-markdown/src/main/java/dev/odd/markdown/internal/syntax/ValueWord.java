package dev.odd.markdown.internal.syntax;

/** The words that have a meaning within the value of a field. */
public enum ValueWord {
    /** Starts evidence that has no label, as {@code RED} does. */
    RESULT,
    /** A route that needs no label. */
    KNOWN_ROUTE,
    ALL,
    AND,
    /** Stands for an empty value. */
    PLACEHOLDER,
    /** Cites the commit that also changes the document, whose hash cannot be in it. */
    CURRENT_COMMIT,
    /** Links a status to its commit, as in "done at 4be19c2". */
    LOCATION,
    /** Makes a status conditional or partial, as in "done except the docs". */
    RESTRICTION,
    /** Shows that a preceding "S3" is the storage service. */
    STORAGE_NOUN,
    STRATEGY,
    REPLY;

    /** Skips this word, in either language. */
    public int skip(String text, int start) {
        return Vocabularies.VALUE_WORDS.skip(this, text, start);
    }
}
