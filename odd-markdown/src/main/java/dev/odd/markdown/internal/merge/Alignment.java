package dev.odd.markdown.internal.merge;

import dev.odd.markdown.internal.syntax.Span;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Matches the elements of two sequences with the patience algorithm, anchored on keys that are unique in both. */
final class Alignment {
    /** Bounds the time for adversarial input. Past it, a range counts as replaced. */
    private static final int MAX_DEPTH = 16;

    private record Anchor(
            int leftIndex, int rightIndex, @Nullable Anchor previous) {}

    private final List<Chunk.Key> left;
    private final List<Chunk.Key> right;
    private final Map<Integer, Integer> matches = new HashMap<>();

    private Alignment(List<Chunk> left, List<Chunk> right) {
        this.left = left.stream().map(Chunk::key).toList();
        this.right = right.stream().map(Chunk::key).toList();
    }

    /** Returns the index in {@code right} of each matched index of {@code left}. Matches never cross. */
    static Map<Integer, Integer> align(List<Chunk> left, List<Chunk> right) {
        Alignment alignment = new Alignment(left, right);
        alignment.alignRange(new Span(0, left.size()), new Span(0, right.size()), 0);
        return alignment.matches;
    }

    private void alignRange(Span leftRange, Span rightRange, int depth) {
        int leftEnd = leftRange.end();
        int rightEnd = rightRange.end();
        Anchor anchor = depth < MAX_DEPTH ? findLastAnchor(leftRange, rightRange) : null;
        if (anchor == null) {
            matchCommonEnds(leftRange, rightRange);
            return;
        }
        for (; anchor != null; anchor = anchor.previous()) {
            matches.put(anchor.leftIndex(), anchor.rightIndex());
            alignRange(
                    new Span(anchor.leftIndex() + 1, leftEnd), new Span(anchor.rightIndex() + 1, rightEnd), depth + 1);
            leftEnd = anchor.leftIndex();
            rightEnd = anchor.rightIndex();
        }
        alignRange(leftRange.withEnd(leftEnd), rightRange.withEnd(rightEnd), depth + 1);
    }

    /** Matches the common suffix first, so that text appended to a list stands before the blank line that ends it. */
    private void matchCommonEnds(Span leftRange, Span rightRange) {
        int maxLength = Math.min(leftRange.length(), rightRange.length());
        int suffixLength = 0;
        while (suffixLength < maxLength
                && match(leftRange.end() - 1 - suffixLength, rightRange.end() - 1 - suffixLength)) {
            suffixLength++;
        }
        int prefixLength = 0;
        while (prefixLength + suffixLength < maxLength
                && match(leftRange.start() + prefixLength, rightRange.start() + prefixLength)) {
            prefixLength++;
        }
    }

    private boolean match(int leftIndex, int rightIndex) {
        boolean isEqual = left.get(leftIndex).equals(right.get(rightIndex));
        if (isEqual) {
            matches.put(leftIndex, rightIndex);
        }
        return isEqual;
    }

    /** Returns the end of the longest increasing chain of keys that occur once in each range. */
    private @Nullable Anchor findLastAnchor(Span leftRange, Span rightRange) {
        Map<Chunk.Key, Integer> leftIndexes = indexUniqueKeys(left, leftRange);
        Map<Chunk.Key, Integer> rightIndexes = indexUniqueKeys(right, rightRange);
        TreeMap<Integer, Anchor> chainEnds = new TreeMap<>();
        for (int index = leftRange.start(); index < leftRange.end(); index++) {
            Integer rightIndex = rightIndexes.get(left.get(index));
            if (rightIndex != null && leftIndexes.containsKey(left.get(index))) {
                Map.Entry<Integer, Anchor> previous = chainEnds.lowerEntry(rightIndex);
                chainEnds.tailMap(rightIndex, false).pollFirstEntry();
                chainEnds.put(rightIndex, new Anchor(index, rightIndex, previous == null ? null : previous.getValue()));
            }
        }
        return chainEnds.isEmpty() ? null : chainEnds.lastEntry().getValue();
    }

    private static Map<Chunk.Key, Integer> indexUniqueKeys(List<Chunk.Key> keys, Span range) {
        Map<Chunk.Key, Integer> indexes = new HashMap<>();
        Set<Chunk.Key> repeatedKeys = new HashSet<>();
        for (int index = range.start(); index < range.end(); index++) {
            if (indexes.put(keys.get(index), index) != null) {
                repeatedKeys.add(keys.get(index));
            }
        }
        repeatedKeys.forEach(indexes::remove);
        return indexes;
    }
}
