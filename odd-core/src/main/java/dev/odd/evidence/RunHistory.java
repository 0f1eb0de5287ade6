package dev.odd.evidence;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Runs in execution order, indexed so that a query does not scan them again. */
final class RunHistory {
    private record ResultKey(String commandKey, Optional<String> source, Outcome outcome) {}

    private final List<Run> runs;
    private final Map<Run.Key, Integer> indexes = new HashMap<>();
    private final Map<ResultKey, Run> lastRunsByResult = new HashMap<>();
    private final List<Run> latestChecks;

    RunHistory(List<Run> runs) {
        this.runs = List.copyOf(runs);
        this.latestChecks = Run.findLatestChecks(runs);
        for (int index = 0; index < runs.size(); index++) {
            Run run = runs.get(index);
            indexes.put(run.key(), index);
            lastRunsByResult.put(new ResultKey(run.observation().commandKey(), run.source(), run.outcome()), run);
        }
    }

    Stream<Run> streamNewestFirst() {
        return runs.reversed().stream();
    }

    /** Returns the last run of each check, oldest first. */
    List<Run> getLatestChecks() {
        return latestChecks;
    }

    Optional<Run> find(Run.Key key) {
        return Optional.ofNullable(indexes.get(key)).map(runs::get);
    }

    boolean isBefore(Run earlier, Run later) {
        return indexes.getOrDefault(earlier.key(), 0) < indexes.getOrDefault(later.key(), 0);
    }

    /** Whether the command of {@code run} later ended with {@code outcome} on the same source. */
    boolean hasEndedSince(Run run, Outcome outcome) {
        Run last = lastRunsByResult.get(new ResultKey(run.observation().commandKey(), run.source(), outcome));
        return last != null && run.source().isPresent() && isBefore(run, last);
    }

    /** Returns the checks whose last run failed on the source of {@code run}. */
    List<Run> findFailuresOnSourceOf(Run run) {
        return latestChecks.stream()
                .filter(check -> check.outcome() == Outcome.FAILED
                        && check.source().isPresent()
                        && check.source().equals(run.source()))
                .toList();
    }
}
