package dev.odd.risk.internal.detector;

import dev.odd.risk.RiskItem;
import dev.odd.risk.Signal;
import dev.odd.risk.internal.diff.FileDiff;
import dev.odd.risk.internal.source.Statement;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds a statement that differs from its old form only by an {@code await}. */
final class AwaitChangeDetector implements RiskDetector {
    private static final SignalType SIGNAL = new SignalType(RiskItem.CONCURRENCY, "await-change");

    @Override
    public List<Signal> detect(FileDiff file, RepositoryIndex repository) {
        Map<String, String> oldKeys = new HashMap<>();
        file.getRemoved().forEach(statement -> oldKeys.put(removeAwait(statement), statement.getKey()));
        return file.listChanged().stream()
                .filter(statement -> !oldKeys.getOrDefault(removeAwait(statement), statement.getKey())
                        .equals(statement.getKey()))
                .limit(1)
                .map(statement -> SIGNAL.createStrong(file, statement, "an await is added or removed"))
                .toList();
    }

    private static String removeAwait(Statement statement) {
        return statement.getKey().replace("await", "");
    }
}
