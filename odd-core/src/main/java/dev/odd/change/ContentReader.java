package dev.odd.change;

import java.util.Optional;

/** Reads the two sides of a {@link ContentChange}. Each method returns nothing for content that is not readable text. */
public interface ContentReader {
    /** Returns the text that {@code path} had before the change. */
    Optional<String> readBefore(String path);

    /** Returns the text that {@code path} has after the change. */
    Optional<String> readAfter(String path);
}
