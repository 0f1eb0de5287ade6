package dev.odd.markdown.internal.parser;

import java.util.List;
import java.util.Optional;

/**
 * The items of one kind, in the order of the text.
 *
 * @param lastTopLevel the item that a new one follows, and whose style it copies
 * @param quotedCheckboxLines the lines of checkboxes in block quotes
 * @param hasText whether the sections of this kind contain anything but headings and comments
 */
public record ItemList(
        List<SourceItem> items,
        Optional<SourceItem> lastTopLevel,
        List<Integer> quotedCheckboxLines,
        boolean hasText) {}
