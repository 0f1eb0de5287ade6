package dev.odd.framework;

/** Formats the text that an adapter adds to a message. */
public final class MessageTexts {
    static final String PARAGRAPH_SEPARATOR = "\n\n";

    private MessageTexts() {}

    /** Returns the two texts as paragraphs, leaving out one that is empty. */
    public static String joinParagraphs(String first, String second) {
        return first.isEmpty() || second.isEmpty() ? first + second : first + PARAGRAPH_SEPARATOR + second;
    }

    /** Marks the text of a tool result as an error, because several providers and clients have no flag for that. */
    public static String markAsError(String text) {
        return text.startsWith("Error") ? text : "Error: " + text;
    }
}
