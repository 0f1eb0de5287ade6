package dev.odd.risk.internal.detector;

import dev.odd.change.LineCoverage;
import dev.odd.risk.RiskItem;
import dev.odd.risk.Signal;
import dev.odd.risk.internal.diff.FileDiff;
import dev.odd.risk.internal.source.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;

/** Finds changed lines that never ran. A file whose changed lines no report measures is left to {@code fallback}. */
record UncoveredChangeDetector(LineCoverage coverage, RiskDetector fallback) implements RiskDetector {
    private static final SignalType SIGNAL = new SignalType(RiskItem.NO_SAFETY_NET, "uncovered-change");
    private static final LineCoverage.Lines NOT_MEASURED = new LineCoverage.Lines(Set.of(), Set.of());

    private record LineRange(int first, int last) {
        String format() {
            return first == last ? Integer.toString(first) : first + "-" + last;
        }
    }

    @Override
    public List<Signal> detect(FileDiff file, RepositoryIndex repository) {
        LineCoverage.Lines lines = coverage.files().getOrDefault(file.getPath(), NOT_MEASURED);
        List<Statement> measured = file.getAdded().stream()
                .filter(statement -> lines.executable().contains(statement.getLine()))
                .toList();
        if (measured.isEmpty()) {
            return fallback.detect(file, repository);
        }
        List<Statement> uncovered = measured.stream()
                .filter(statement -> !lines.executed().contains(statement.getLine()))
                .toList();
        return uncovered.isEmpty()
                ? List.of()
                : List.of(SIGNAL.createStrong(
                        file, uncovered.getFirst(), "no test ran these changed lines: " + formatLines(uncovered)));
    }

    /** Returns a weak signal for each report that could not be used. */
    List<Signal> listIgnoredReports() {
        List<Signal> signals = new ArrayList<>();
        new TreeMap<>(coverage.ignoredReports())
                .forEach((path, cause) -> signals.add(new Signal(
                        "ignored-coverage-report",
                        RiskItem.NO_SAFETY_NET,
                        Signal.Strength.WEAK,
                        path,
                        1,
                        "this coverage report is ignored: " + cause)));
        return signals;
    }

    private static String formatLines(List<Statement> statements) {
        List<LineRange> ranges = new ArrayList<>();
        for (Statement statement : statements) {
            int line = statement.getLine();
            boolean extendsRange = !ranges.isEmpty() && line <= ranges.getLast().last() + 1;
            int first = extendsRange ? ranges.removeLast().first() : line;
            ranges.add(new LineRange(first, line));
        }
        return ReasonFormatter.formatList(ranges.stream().map(LineRange::format).toList());
    }
}
