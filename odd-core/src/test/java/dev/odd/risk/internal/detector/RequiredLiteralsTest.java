package dev.odd.risk.internal.detector;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class RequiredLiteralsTest {
    static List<Arguments> listPatterns() {
        return List.of(
                Arguments.of("\\block\\.acquire\\(", Set.of("lock.acquire(")),
                Arguments.of("mutex|latch", Set.of("mutex", "latch")),
                Arguments.of("a(?i:mutex|latch)+b", Set.of("mutex", "latch")),
                Arguments.of("(mutex)?ab", Set.of("ab")),
                Arguments.of("(mutex){0,2}ab", Set.of("ab")),
                Arguments.of("locks?", Set.of("lock")),
                Arguments.of("ab+cde", Set.of("cde")),
                Arguments.of("(?!mutex)ab(?<!latch)", Set.of("ab")),
                Arguments.of("[\\]mutex]*?ab.c", Set.of("ab")),
                Arguments.of("\\w+", RequiredLiterals.NONE));
    }

    @ParameterizedTest
    @MethodSource("listPatterns")
    void findsLiteralsOfWhichEveryMatchContainsOne(String regex, Set<String> expected) {
        assertThat(RequiredLiterals.find(regex)).isEqualTo(expected);
    }

    @Test
    void prefilterSelectsRulesWhoseLiteralOccursInAnyCase() {
        LiteralPrefilter prefilter = new LiteralPrefilter();
        prefilter.add(0, Set.of("lock"));
        prefilter.add(1, Set.of("locked"));
        prefilter.add(2, RequiredLiterals.NONE);
        assertThat(prefilter.findCandidates("unLOCK").stream()).containsExactly(0, 2);
    }
}
