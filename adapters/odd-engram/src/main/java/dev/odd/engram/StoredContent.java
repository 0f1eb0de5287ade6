package dev.odd.engram;

import static java.nio.charset.StandardCharsets.UTF_8;

/** What Engram does to the text that it stores. */
final class StoredContent {
    /** Every version keeps this many bytes. */
    static final int MIN_LIMIT_BYTES = 2_000;

    /** No version keeps more bytes than this. */
    static final int MAX_LIMIT_BYTES = 50_000;

    private static final String TRUNCATION_MARKER = "... [truncated]";

    private StoredContent() {}

    static int countBytes(String text) {
        return text.getBytes(UTF_8).length;
    }

    static boolean isTruncated(String content) {
        return content.endsWith(TRUNCATION_MARKER);
    }

    /** Removes the marker, and the remains of a character that truncation split. */
    static String removeTruncationMarker(String content) {
        return isTruncated(content)
                ? content.substring(0, content.length() - TRUNCATION_MARKER.length())
                        .replaceFirst("\uFFFD{1,3}\\z", "")
                : content;
    }
}
