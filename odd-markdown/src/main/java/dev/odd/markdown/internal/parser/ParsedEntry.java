package dev.odd.markdown.internal.parser;

import dev.odd.document.LogEntry;

/**
 * A log entry, with how its text is written.
 *
 * @param isQuoted whether the text contains a block quote or a fence
 */
public record ParsedEntry(LogEntry entry, boolean isQuoted) {}
