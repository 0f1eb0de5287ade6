package dev.odd.evidence;

import dev.odd.evidence.SummaryLine.Meaning;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;

/** Collects what the lines of an output say if they are read as one runner's. */
final class RunnerOutput {
    private final Runner runner;
    private final List<Matcher> matchers;
    private final Map<SummaryLine, Integer> matchCounts = new HashMap<>();
    private final Map<Meaning, Integer> lastLineNumbers = new EnumMap<>(Meaning.class);
    private final Map<Meaning, Set<String>> testIds = new EnumMap<>(Meaning.class);
    private final Map<Meaning, Set<String>> suites = new EnumMap<>(Meaning.class);
    private final Map<SummaryLine, MatchResult> lastCountLines = new HashMap<>();
    private final CountAccumulator counts = new CountAccumulator();

    RunnerOutput(Runner runner) {
        this.runner = runner;
        this.matchers = runner.lines().stream()
                .map(row -> row.pattern().matcher("").useTransparentBounds(true).useAnchoringBounds(false))
                .toList();
    }

    /**
     * Reads one line. Returns whether a row matched.
     *
     * @param module the workspace package whose name a launcher put before the line
     */
    boolean read(String line, int lineNumber, Optional<String> module) {
        int indentation = line.length() - line.stripLeading().length();
        for (int index = 0; index < matchers.size(); index++) {
            Matcher matcher = matchers.get(index).reset(line).region(indentation, line.length());
            if (matcher.lookingAt()) {
                addMatch(runner.lines().get(index), matcher, module);
                lastLineNumbers.put(runner.lines().get(index).meaning(), lineNumber);
                return true;
            }
        }
        return false;
    }

    Runner runner() {
        return runner;
    }

    boolean has(Meaning meaning) {
        return lastLineNumbers.containsKey(meaning);
    }

    /** Returns the number of the last line with this meaning, or 0 if there is none. The first line is 1. */
    int getLastLineNumber(Meaning meaning) {
        return lastLineNumbers.getOrDefault(meaning, 0);
    }

    Set<String> getTestIds(Meaning meaning) {
        return testIds.getOrDefault(meaning, Set.of());
    }

    Set<String> getSuites(Meaning meaning) {
        return suites.getOrDefault(meaning, Set.of());
    }

    Counts getCounts() {
        return counts.toCounts();
    }

    /** Returns the counts of the last summary alone. */
    Counts getLastCounts() {
        CountAccumulator lastCounts = new CountAccumulator();
        lastCountLines.values().forEach(lastCounts::addSummary);
        return lastCounts.toCounts();
    }

    int countLines(Meaning meaning) {
        return runner.lines().stream()
                .filter(row -> row.meaning() == meaning)
                .mapToInt(row -> matchCounts.getOrDefault(row, 0))
                .sum();
    }

    /** Whether every line of the runner's final summary was seen. */
    boolean hasSummary() {
        return countSummaries() > 0;
    }

    int countSummaries() {
        return runner.summaryLines().stream()
                .mapToInt(row -> matchCounts.getOrDefault(row, 0))
                .min()
                .orElse(0);
    }

    /** Whether the output holds a result in this runner's format, and not merely a line that it could have printed. */
    boolean isIdentified() {
        return !getCounts().equals(Counts.NONE) || hasSummary() || has(Meaning.PASSED) || has(Meaning.OK);
    }

    private void addMatch(SummaryLine row, Matcher matcher, Optional<String> module) {
        Meaning meaning = row.meaning();
        matchCounts.merge(row, 1, Integer::sum);
        if (meaning == Meaning.COUNTS) {
            int failedBefore = getCounts().failed();
            counts.addSummary(matcher);
            lastCountLines.put(row, matcher.toMatchResult());
            if (getCounts().failed() > failedBefore) {
                module.ifPresent(name -> add(suites, Meaning.SUITE_FAILED, name));
            }
        } else if (meaning == Meaning.PROGRESS) {
            findGroup(matcher, "marks").ifPresent(counts::addMarks);
        }
        findGroup(matcher, "test").ifPresent(id -> add(testIds, meaning, id));
        findGroup(matcher, "suite")
                .ifPresent(suite ->
                        add(suites, meaning, module.map(name -> name + "/").orElse("") + suite));
    }

    static Optional<String> findGroup(MatchResult matcher, String name) {
        return matcher.namedGroups().containsKey(name) ? Optional.ofNullable(matcher.group(name)) : Optional.empty();
    }

    private static void add(Map<Meaning, Set<String>> names, Meaning meaning, String name) {
        names.computeIfAbsent(meaning, _ -> new LinkedHashSet<>()).add(name);
    }
}
