package dev.odd.change;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A path pattern with the syntax of one line of {@code .gitignore}, except that letter case is ignored. Immutable.
 *
 * <ul>
 *   <li>{@code *}, {@code ?} and a class such as {@code [ch]} or {@code [!0-9]} match within one path segment, and a
 *       segment {@code **} matches any number of segments. A backslash escapes the next character.
 *   <li>A pattern with no slash before its end matches at any depth, and one that ends in a slash matches only
 *       directories. A pattern that matches a directory matches everything in it.
 *   <li>A leading {@code !} negates the pattern in a {@linkplain #anyMatches list}.
 *   <li>A blank pattern, a comment ({@code #}) and a pattern with an unclosed class match nothing.
 * </ul>
 */
public final class Glob {
    private final String pattern;
    private final boolean isNegated;
    private final boolean isDirectoryOnly;
    private final Wildcards<String> segments;

    /** Parses {@code pattern}, which has forward slashes. */
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Glob(String pattern) {
        this.pattern = pattern;
        this.isNegated = pattern.startsWith("!");
        String body = pattern.startsWith("#") ? "" : stripTrailingSpaces(pattern.substring(isNegated ? 1 : 0));
        this.isDirectoryOnly = body.endsWith("/");
        this.segments = GlobParser.parse(isDirectoryOnly ? body.substring(0, body.length() - 1) : body);
    }

    /** Returns the pattern as it was given. */
    @JsonValue
    public String pattern() {
        return pattern;
    }

    /** Whether the file at the relative {@code path} matches. A negated pattern alone matches nothing. */
    public boolean matches(String path) {
        return anyMatches(List.of(this), path);
    }

    /**
     * Whether a {@code .gitignore} file with the lines {@code globs} would ignore the file at {@code path}. The last
     * matching pattern decides, and a negation has no effect below a directory that is matched.
     */
    public static boolean anyMatches(List<Glob> globs, String path) {
        if (globs.isEmpty()) {
            return false;
        }
        List<String> names = List.of(path.split("/", -1));
        for (int depth = 1; depth <= names.size(); depth++) {
            if (isSelected(globs, names.subList(0, depth), depth < names.size())) {
                return true;
            }
        }
        return false;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Glob glob && pattern.equals(glob.pattern);
    }

    @Override
    public int hashCode() {
        return pattern.hashCode();
    }

    @Override
    public String toString() {
        return pattern;
    }

    private static boolean isSelected(List<Glob> globs, List<String> names, boolean isDirectory) {
        for (Glob glob : globs.reversed()) {
            if ((isDirectory || !glob.isDirectoryOnly) && glob.segments.matches(names)) {
                return !glob.isNegated;
            }
        }
        return false;
    }

    private static String stripTrailingSpaces(String pattern) {
        int end = pattern.length();
        while (pattern.startsWith(" ", end - 1) && !pattern.startsWith("\\", end - 2)) {
            end--;
        }
        return pattern.substring(0, end);
    }
}
