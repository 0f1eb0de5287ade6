package dev.odd.markdown.internal.syntax;

import static dev.odd.markdown.internal.syntax.Lexer.isAnyAt;
import static dev.odd.markdown.internal.syntax.Lexer.isBlankAt;
import static dev.odd.markdown.internal.syntax.Lexer.isPunctuation;
import static dev.odd.markdown.internal.syntax.Lexer.peek;
import static dev.odd.markdown.internal.syntax.Lexer.skipAny;
import static dev.odd.markdown.internal.syntax.Lexer.skipCodeSpan;
import static dev.odd.markdown.internal.syntax.Lexer.skipDigits;

import java.util.List;
import java.util.function.Predicate;

/** Encodes text as inline Markdown that decodes to the same text, renders as given, and adds no structure. */
public final class InlineEncoder {
    private static final int MAX_ENTITY_NAME_LENGTH = 12;
    private static final int MAX_ORDINAL_LENGTH = 9;

    /** How much is escaped. */
    private enum Level {
        MARKUP,
        LABELS,
        ALL_PUNCTUATION
    }

    private final String text;
    private final InlineContext context;
    private final Level level;
    private final boolean spansLines;
    private final StringBuilder output;
    private int lineStart;
    private int backtickRunEnd;

    private InlineEncoder(String text, InlineContext context, Level level) {
        this.text = text;
        this.context = context;
        this.level = level;
        this.spansLines = context == InlineContext.PARAGRAPH && text.contains("\n");
        this.output = new StringBuilder(text.length());
    }

    /** Escapes only what Markdown would interpret. */
    public static String encode(String text, InlineContext context) {
        return new InlineEncoder(text, context, Level.MARKUP).encodeAll();
    }

    /** Returns the encoding with the fewest escapes that {@code roundTrips} accepts, or else that with the most. */
    public static String encode(String text, InlineContext context, Predicate<String> roundTrips) {
        for (Level level : List.of(Level.MARKUP, Level.LABELS)) {
            String candidate = new InlineEncoder(text, context, level).encodeAll();
            if (roundTrips.test(candidate)) {
                return candidate;
            }
        }
        return new InlineEncoder(text, context, Level.ALL_PUNCTUATION).encodeAll();
    }

    /** Whether Markdown renders {@code line} unchanged in a block quote. */
    public static boolean rendersVerbatim(String line) {
        String asLaterLine = "\n" + line;
        return !line.contains("`")
                && line.equals(line.strip())
                && encode(asLaterLine, InlineContext.PARAGRAPH).equals(asLaterLine);
    }

    public static String formatCodeSpan(String text) {
        String delimiter = createBacktickDelimiter(text, 1);
        String padding = text.startsWith("`") || text.endsWith("`") ? " " : "";
        return delimiter + padding + text + padding + delimiter;
    }

    /** Returns at least {@code minLength} backticks, and more than the longest run in {@code text}. */
    public static String createBacktickDelimiter(String text, int minLength) {
        int length = minLength;
        for (int start = text.indexOf('`'); start >= 0; start = text.indexOf('`', skipAny("`", text, start))) {
            length = Math.max(length, skipAny("`", text, start) - start + 1);
        }
        return "`".repeat(length);
    }

    private String encodeAll() {
        for (int offset = 0; offset < text.length(); ) {
            int codeSpanEnd = skipVerbatimCodeSpan(offset);
            output.append(text, offset, codeSpanEnd);
            offset = codeSpanEnd > offset ? codeSpanEnd : encodeCodePoint(offset);
        }
        return output.toString();
    }

    private int skipVerbatimCodeSpan(int start) {
        if (text.charAt(start) != '`' || start < backtickRunEnd || level == Level.ALL_PUNCTUATION) {
            return start;
        }
        int end = skipCodeSpan(text, start);
        return context == InlineContext.CELL && text.substring(start, end).contains("|") ? start : end;
    }

    private int encodeCodePoint(int offset) {
        int codePoint = text.codePointAt(offset);
        int end = offset + Character.charCount(codePoint);
        if (codePoint == '\n') {
            output.append(context == InlineContext.CELL ? "<br>" : "\n");
            lineStart = end;
        } else if (needsReference(codePoint, offset, end)) {
            output.append("&#").append(codePoint).append(';');
        } else {
            if (codePoint == '`' && offset >= backtickRunEnd) {
                backtickRunEnd = skipAny("`", text, offset);
            }
            output.append(needsEscape(offset) ? "\\" : "").appendCodePoint(codePoint);
        }
        return end;
    }

    private boolean needsReference(int codePoint, int offset, int end) {
        if (level == Level.ALL_PUNCTUATION
                && (offset == 0 || codePoint == '.' || (codePoint > 127 && !Character.isLetterOrDigit(codePoint)))) {
            return true;
        }
        boolean startsLine = spansLines && offset == lineStart;
        if (codePoint == Lexer.NO_BREAK_SPACE) {
            return startsLine || offset == 0 || end == text.length();
        }
        if (Character.isWhitespace(codePoint)) {
            return startsLine || text.startsWith("\n", end);
        }
        return startsLine && codePoint == '•';
    }

    private boolean needsEscape(int offset) {
        return isMarkup(offset)
                || (level == Level.LABELS && isAnyAt(":;()[", text, offset))
                || (level == Level.ALL_PUNCTUATION && isPunctuation(text.charAt(offset)))
                || (spansLines && startsBlock(offset));
    }

    private boolean isMarkup(int offset) {
        char previous = peek(text, offset - 1);
        char next = peek(text, offset + 1);
        return switch (text.charAt(offset)) {
            case '\\', '`', '*', '|' -> true;
            case '_' -> !Character.isLetterOrDigit(previous) || !Character.isLetterOrDigit(next);
            case '~' -> previous == '~' || next == '~';
            case '<' -> Character.isLetter(next) || isAnyAt("/!?", text, offset + 1);
            case '&' -> next == '#' || (Character.isLetter(next) && isEntityTerminated(offset));
            case '(' -> previous == ']';
            default -> false;
        };
    }

    private boolean isEntityTerminated(int start) {
        return text.indexOf(';', start, Math.min(text.length(), start + MAX_ENTITY_NAME_LENGTH)) >= 0;
    }

    private boolean startsBlock(int offset) {
        if (offset == lineStart) {
            return isAnyAt("#>+-=~[<", text, offset);
        }
        return offset - lineStart <= MAX_ORDINAL_LENGTH
                && isAnyAt(".)", text, offset)
                && skipDigits(text, lineStart) == offset
                && isBlankAt(text, offset + 1);
    }
}
