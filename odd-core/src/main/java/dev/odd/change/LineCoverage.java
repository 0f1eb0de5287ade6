package dev.odd.change;

import java.util.Map;
import java.util.Set;

/**
 * The line coverage of changed files.
 *
 * @param files the lines of each file that a report measured, by path
 * @param ignoredReports why a report could not be used, by its path
 */
public record LineCoverage(Map<String, Lines> files, Map<String, String> ignoredReports) {
    /** No coverage information. */
    public static final LineCoverage EMPTY = new LineCoverage(Map.of(), Map.of());

    /** Copies the maps. */
    public LineCoverage {
        files = Map.copyOf(files);
        ignoredReports = Map.copyOf(ignoredReports);
    }

    /**
     * The measured lines of one file, counted from 1.
     *
     * @param executable the lines that have code
     * @param executed the lines that a test ran
     */
    public record Lines(Set<Integer> executable, Set<Integer> executed) {
        /** Copies the sets. */
        public Lines {
            executable = Set.copyOf(executable);
            executed = Set.copyOf(executed);
        }
    }
}
