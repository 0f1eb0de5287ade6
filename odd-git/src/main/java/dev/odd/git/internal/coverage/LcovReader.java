package dev.odd.git.internal.coverage;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Streams an lcov tracefile. A record counts only once its {@code end_of_record} is read. */
final class LcovReader {
    private static final Pattern LINE = Pattern.compile("DA:(\\d+),(\\d+)");
    private static final Pattern FUNCTION = Pattern.compile("FN:(\\d+),(?:\\d+,)?(.*)");
    private static final Pattern FUNCTION_CALLS = Pattern.compile("FNDA:(\\d+),(.*)");

    private final SourceResolver resolver;
    private final CoverageCollector collector;

    LcovReader(SourceResolver resolver, CoverageCollector collector) {
        this.resolver = resolver;
        this.collector = collector;
    }

    void read(BufferedReader reader) throws IOException {
        for (String line = reader.readLine(); line != null; line = reader.readLine()) {
            String entry = line.replace("\uFEFF", "");
            Optional<String> path =
                    entry.startsWith("SF:") ? resolver.resolvePath(entry.substring(3), List.of(".")) : Optional.empty();
            if (path.isPresent()) {
                readRecord(reader, path.get());
            }
        }
    }

    private void readRecord(BufferedReader reader, String path) throws IOException {
        Map<Integer, Boolean> executionByLine = new HashMap<>();
        Map<String, Deque<Integer>> linesByFunction = new HashMap<>();
        Map<Integer, Boolean> callsByLine = new HashMap<>();
        for (String entry = reader.readLine(); entry != null; entry = reader.readLine()) {
            Matcher matcher = LINE.matcher(entry);
            if (matcher.lookingAt()) {
                executionByLine.merge(
                        Integer.valueOf(matcher.group(1)), isPositive(matcher.group(2)), Boolean::logicalOr);
            } else if (matcher.usePattern(FUNCTION).matches()) {
                linesByFunction
                        .computeIfAbsent(matcher.group(2), _ -> new ArrayDeque<>())
                        .add(Integer.valueOf(matcher.group(1)));
            } else if (matcher.usePattern(FUNCTION_CALLS).matches()) {
                boolean isCalled = isPositive(matcher.group(1));
                Optional.ofNullable(linesByFunction.get(matcher.group(2)))
                        .map(Deque::poll)
                        .ifPresent(line -> callsByLine.merge(line, isCalled, Boolean::logicalOr));
            } else if (entry.equals("end_of_record")) {
                // Loading a module executes the first line of each function, which for a one-line function is its body.
                executionByLine.forEach((line, isExecuted) ->
                        collector.add(path, line, line, isExecuted && callsByLine.getOrDefault(line, true)));
                return;
            }
        }
    }

    private static boolean isPositive(String count) {
        return Double.parseDouble(count) > 0;
    }
}
