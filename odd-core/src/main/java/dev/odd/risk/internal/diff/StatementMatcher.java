package dev.odd.risk.internal.diff;

import dev.odd.risk.internal.source.Statement;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/** Matches the statements of two versions by a key, in linear time. */
final class StatementMatcher {
    private StatementMatcher() {}

    /** Removes from both lists the statements that have a match with an equal key in the other. */
    static void removeMatches(List<Statement> before, List<Statement> after, Function<Statement, ?> toKey) {
        if (!before.isEmpty() && !after.isEmpty()) {
            removeMatches(before, _ -> true, after, _ -> true, toKey);
        }
    }

    /** Removes from both lists the eligible elements that have an eligible match. The earliest elements match first. */
    static <T> void removeMatches(
            List<T> before,
            Predicate<T> isEligibleBefore,
            List<T> after,
            Predicate<T> isEligibleAfter,
            Function<T, ?> toKey) {
        Map<Object, Deque<T>> unmatchedByKey = new HashMap<>();
        for (T element : before) {
            if (isEligibleBefore.test(element)) {
                unmatchedByKey
                        .computeIfAbsent(toKey.apply(element), _ -> new ArrayDeque<>(1))
                        .add(element);
            }
        }
        Set<T> matched = new HashSet<>();
        for (T element : after) {
            Deque<T> candidates = isEligibleAfter.test(element) ? unmatchedByKey.get(toKey.apply(element)) : null;
            if (candidates != null && !candidates.isEmpty()) {
                matched.add(candidates.remove());
                matched.add(element);
            }
        }
        if (!matched.isEmpty()) {
            before.removeIf(matched::contains);
            after.removeIf(matched::contains);
        }
    }

    /** Removes the matches that also have an equal successor, and then those that have an equal predecessor. */
    static void removeMatchesInContext(
            List<Statement> before, List<Statement> after, Function<Statement, ScopedKey> toKey) {
        if (before.isEmpty() || after.isEmpty()) {
            return;
        }
        Map<Statement, String> successorKeys = indexSuccessorKeys(before, after);
        Map<Statement, String> predecessorKeys = indexSuccessorKeys(before.reversed(), after.reversed());
        for (Map<Statement, String> contextKeys : List.of(successorKeys, predecessorKeys)) {
            removeMatches(before, after, statement -> toKey.apply(statement).withContext(contextKeys.get(statement)));
        }
    }

    /** Returns the key of the next statement, for each statement that has one in its scope. */
    private static Map<Statement, String> indexSuccessorKeys(List<Statement> before, List<Statement> after) {
        Map<Statement, String> successorKeys = HashMap.newHashMap(before.size() + after.size());
        for (List<Statement> version : List.of(before, after)) {
            for (int index = 1; index < version.size(); index++) {
                Statement statement = version.get(index - 1);
                Statement successor = version.get(index);
                if (successor.getScopeName().equals(statement.getScopeName())) {
                    successorKeys.put(statement, successor.getKey());
                }
            }
        }
        return successorKeys;
    }
}
