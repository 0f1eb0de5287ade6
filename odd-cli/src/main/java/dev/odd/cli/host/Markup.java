package dev.odd.cli.host;

import java.util.Optional;

/** Finds and removes the XML-like elements that hosts put around and beside a user's words. */
public final class Markup {
    private Markup() {}

    /** Removes each {@code name} element with its content. An unclosed tag is the user's own text, and stays. */
    public static String removeElements(String text, String name) {
        String startTag = "<" + name + ">";
        String endTag = "</" + name + ">";
        StringBuilder remaining = new StringBuilder();
        int offset = 0;
        for (int start = text.indexOf(startTag); start >= 0; start = text.indexOf(startTag, offset)) {
            int end = text.indexOf(endTag, start);
            if (end < 0) {
                break;
            }
            remaining.append(text, offset, start);
            offset = end + endTag.length();
        }
        return remaining.append(text, offset, text.length()).toString().strip();
    }

    /** Returns the content of the first {@code name} element. */
    public static Optional<String> findContent(String text, String name) {
        String startTag = "<" + name + ">";
        int start = text.indexOf(startTag);
        int end = start < 0 ? start : text.indexOf("</" + name + ">", start);
        return end < 0 ? Optional.empty() : Optional.of(text.substring(start + startTag.length(), end));
    }
}
