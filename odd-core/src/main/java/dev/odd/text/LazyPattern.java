package dev.odd.text;

import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A pattern that is compiled on first use, because most text contains none of its hints and hooks are short-lived. */
final class LazyPattern {
    private final List<String> hints;
    private final Supplier<Pattern> compiler;
    private volatile @Nullable Pattern compiled;

    /** {@code hints} are lower-case strings, one of which is in every text that matches. */
    LazyPattern(List<String> hints, Supplier<Pattern> compiler) {
        this.hints = hints;
        this.compiler = compiler;
    }

    static LazyPattern of(List<String> hints, String regex) {
        return new LazyPattern(hints, () -> Pattern.compile(regex));
    }

    boolean mayMatch(String lowerCaseText) {
        return hints.stream().anyMatch(lowerCaseText::contains);
    }

    Matcher createMatcher(String text) {
        Pattern pattern = compiled;
        if (pattern == null) {
            pattern = compiler.get();
            compiled = pattern;
        }
        return pattern.matcher(text);
    }
}
