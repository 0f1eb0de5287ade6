package dev.odd.change;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Parses the wildcards of a {@link Glob}. */
final class GlobParser {
    private static final Set<String> POSIX_CLASSES = Set.of(
            "alnum", "alpha", "blank", "cntrl", "digit", "graph", "lower", "print", "punct", "space", "upper",
            "xdigit");

    private final String segment;
    private int offset;

    private GlobParser(String segment) {
        this.segment = segment;
    }

    /** Parses a pattern that has no leading {@code !} and no trailing slash. */
    static Wildcards<String> parse(String pattern) {
        Wildcards<String> path = new Wildcards<>();
        if (!pattern.contains("/")) {
            path.addStar();
        }
        String[] segments = pattern.substring(pattern.startsWith("/") ? 1 : 0).split("/", -1);
        for (int index = 0; index < segments.length; index++) {
            if (segments[index].length() < 2
                    || !segments[index].replace("*", "").isEmpty()) {
                Wildcards<Integer> name = new GlobParser(segments[index]).parseSegment();
                path.addElement(
                        candidate -> name.matches(candidate.codePoints().boxed().toList()));
                continue;
            }
            // A trailing ** matches what is inside a directory, and not the directory itself.
            if (index == segments.length - 1) {
                path.addElement(_ -> true);
            }
            path.addStar();
        }
        return path;
    }

    private Wildcards<Integer> parseSegment() {
        Wildcards<Integer> name = new Wildcards<>();
        while (hasInput()) {
            if (consume("*")) {
                name.addStar();
            } else if (consume("?")) {
                name.addElement(_ -> true);
            } else if (consume("[")) {
                name.addElement(parseClass());
            } else {
                int literal = readCodePoint();
                name.addElement(ignoreCase(codePoint -> codePoint == literal));
            }
        }
        return name;
    }

    /** Parses from behind the opening bracket. A closing bracket in the first position is a member. */
    private Predicate<Integer> parseClass() {
        boolean isNegated = consume("!") || consume("^");
        List<IntPredicate> members = new ArrayList<>();
        while (hasInput()) {
            if (!members.isEmpty() && consume("]")) {
                Predicate<Integer> isMember =
                        ignoreCase(codePoint -> members.stream().anyMatch(member -> member.test(codePoint)));
                return isNegated ? isMember.negate() : isMember;
            }
            members.add(parseClassMember());
        }
        return _ -> false;
    }

    private IntPredicate parseClassMember() {
        for (String name : POSIX_CLASSES) {
            if (consume("[:" + name + ":]")) {
                Pattern posixClass = Pattern.compile("\\p{" + name + "}", Pattern.UNICODE_CHARACTER_CLASS);
                return codePoint ->
                        posixClass.matcher(Character.toString(codePoint)).matches();
            }
        }
        int first = readCodePoint();
        boolean isRange = offset + 1 < segment.length() && !segment.startsWith("-]", offset) && consume("-");
        int last = isRange ? readCodePoint() : first;
        return codePoint -> codePoint == first || (codePoint > first && codePoint <= last);
    }

    private static Predicate<Integer> ignoreCase(IntPredicate test) {
        return codePoint -> test.test(Character.toLowerCase(codePoint)) || test.test(Character.toUpperCase(codePoint));
    }

    /** Reads one character, which may be escaped. A trailing backslash yields a slash, which no segment contains. */
    private int readCodePoint() {
        if (consume("\\") && !hasInput()) {
            return '/';
        }
        int codePoint = segment.codePointAt(offset);
        offset += Character.charCount(codePoint);
        return codePoint;
    }

    private boolean consume(String expected) {
        boolean isPresent = segment.startsWith(expected, offset);
        if (isPresent) {
            offset += expected.length();
        }
        return isPresent;
    }

    private boolean hasInput() {
        return offset < segment.length();
    }
}
