package dev.odd.evidence;

import dev.odd.evidence.SummaryLine.Meaning;
import java.util.ArrayList;
import java.util.List;

/**
 * The console format of one test runner.
 *
 * @param name the runner's name in an observation
 * @param lines its rows; the first that matches a line decides
 * @param summaryLines the rows that, all together, show every failure of one execution; empty if no lines do
 * @param failureExamples lines of which a failing run prints each, the last to be printed first
 * @param minTailLineCount how many final lines show a failure wherever they show a pass
 */
record Runner(
        String name,
        List<SummaryLine> lines,
        List<SummaryLine> summaryLines,
        List<String> failureExamples,
        int minTailLineCount) {
    static Builder builder(String name) {
        return new Builder(name);
    }

    static final class Builder {
        private final String name;
        private final List<SummaryLine> lines = new ArrayList<>();
        private final List<SummaryLine> summaryLines = new ArrayList<>();
        private int minTailLineCount = Integer.MAX_VALUE;

        private Builder(String name) {
            this.name = name;
        }

        Builder line(Meaning meaning, String regex) {
            lines.add(SummaryLine.of(regex, meaning));
            return this;
        }

        Builder summaryLine(Meaning meaning, String regex) {
            line(meaning, regex);
            summaryLines.add(lines.getLast());
            return this;
        }

        Builder minTailLineCount(int lineCount) {
            minTailLineCount = lineCount;
            return this;
        }

        Runner buildWithFailureExamples(String... examples) {
            return new Runner(name, List.copyOf(lines), List.copyOf(summaryLines), List.of(examples), minTailLineCount);
        }
    }
}
