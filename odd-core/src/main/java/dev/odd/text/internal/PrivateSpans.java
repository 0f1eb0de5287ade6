package dev.odd.text.internal;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the text that users mark with {@code <private>} tags, which must not reach a mirror. */
public final class PrivateSpans {
    private static final String OPENING_TAG = "<private>";
    private static final String CLOSING_TAG = "</private>";

    /** A tag, with the backslash that escapes it in Markdown. */
    private static final Pattern TAG = Pattern.compile("\\\\?<(/?)private>", Pattern.CASE_INSENSITIVE);

    /** The line break before the next top-level list item or heading of a document. */
    private static final Pattern ITEM_END = Pattern.compile("\\R(?=[-*+] |#{1,6} )");

    private PrivateSpans() {}

    /**
     * Replaces each span with {@code replacement}. Spans nest. An unclosed span ends with its Markdown list item or
     * section, so that it does not hide the rest of a document.
     */
    public static String replace(String text, String replacement) {
        BitSet hidden = findSpans(text);
        StringBuilder result = new StringBuilder();
        int copiedLength = 0;
        for (int spanOffset = hidden.nextSetBit(0); spanOffset >= 0; spanOffset = hidden.nextSetBit(copiedLength)) {
            result.append(text, copiedLength, spanOffset).append(replacement);
            copiedLength = hidden.nextClearBit(spanOffset);
        }
        return result.append(text, copiedLength, text.length()).toString();
    }

    /** Appends a closing tag for each unclosed span, so that the span covers the rest of {@code message}. */
    public static String closeSpans(String message) {
        int depth = 0;
        for (Matcher tag = TAG.matcher(message); tag.find(); ) {
            depth = Math.max(0, depth + (isOpening(tag) ? 1 : -1));
        }
        return message + CLOSING_TAG.repeat(depth);
    }

    /** Returns {@code text} as exactly one span. */
    public static String enclose(String text) {
        return OPENING_TAG + removeTags(text) + CLOSING_TAG;
    }

    /** Removes the tags and keeps the text between them. */
    public static String removeTags(String text) {
        return TAG.matcher(text).replaceAll("");
    }

    private static BitSet findSpans(String text) {
        BitSet hidden = new BitSet();
        Deque<Integer> openOffsets = new ArrayDeque<>();
        // Engram's own span starts at the first opening tag after the previous closing tag.
        int firstOpenOffset = Integer.MAX_VALUE;
        for (Matcher tag = TAG.matcher(text); tag.find(); ) {
            if (isOpening(tag)) {
                openOffsets.push(tag.start());
                firstOpenOffset = Math.min(firstOpenOffset, tag.start());
            } else if (!openOffsets.isEmpty()) {
                hidden.set(Math.min(firstOpenOffset, openOffsets.pop()), tag.end());
                firstOpenOffset = Integer.MAX_VALUE;
            }
        }
        Matcher itemEnd = ITEM_END.matcher(text);
        int end = 0;
        for (int start : openOffsets.reversed()) {
            if (start >= end) {
                end = itemEnd.find(start) ? itemEnd.start() : text.length();
                hidden.set(start, end);
            }
        }
        return hidden;
    }

    private static boolean isOpening(Matcher tag) {
        return tag.group(1).isEmpty();
    }
}
