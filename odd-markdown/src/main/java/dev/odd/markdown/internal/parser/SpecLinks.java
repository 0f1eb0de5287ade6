package dev.odd.markdown.internal.parser;

import dev.odd.document.Spec;
import dev.odd.document.internal.Ids;
import dev.odd.document.internal.SpecRanges;
import dev.odd.markdown.internal.syntax.ValueWord;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/** Resolves lists of spec ids, such as {@code S2, S4-S6} or {@code all}, against the specs of one document. */
public final class SpecLinks {
    /** Ranges multiply, so without a limit a short text could demand any amount of memory. */
    static final int MAX_LINK_COUNT = 1_000_000;

    /** The fewest consecutive ids that are written as a range. */
    public static final int MIN_RANGE_LENGTH = 3;

    private final List<String> ids = new ArrayList<>();
    private final NavigableMap<Integer, List<String>> idsByNumber = new TreeMap<>();
    private long linkCount;

    public SpecLinks(List<Spec> specs) {
        for (Spec spec : specs) {
            int number = Ids.getNumber(spec.id());
            ids.add(spec.id());
            idsByNumber.putIfAbsent(number, new ArrayList<>(1));
            Objects.requireNonNull(idsByNumber.get(number)).add(spec.id());
        }
    }

    /** Returns the offset after the list that begins at {@code start}, or {@code start} if none does. */
    static int skipList(String text, int start) {
        return Math.max(SpecRanges.findEnd(text, start), ValueWord.ALL.skip(text, start));
    }

    /** Whether the text at {@code start} is the "S3" of "S3 bucket", and so no spec id. */
    public static boolean namesStorageService(String text, int start) {
        int next = start + "S3 ".length();
        return text.startsWith("S3 ", start) && ValueWord.STORAGE_NOUN.skip(text, next) > next;
    }

    /** Returns the ids that {@code list} denotes. A range denotes its two ends, and the existing specs between them. */
    public List<String> resolve(String list) {
        Set<String> linkedIds = new LinkedHashSet<>();
        if (!isOverLimit() && ValueWord.ALL.skip(list, 0) > 0) {
            linkCount += ids.size();
            linkedIds.addAll(ids);
        }
        for (SpecRanges.Range range : SpecRanges.findRanges(list)) {
            linkedIds.add(range.first());
            if (!range.first().equals(range.last()) && !isOverLimit()) {
                linkedIds.addAll(findIdsBetween(range.first(), range.last()));
                linkedIds.add(range.last());
            }
        }
        return List.copyOf(linkedIds);
    }

    /** Formats a list, with a range for each run of three or more ids that it would resolve to exactly. */
    public String format(List<String> linkedIds) {
        return SpecRanges.format(
                linkedIds,
                run -> run.size() >= MIN_RANGE_LENGTH
                        && findIdsBetween(run.getFirst(), run.getLast()).equals(run));
    }

    boolean isOverLimit() {
        return linkCount > MAX_LINK_COUNT;
    }

    private List<String> findIdsBetween(String first, String last) {
        int firstNumber = Ids.getNumber(first);
        int lastNumber = Ids.getNumber(last);
        List<String> found = new ArrayList<>();
        for (List<String> group : idsByNumber
                .subMap(Math.min(firstNumber, lastNumber), true, Math.max(firstNumber, lastNumber), true)
                .values()) {
            linkCount += group.size();
            for (String id : group) {
                boolean precedesFirst = Ids.getNumber(id) == firstNumber && compareIds(id, first) < 0;
                // A range that ends at S3 includes S3a.
                boolean followsLast =
                        Ids.getNumber(id) == lastNumber && !last.equals("S" + lastNumber) && compareIds(id, last) > 0;
                if (!precedesFirst && !followsLast) {
                    found.add(id);
                }
            }
        }
        return found;
    }

    private static int compareIds(String left, String right) {
        return left.length() == right.length() ? left.compareTo(right) : left.length() - right.length();
    }
}
