package dev.odd.document.internal;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Predicate;

/** Parses and formats lists of spec ids, such as {@code S1, S3-S5}, {@code S1..S3} or {@code S5 a S7}. */
public final class SpecRanges {
    private static final int MAX_RANGE_LENGTH = 1_000;
    private static final int MAX_DIGIT_COUNT = 9;
    private static final String DECORATION = " \u00A0`*";
    private static final String LIST_SEPARATORS = DECORATION + ",/+&\n\r";
    private static final List<String> LIST_WORDS = List.of("and", "y");
    private static final List<String> RANGE_WORDS = List.of("to", "through", "a", "al", "hasta");

    /** An inclusive range of ids. For a single id, {@code first} equals {@code last}. */
    public record Range(String first, String last) {
        /** Returns at most 1,000 ids from the first on, and the last one. */
        public List<String> listIds() {
            List<String> ids = new ArrayList<>(List.of(first));
            int firstNumber = Ids.getNumber(first);
            int endNumber = Math.min(Ids.getNumber(last), firstNumber + MAX_RANGE_LENGTH);
            for (int number = firstNumber + 1; number < endNumber; number++) {
                ids.add("S" + number);
            }
            if (!last.equals(first)) {
                ids.add(last);
            }
            return ids;
        }
    }

    private SpecRanges() {}

    /**
     * Returns the distinct ids of the list that {@code text} starts with, after any separator. A range expands to at
     * most 1,000 ids and its last one.
     */
    public static List<String> parse(String text) {
        int start = skipListSeparator(text, 0);
        Set<String> ids = new LinkedHashSet<>();
        for (Range range : findRanges(text.substring(start, findEnd(text, start)))) {
            ids.addAll(range.listIds());
        }
        return List.copyOf(ids);
    }

    /** Formats {@code ids} in their order, with a range for each run of consecutive ids. */
    public static String format(List<String> ids) {
        return format(ids, _ -> true);
    }

    /** Formats {@code ids} in their order, with a range for each run of consecutive ids that {@code isRange} accepts. */
    public static String format(List<String> ids, Predicate<List<String>> isRange) {
        StringJoiner list = new StringJoiner(", ");
        for (int start = 0, end = 1; start < ids.size(); start = end++) {
            while (end < ids.size() && areConsecutive(ids.get(end - 1), ids.get(end))) {
                end++;
            }
            List<String> run = ids.subList(start, end);
            list.add(
                    run.size() > 1 && isRange.test(run)
                            ? run.getFirst() + "-" + run.getLast()
                            : String.join(", ", run));
        }
        return list.toString();
    }

    /** Returns the end offset of the list that starts at {@code start}, or {@code start} if none does. */
    public static int findEnd(String text, int start) {
        int end = skipId(text, start);
        while (end > start) {
            int operandStart = skipRangeOperator(text, end);
            boolean isRange = operandStart > end;
            int nextStart = isRange ? operandStart : skipListSeparator(text, end);
            int nextEnd = isRange ? skipRangeOperand(text, end, nextStart) : skipId(text, nextStart);
            if (nextEnd == nextStart) {
                break;
            }
            end = nextEnd;
        }
        return end;
    }

    /** Returns every id and range in {@code text}, whatever stands between them. */
    public static List<Range> findRanges(String text) {
        List<Range> ranges = new ArrayList<>();
        int offset = 0;
        while (offset < text.length()) {
            int end = skipId(text, offset);
            if (end == offset) {
                offset++;
                continue;
            }
            String first = toId(text, offset, end);
            String last = first;
            for (int operand = skipRangeOperator(text, end);
                    operand > end && skipRangeOperand(text, end, operand) > operand;
                    operand = skipRangeOperator(text, end)) {
                end = skipRangeOperand(text, end, operand);
                last = toId(text, operand, end);
            }
            ranges.add(new Range(first, last));
            offset = end;
        }
        return ranges;
    }

    private static boolean areConsecutive(String previous, String next) {
        int number = Ids.getNumber(previous);
        return previous.equals("S" + number) && next.equals("S" + (number + 1));
    }

    private static String toId(String text, int start, int end) {
        return "S" + text.substring(Character.isDigit(text.charAt(start)) ? start : start + 1, end);
    }

    private static int skipId(String text, int start) {
        boolean startsId = start + 1 < text.length()
                && Character.toUpperCase(text.charAt(start)) == 'S'
                && Character.isDigit(text.charAt(start + 1));
        return startsId ? Ids.findEnd(text, start, text.length()) : start;
    }

    /** Skips an id, or a bare number directly after a one-character operator, as in {@code S1-3}. */
    private static int skipRangeOperand(String text, int previousEnd, int start) {
        int end = skipAny("0123456789", text, start);
        boolean isBareNumber = end > start
                && start == previousEnd + 1
                && end - start <= MAX_DIGIT_COUNT
                && (end == text.length() || !Character.isLetter(text.charAt(end)));
        return isBareNumber ? end : skipId(text, start);
    }

    private static int skipRangeOperator(String text, int start) {
        int operator = skipAny(DECORATION, text, start);
        int end = skipWord(RANGE_WORDS, text, operator);
        if (text.startsWith("..", operator)) {
            end = skipAny(".", text, operator);
        } else if (operator < text.length() && "-–…".indexOf(text.charAt(operator)) >= 0) {
            end = operator + 1;
        }
        return end > operator ? skipAny(DECORATION, text, end) : start;
    }

    private static int skipListSeparator(String text, int start) {
        return skipAny(DECORATION, text, skipWord(LIST_WORDS, text, skipAny(LIST_SEPARATORS, text, start)));
    }

    private static int skipWord(List<String> words, String text, int start) {
        for (String word : words) {
            int end = start + word.length();
            if (text.regionMatches(true, start, word, 0, word.length())
                    && (end == text.length() || !Character.isLetterOrDigit(text.charAt(end)))) {
                return end;
            }
        }
        return start;
    }

    private static int skipAny(String characters, String text, int start) {
        int offset = start;
        while (offset < text.length() && characters.indexOf(text.charAt(offset)) >= 0) {
            offset++;
        }
        return offset;
    }
}
