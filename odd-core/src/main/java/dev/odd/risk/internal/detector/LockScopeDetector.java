package dev.odd.risk.internal.detector;

import dev.odd.risk.RiskItem;
import dev.odd.risk.Signal;
import dev.odd.risk.internal.diff.FileDiff;
import dev.odd.risk.internal.diff.SourceFile;
import dev.odd.risk.internal.source.Regex;
import dev.odd.risk.internal.source.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds an unchanged statement that moves into or out of a lock, a transaction or a releasing {@code finally}. */
final class LockScopeDetector implements RiskDetector {
    private static final SignalType SIGNAL = new SignalType(RiskItem.CONCURRENCY, "lock-scope");
    private static final Pattern GUARD_HEADER = Regex.compile(
            "synchronized ?\\(",
            "(async )?with .*" + Regex.words("lock|mutex|atomic"),
            "go func",
            ".*" + Regex.words("with lock|run exclusive|transaction") + " ?(\\(|$)");
    private static final Pattern ACQUIRE = Pattern.compile("\\.(lock\\w*|acquire)\\(\\)$");
    private static final Pattern RELEASE = Pattern.compile("\\.(unlock|release|count down|task done)\\(\\)");

    private record ScopedKey(String scopeName, String key) {
        static ScopedKey of(Statement statement) {
            return new ScopedKey(statement.getScopeName(), statement.getKey());
        }
    }

    @Override
    public List<Signal> detect(FileDiff file, RepositoryIndex repository) {
        Map<ScopedKey, Long> guardedBefore = countByKey(findGuarded(file.getBefore()));
        Map<ScopedKey, Long> guardedAfter = countByKey(findGuarded(file.getAfter()));
        if (guardedBefore.equals(guardedAfter)) {
            return List.of();
        }
        Map<ScopedKey, Long> allBefore = countByKey(file.getBefore().statements());
        Map<ScopedKey, Long> allAfter = countByKey(file.getAfter().statements());
        return file.getAfter().statements().stream()
                .filter(statement -> {
                    ScopedKey key = ScopedKey.of(statement);
                    return Objects.equals(allBefore.get(key), allAfter.get(key))
                            && !Objects.equals(guardedBefore.get(key), guardedAfter.get(key))
                            && !statement.isIncidental();
                })
                .limit(1)
                .map(statement ->
                        SIGNAL.createStrong(file, statement, "code moves into or out of a lock or a transaction"))
                .toList();
    }

    private static List<Statement> findGuarded(SourceFile version) {
        List<Statement> guarded = new ArrayList<>();
        Map<Statement, Boolean> guardsByHeader = new HashMap<>();
        Set<Statement> locked = new HashSet<>();
        Statement previous = null;
        for (Statement statement : version.statements()) {
            if (statement.getKey().equals("try")
                    && previous != null
                    && ACQUIRE.matcher(previous.getKey()).find()) {
                guardsByHeader.put(statement, true);
            }
            previous = statement;
            statement.findBlockHeader().ifPresent(header -> {
                if (locked.contains(header) || guardsByHeader.computeIfAbsent(header, LockScopeDetector::isGuard)) {
                    locked.add(statement);
                    guarded.add(statement);
                } else if (header.getKey().startsWith("finally")
                        && RELEASE.matcher(statement.getWords()).find()) {
                    guarded.add(statement);
                }
            });
        }
        return guarded;
    }

    private static boolean isGuard(Statement header) {
        return !header.isDeclaration()
                && GUARD_HEADER.matcher(header.getWords()).lookingAt();
    }

    private static Map<ScopedKey, Long> countByKey(List<Statement> statements) {
        return statements.stream().collect(Collectors.groupingBy(ScopedKey::of, Collectors.counting()));
    }
}
