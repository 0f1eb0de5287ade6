package dev.odd.document.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The grammar of ids: {@code S13.1}, {@code T2b}, {@code ODD-11}, {@code KM42-1}, {@code L3}. */
public final class Ids {
    private static final int MAX_LETTERS = 6;
    private static final int MAX_DIGITS = 9;
    private static final int MAX_LENGTH = 32;
    private static final Set<String> NON_ID_ACRONYMS =
            Set.of("UTF", "ISO", "SHA", "RFC", "HTTP", "CVE", "AES", "TLS", "MD", "HTML", "CSS", "ES", "EC", "MP");

    private Ids() {}

    /** Returns where the id that starts at {@code from} ends, or {@code from} if none starts there. */
    public static int findEnd(String text, int from, int limit) {
        int maxEnd = Math.min(limit, from + MAX_LENGTH);
        int offset = skipCapitals(text, from, maxEnd);
        if (offset == from && offset < maxEnd && "stl".indexOf(text.charAt(offset)) >= 0) {
            offset++;
        }
        if (offset == from || (offset - from > 1 && NON_ID_ACRONYMS.contains(text.substring(from, offset)))) {
            return from;
        }
        if (offset < maxEnd && text.charAt(offset) == '-') {
            offset = skipCapitals(text, offset + 1, maxEnd);
        }
        int end = skipDigits(text, offset, maxEnd);
        if (end == offset) {
            return from;
        }
        while (end + 1 < maxEnd && text.charAt(end) == '.' && isDigit(text.charAt(end + 1))) {
            end = skipDigits(text, end + 1, maxEnd);
        }
        // A capital suffix is common in words too, as in E2E and I18N.
        boolean allowsCapitalSuffix = text.charAt(from) == 'T' || text.charAt(offset - 1) == '-';
        char suffix = end < maxEnd ? text.charAt(end) : ' ';
        if ((suffix >= 'a' && suffix <= 'z') || (allowsCapitalSuffix && suffix >= 'A' && suffix <= 'Z')) {
            end++;
        }
        if (end < limit && Character.isLetterOrDigit(text.charAt(end))) {
            return from;
        }
        return skipSegments(text, getPrefix(text.substring(from, end)), end, limit, maxEnd);
    }

    /** Skips the further segments of a compound task id, such as {@code KM42-1} or {@code T3-list}, but no range. */
    private static int skipSegments(String text, String prefix, int start, int limit, int maxEnd) {
        if (prefix.equalsIgnoreCase("S") || prefix.equalsIgnoreCase("L")) {
            return start;
        }
        int end = start;
        while (end + 1 < limit && text.charAt(end) == '-') {
            int segmentEnd = end + 1;
            while (segmentEnd < Math.min(limit, maxEnd + 1) && Character.isLetterOrDigit(text.charAt(segmentEnd))) {
                segmentEnd++;
            }
            boolean endsRange = text.regionMatches(true, end + 1, prefix, 0, prefix.length())
                    && skipDigits(text, end + 1 + prefix.length(), limit) > end + 1 + prefix.length();
            if (segmentEnd == end + 1 || endsRange || segmentEnd > maxEnd) {
                break;
            }
            end = segmentEnd;
        }
        return end;
    }

    /** Returns the id as the model holds it, with a capital first letter. */
    public static String normalize(String id) {
        return id.isEmpty() || !Character.isLowerCase(id.charAt(0))
                ? id
                : Character.toUpperCase(id.charAt(0)) + id.substring(1);
    }

    /** Returns what stands before the number: {@code ODD-} for {@code ODD-11}. */
    public static String getPrefix(String id) {
        int end = 0;
        while (end < id.length() && !isDigit(id.charAt(end))) {
            end++;
        }
        return id.substring(0, end);
    }

    /** Returns the id's first number, or 0 if it has none. */
    public static int getNumber(String id) {
        int start = getPrefix(id).length();
        int end = skipDigits(id, start, id.length());
        return end == start ? 0 : Integer.parseInt(id, start, end, 10);
    }

    /** Returns every id that stands as a word in the text, in order. */
    public static List<String> findAll(String text) {
        List<String> ids = new ArrayList<>();
        for (int offset = 0; offset < text.length(); offset++) {
            if (text.charAt(offset) >= 'A' && (offset == 0 || !Character.isLetterOrDigit(text.charAt(offset - 1)))) {
                int end = findEnd(text, offset, text.length());
                if (end > offset) {
                    ids.add(text.substring(offset, end));
                    offset = end;
                }
            }
        }
        return ids;
    }

    /** Returns {@code id} normalized, or throws {@link IllegalArgumentException} if it is not a spec id. */
    public static String requireSpecId(String id) {
        return requireId(id, "S1", "S"::equals);
    }

    /** Returns {@code id} normalized, or throws {@link IllegalArgumentException} if it is not a task id. */
    public static String requireTaskId(String id) {
        return requireId(id, "T1", _ -> true);
    }

    /** Returns {@code id} normalized, or throws {@link IllegalArgumentException} if it is not a log entry id. */
    public static String requireEntryId(String id) {
        return requireId(id, "L1", "L"::equals);
    }

    /** Returns the id after the highest one that is written like {@code exemplar}, padded the same way. */
    public static String createNext(String exemplar, Stream<String> usedIds) {
        // The series of KM42-1 is "KM42-".
        int lastSegment = exemplar.lastIndexOf('-') + 1;
        boolean endsInNumber =
                lastSegment > 0 && skipDigits(exemplar, lastSegment, exemplar.length()) == exemplar.length();
        String prefix = endsInNumber ? exemplar.substring(0, lastSegment) : getPrefix(exemplar);
        int highest = usedIds.filter(
                        id -> id.startsWith(prefix) && skipDigits(id, prefix.length(), id.length()) > prefix.length())
                .mapToInt(id -> getNumber(id.substring(prefix.length())))
                .max()
                .orElse(0);
        String number = Integer.toString(highest + 1);
        int width = exemplar.startsWith("0", prefix.length())
                ? skipDigits(exemplar, prefix.length(), exemplar.length()) - prefix.length()
                : 0;
        return prefix + "0".repeat(Math.max(0, width - number.length())) + number;
    }

    private static String requireId(String id, String example, Predicate<String> acceptsPrefix) {
        String normalized = normalize(id);
        if (id.isEmpty() || findEnd(id, 0, id.length()) != id.length() || !acceptsPrefix.test(getPrefix(normalized))) {
            throw new IllegalArgumentException("\"" + id + "\" is not an id like " + example);
        }
        return normalized;
    }

    private static int skipCapitals(String text, int from, int limit) {
        int offset = from;
        while (offset < limit
                && offset - from < MAX_LETTERS
                && text.charAt(offset) >= 'A'
                && text.charAt(offset) <= 'Z') {
            offset++;
        }
        return offset;
    }

    private static int skipDigits(String text, int from, int limit) {
        int offset = from;
        while (offset < limit && offset - from < MAX_DIGITS && isDigit(text.charAt(offset))) {
            offset++;
        }
        return offset;
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }
}
