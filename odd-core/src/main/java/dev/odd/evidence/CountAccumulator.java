package dev.odd.evidence;

import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Adds up the lines that count tests. */
final class CountAccumulator {
    private static final int MAX_DIGIT_COUNT = 8;
    private static final Pattern LIST_ENTRY =
            Pattern.compile("(\\d+) (?:tests? )?(passed|failed|error|timed out|skipped|ignored|todo|xfailed)");

    private Counts explicit = Counts.NONE;
    /** From lines that give no number of passes, which is then their total less their other numbers. */
    private Counts remainder = Counts.NONE;

    private Counts marked = Counts.NONE;
    private boolean hasSummary;

    void addSummary(MatchResult line) {
        hasSummary = true;
        Optional<String> list = RunnerOutput.findGroup(line, "list");
        int failed = getNumber(line, "failed") + getNumber(line, "errors");
        int skipped = getNumber(line, "skipped") + getNumber(line, "pending");
        if (list.isPresent()) {
            addList(list.get());
        } else if (RunnerOutput.findGroup(line, "passed").isPresent()) {
            explicit = explicit.plus(new Counts(getNumber(line, "passed"), failed, skipped));
        } else {
            remainder = remainder.plus(new Counts(getNumber(line, "total"), failed, skipped));
        }
    }

    void addMarks(String marks) {
        int passed = (int) marks.chars().filter(mark -> mark == '.').count();
        int failed =
                (int) marks.chars().filter(mark -> mark == 'F' || mark == 'E').count();
        marked = marked.plus(new Counts(passed, failed, marks.length() - passed - failed));
    }

    /** Returns the sum of the summaries, or that of the progress marks if there is no summary. */
    Counts toCounts() {
        int passed = Math.max(0, remainder.passed() - remainder.failed() - remainder.skipped());
        return hasSummary ? explicit.plus(new Counts(passed, remainder.failed(), remainder.skipped())) : marked;
    }

    private void addList(String list) {
        for (Matcher entry = LIST_ENTRY.matcher(list); entry.find(); ) {
            int count = parseNumber(entry.group(1));
            explicit = explicit.plus(
                    switch (entry.group(2)) {
                        case "passed" -> new Counts(count, 0, 0);
                        case "failed", "error", "timed out" -> new Counts(0, count, 0);
                        default -> new Counts(0, 0, count);
                    });
        }
    }

    private static int getNumber(MatchResult line, String group) {
        return RunnerOutput.findGroup(line, group)
                .map(CountAccumulator::parseNumber)
                .orElse(0);
    }

    private static int parseNumber(String digits) {
        return digits.length() > MAX_DIGIT_COUNT ? Counts.MAX_COUNT : Integer.parseInt(digits);
    }
}
