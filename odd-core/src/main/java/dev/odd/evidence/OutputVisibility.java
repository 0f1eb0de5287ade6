package dev.odd.evidence;

import dev.odd.evidence.OutputFilter.Dropping;
import dev.odd.evidence.OutputFilter.Grep;
import dev.odd.evidence.OutputFilter.Head;
import dev.odd.evidence.OutputFilter.Rewriting;
import dev.odd.evidence.OutputFilter.Tail;
import java.util.ArrayList;
import java.util.List;

/**
 * How much of one command's output reached ODD.
 *
 * @param filters the filters that may have lost lines, in order
 */
record OutputVisibility(List<OutputFilter> filters) {
    /** Hosts strip blank lines from both ends, so a cut output can be a little shorter than its limit. */
    private static final int STRIPPED_LINE_ALLOWANCE = 5;

    /** Returns the visibility of {@code test} in an output of {@code lineCount} lines. */
    static OutputVisibility of(TestCommand test, int lineCount, boolean isOutputComplete) {
        List<OutputFilter> filters = new ArrayList<>(test.filters());
        if (!isOutputComplete) {
            filters.add(new Dropping());
        }
        int limit = lineCount + STRIPPED_LINE_ALLOWANCE;
        while (!filters.isEmpty() && getLineLimit(filters.getLast()) > limit) {
            filters.removeLast();
        }
        return new OutputVisibility(filters);
    }

    boolean isComplete() {
        return filters.isEmpty();
    }

    boolean isRewritten() {
        return filters.contains(new Rewriting());
    }

    /** Whether a failure of {@code runner} would have left a line in the output. */
    boolean keepsFailure(Runner runner, boolean hasSummary, boolean continuesAfterFailure) {
        boolean endsWithTail = false;
        List<String> examples = runner.failureExamples();
        for (OutputFilter filter : filters.reversed()) {
            switch (filter) {
                case Tail(int lineCount) -> {
                    if (continuesAfterFailure || (!hasSummary && lineCount < runner.minTailLineCount())) {
                        return false;
                    }
                    endsWithTail = true;
                }
                case Grep grep -> {
                    // Of a failure's lines, only the last is sure to survive a later tail.
                    examples = examples.stream()
                            .filter(
                                    endsWithTail
                                            ? example -> example.equals(
                                                    runner.failureExamples().getFirst())
                                            : _ -> true)
                            .filter(grep::keeps)
                            .toList();
                    if (examples.isEmpty()) {
                        return false;
                    }
                }
                case Head _, Dropping _, Rewriting _ -> {
                    return false;
                }
            }
        }
        return true;
    }

    private static int getLineLimit(OutputFilter filter) {
        return switch (filter) {
            case Tail(int lineCount) -> lineCount;
            case Head(int lineCount) -> lineCount;
            case Grep _, Dropping _, Rewriting _ -> 0;
        };
    }
}
