package dev.odd.cli.output;

/** Makes text from documents and repositories safe to print. */
public final class TerminalText {
    private TerminalText() {}

    /** Replaces each control character, except line feed and tab, with U+FFFD. */
    public static String sanitize(String text) {
        return text.replaceAll("[\\p{Cc}&&[^\\n\\t]]", "\uFFFD");
    }
}
