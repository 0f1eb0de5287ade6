package dev.odd.change;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;

/** A pattern over a sequence: the segments of a path, or the characters of a segment. It needs no recursion. */
final class Wildcards<T> {
    private final List<Predicate<T>> elements = new ArrayList<>();
    private final BitSet starIndexes = new BitSet();

    /** Appends an element that matches one item. */
    void addElement(Predicate<T> element) {
        elements.add(element);
    }

    /** Appends an element that matches any number of items. */
    void addStar() {
        starIndexes.set(elements.size());
        elements.add(_ -> true);
    }

    boolean matches(List<T> items) {
        int elementIndex = 0;
        int itemIndex = 0;
        // After a mismatch, the latest star consumes one more item and matching resumes behind it.
        int resumeElementIndex = 0;
        int resumeItemIndex = 0;
        while (itemIndex < items.size()) {
            if (starIndexes.get(elementIndex)) {
                resumeElementIndex = ++elementIndex;
                resumeItemIndex = itemIndex;
            } else if (elementIndex < elements.size()
                    && elements.get(elementIndex).test(items.get(itemIndex))) {
                elementIndex++;
                itemIndex++;
            } else if (resumeElementIndex > 0) {
                elementIndex = resumeElementIndex;
                itemIndex = ++resumeItemIndex;
            } else {
                return false;
            }
        }
        return starIndexes.nextClearBit(elementIndex) == elements.size();
    }
}
