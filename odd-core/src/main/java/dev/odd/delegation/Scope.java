package dev.odd.delegation;

import dev.odd.change.FilePaths;
import dev.odd.change.Glob;
import dev.odd.text.internal.Texts;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * The files and directories that one worker may change. A directory includes its contents. Letter case is ignored.
 *
 * @param paths paths or {@link Glob} patterns with forward slashes; {@code .} is the whole project
 */
public record Scope(List<String> paths) {
    private static final String ROOT = ".";

    /** Normalizes separators, {@code .} and {@code ..}. */
    public Scope {
        paths = paths.stream().map(Scope::normalize).distinct().toList();
    }

    /** Returns the scope of {@code paths}. */
    public static Scope of(String... paths) {
        return new Scope(List.of(paths));
    }

    /** Whether {@code file} is in this scope. */
    public boolean contains(String file) {
        String filePrefix = toPrefix(normalize(file));
        return paths.stream()
                .anyMatch(path -> findWildcard(path).isPresent()
                        ? new Glob("/" + path).matches(file)
                        : filePrefix.startsWith(toPrefix(path)));
    }

    /**
     * Returns a path of this scope that may share a file with {@code other}. A pattern counts as the whole directory
     * that precedes its first wildcard.
     */
    public Optional<String> overlap(Scope other) {
        List<String> otherPrefixes =
                other.paths.stream().map(Scope::toFixedPrefix).toList();
        return paths.stream()
                .filter(path -> {
                    String prefix = toFixedPrefix(path);
                    return otherPrefixes.stream()
                            .anyMatch(otherPrefix -> otherPrefix.startsWith(prefix) || prefix.startsWith(otherPrefix));
                })
                .findFirst();
    }

    private static String toFixedPrefix(String path) {
        String prefix = toPrefix(path);
        return prefix.substring(0, prefix.lastIndexOf('/', findWildcard(prefix).orElse(prefix.length())) + 1);
    }

    private static String toPrefix(String path) {
        return path.equals(ROOT)
                ? ""
                : Normalizer.normalize(path, Normalizer.Form.NFC).toLowerCase(Locale.ROOT) + "/";
    }

    private static OptionalInt findWildcard(String path) {
        return IntStream.of(path.indexOf('*'), path.indexOf('?'))
                .filter(index -> index >= 0)
                .min();
    }

    private static String normalize(String path) {
        String normalized =
                FilePaths.removeDotSegments("./" + Texts.toSingleLine(path).replace('\\', '/'));
        return normalized.isEmpty() ? ROOT : normalized;
    }
}
