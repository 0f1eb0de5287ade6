package dev.odd.text;

import java.util.List;
import java.util.regex.Matcher;

/**
 * Finds credentials by their own shape, or by their position in a known syntax.
 *
 * @param pattern its group {@code secret}, or else the whole match, is the value
 * @param minSecrecy the least that the value must be judged; {@link Secrecy#NONE} accepts any value
 */
record PatternRule(LazyPattern pattern, Secrecy minSecrecy) implements SecretRule {
    @Override
    public List<Span> findSecrets(String text) {
        Matcher matcher = pattern.createMatcher(text);
        int group = matcher.namedGroups().getOrDefault("secret", 0);
        return matcher.results()
                .map(match -> new Span(match.start(group), match.end(group)))
                .filter(span -> span.start() < span.end())
                .filter(span -> minSecrecy == Secrecy.NONE
                        || SecretValues.judge(text.substring(span.start(), span.end()))
                                .isAtLeast(minSecrecy))
                .toList();
    }
}
