package dev.odd.markdown.internal.syntax;

import static dev.odd.markdown.internal.syntax.Lexer.isAnyAt;
import static dev.odd.markdown.internal.syntax.Lexer.isDigitAt;
import static dev.odd.markdown.internal.syntax.Lexer.peek;
import static dev.odd.markdown.internal.syntax.Lexer.skipAny;
import static dev.odd.markdown.internal.syntax.Lexer.skipListMarker;
import static dev.odd.markdown.internal.syntax.Lexer.skipParentheses;
import static dev.odd.markdown.internal.syntax.Lexer.skipSpaces;
import static dev.odd.markdown.internal.syntax.Lexer.skipSymbol;

import dev.odd.document.internal.Ids;
import java.util.Optional;

/**
 * What precedes the text of an item in a line or a cell: its marker, checkbox, emoji and decorated id.
 *
 * @param markerEnd the offset after the list marker or the number signs of the heading
 * @param emoji an emoji before the id
 * @param opener the decoration before the id, such as {@code **}
 * @param bodyStart the offset after the id, and after decoration that closes directly behind it
 * @param distantCloser the end of the decoration, if it encloses more than the id
 */
public record ItemPrefix(
        ItemSyntax syntax,
        int markerEnd,
        Optional<Checkbox> checkbox,
        Optional<Span> emoji,
        String opener,
        Optional<String> id,
        int bodyStart,
        Optional<Span> distantCloser) {
    private static final int MAX_CHECKBOX_LENGTH = 16;
    private static final int MAX_DECORATION_LENGTH = 6;
    private static final int MAX_CLOSER_DISTANCE = 500;

    /** Parses the prefix of a line. */
    public static ItemPrefix parse(Lines lines, int line) {
        String text = lines.text();
        int start = lines.getContentStart(line);
        if (lines.isHeading(line)) {
            int markerEnd = skipListMarker(text, skipSpaces(text, skipAny("#", text, start)));
            return parse(ItemSyntax.HEADING, text, markerEnd, lines.getEnd(line));
        }
        int markerEnd = skipListMarker(text, start);
        return parse(markerEnd > start ? ItemSyntax.LIST : ItemSyntax.BARE, text, markerEnd, lines.getEnd(line));
    }

    /** Parses the prefix in {@code text} between {@code markerEnd} and {@code end}. */
    public static ItemPrefix parse(ItemSyntax syntax, String text, int markerEnd, int end) {
        Span brackets = new Span(markerEnd, skipBrackets(text, markerEnd, end));
        if (brackets.length() > 0) {
            Checkbox checkbox = new Checkbox(brackets, StatusMarks.parseCheckbox(brackets.extract(text)));
            ItemPrefix prefix = parseId(syntax, text, markerEnd, Optional.of(checkbox), end);
            if (prefix.isPlausible(checkbox, text)) {
                return prefix;
            }
        }
        return parseId(syntax, text, markerEnd, Optional.empty(), end);
    }

    /** Returns a prefix with no id. */
    public static ItemPrefix ofAnonymous(ItemSyntax syntax, int markerEnd, Optional<Checkbox> checkbox, int bodyStart) {
        return new ItemPrefix(
                syntax, markerEnd, checkbox, Optional.empty(), "", Optional.empty(), bodyStart, Optional.empty());
    }

    public boolean hasId() {
        return id.isPresent();
    }

    public boolean hasCheckbox() {
        return checkbox.isPresent();
    }

    /** Returns what precedes the number of the id, such as {@code T} or {@code ODD-}. */
    public Optional<String> findSeries() {
        return id.isPresent() ? Optional.of(Ids.getPrefix(id.get())) : id;
    }

    /** Whether there is an id, and it belongs to {@code series}. */
    public boolean isInSeries(String series) {
        return findSeries().equals(Optional.of(series));
    }

    /** Returns the decoration that closes {@link #opener()}. */
    public String getCloser() {
        return toCloser(opener);
    }

    /** Returns the prefix for the next id of a group such as {@code T1/T2}. */
    public Optional<ItemPrefix> findNextInGroup(String text) {
        int start = bodyStart + 1;
        int end = peek(text, bodyStart) == '/' ? Ids.findEnd(text, start, text.length()) : start;
        return end == start
                ? Optional.empty()
                : Optional.of(new ItemPrefix(
                        syntax,
                        markerEnd,
                        checkbox,
                        emoji,
                        opener,
                        Optional.of(Ids.normalize(text.substring(start, end))),
                        end,
                        distantCloser));
    }

    /** Returns this prefix with its id counted as text. */
    public ItemPrefix withoutId() {
        return ofAnonymous(syntax, markerEnd, checkbox, skipCheckbox(markerEnd, checkbox));
    }

    /** Returns {@code otherId} with this prefix's decoration, except strikethrough. */
    public String decorate(String otherId) {
        String emphasis = opener.replace("~", "");
        return emphasis + otherId + toCloser(emphasis);
    }

    /** Returns the text from {@link #bodyStart()} to {@code end}, without the distant closer. */
    public String extractBody(String text, int end) {
        return distantCloser.isEmpty()
                ? text.substring(bodyStart, end)
                : text.substring(bodyStart, distantCloser.get().start())
                        + text.substring(distantCloser.get().end(), end);
    }

    /** Whether {@code candidate} is a checkbox, and not a bracketed id or ordinary text. */
    private boolean isPlausible(Checkbox candidate, String text) {
        String mark =
                text.substring(candidate.span().start() + 1, candidate.span().end() - 1);
        if (!mark.isEmpty() && Ids.findEnd(mark, 0, mark.length()) == mark.length()) {
            return false;
        }
        boolean isSingleMark = mark.codePointCount(0, mark.length()) <= 1 && !isDigitAt(mark, 0);
        return hasId() || candidate.status().isPresent() || (isSingleMark && syntax != ItemSyntax.BARE);
    }

    private static int skipCheckbox(int markerEnd, Optional<Checkbox> checkbox) {
        return checkbox.isPresent() ? checkbox.get().span().end() : markerEnd;
    }

    /** Skips short square brackets that are not the text of a link. */
    private static int skipBrackets(String text, int start, int end) {
        if (start >= end || text.charAt(start) != '[') {
            return start;
        }
        int close = text.indexOf(']', start, Math.min(end, start + MAX_CHECKBOX_LENGTH + 1));
        return close < 0 || isAnyAt("([:", text, close + 1) ? start : close + 1;
    }

    private static ItemPrefix parseId(
            ItemSyntax syntax, String text, int markerEnd, Optional<Checkbox> checkbox, int end) {
        int start = Math.min(end, skipSpaces(text, skipCheckbox(markerEnd, checkbox)));
        Span outerDecoration = new Span(start, skipAny("*_~", text, start));
        Span symbol = new Span(outerDecoration.end(), skipSymbol(text, outerDecoration.end()));
        int innerStart = symbol.length() == 0 ? symbol.end() : skipSpaces(text, symbol.end());
        Span innerDecoration = new Span(innerStart, skipAny("*_~`[(", text, innerStart));
        int idStart = innerDecoration.end();
        int idEnd = Ids.findEnd(text, idStart, end);
        if (idEnd == idStart
                || Math.max(outerDecoration.length(), innerDecoration.length()) > MAX_DECORATION_LENGTH
                || (isMention(text, idStart, idEnd, end) && !(syntax == ItemSyntax.ROW && peek(text, idEnd) == '/'))) {
            return ofAnonymous(syntax, markerEnd, checkbox, start);
        }
        String opener = outerDecoration.extract(text) + innerDecoration.extract(text);
        Optional<Span> closer = findCloser(text, idEnd, end, toCloser(opener));
        int bodyStart = idEnd;
        if (closer.isPresent() && closer.get().start() <= idEnd + (isAnyAt(".:", text, idEnd) ? 1 : 0)) {
            // An id that is a link has its target behind it.
            bodyStart = opener.equals("[")
                    ? skipParentheses(text, closer.get().end())
                    : closer.get().end();
            closer = Optional.empty();
        }
        Optional<Span> emoji = symbol.length() == 0 ? Optional.empty() : Optional.of(symbol);
        Optional<String> id = Optional.of(Ids.normalize(text.substring(idStart, idEnd)));
        return new ItemPrefix(syntax, markerEnd, checkbox, emoji, opener, id, bodyStart, closer);
    }

    private static Optional<Span> findCloser(String text, int start, int end, String closer) {
        int limit = Math.min(end, start + MAX_CLOSER_DISTANCE) - closer.length();
        for (int offset = start; offset <= limit && !closer.isEmpty(); offset++) {
            boolean isEscaped = text.charAt(offset - 1) == '\\' && peek(text, offset - 2) != '\\';
            if (text.startsWith(closer, offset) && !isEscaped) {
                return Optional.of(new Span(offset, offset + closer.length()));
            }
        }
        return Optional.empty();
    }

    private static String toCloser(String opener) {
        return new StringBuilder(opener).reverse().toString().replace('[', ']').replace('(', ')');
    }

    /** "S1-S3 are covered", "T1, T2: later" and "T1's tests" mention items, and start none. */
    private static boolean isMention(String text, int idStart, int idEnd, int end) {
        int next = text.startsWith(", ", idEnd) ? idEnd + 2 : skipAny("-–/.", text, idEnd);
        return isAnyAt("'’", text, idEnd)
                || (next > idEnd && Ids.findEnd(text, next, end) > next && text.charAt(next) == text.charAt(idStart));
    }
}
