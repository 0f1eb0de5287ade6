package dev.odd.git.internal.coverage;

import dev.odd.change.FileChange;
import dev.odd.change.LineCoverage;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Accumulates line coverage. A line is executed if any record says so. */
final class CoverageCollector {
    private record FileLines(BitSet executable, BitSet executed) {}

    private final Map<String, FileLines> linesByPath = new HashMap<>();

    /**
     * Records the lines from {@code firstLine} to {@code lastLine}, inclusive.
     *
     * @throws IllegalArgumentException if no assessed file can have those lines
     */
    void add(String path, int firstLine, int lastLine, boolean isExecuted) {
        if (firstLine < 0 || lastLine < firstLine || lastLine > FileChange.MAX_BYTES) {
            throw new IllegalArgumentException("Invalid line range " + firstLine + " to " + lastLine + " in " + path);
        }
        FileLines lines = getLines(path);
        lines.executable().set(firstLine, lastLine + 1);
        if (isExecuted) {
            lines.executed().set(firstLine, lastLine + 1);
        }
    }

    void addAll(CoverageCollector other) {
        other.linesByPath.forEach((path, lines) -> {
            getLines(path).executable().or(lines.executable());
            getLines(path).executed().or(lines.executed());
        });
    }

    Map<String, LineCoverage.Lines> toLinesByPath() {
        Map<String, LineCoverage.Lines> files = new HashMap<>();
        linesByPath.forEach((path, lines) ->
                files.put(path, new LineCoverage.Lines(toSet(lines.executable()), toSet(lines.executed()))));
        return files;
    }

    private FileLines getLines(String path) {
        return linesByPath.computeIfAbsent(path, _ -> new FileLines(new BitSet(), new BitSet()));
    }

    private static Set<Integer> toSet(BitSet lines) {
        return lines.stream().boxed().collect(Collectors.toSet());
    }
}
