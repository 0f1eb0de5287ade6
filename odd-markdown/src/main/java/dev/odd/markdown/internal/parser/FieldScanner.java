package dev.odd.markdown.internal.parser;

import static dev.odd.markdown.internal.syntax.Lexer.isAnyAt;
import static dev.odd.markdown.internal.syntax.Lexer.isBlankAt;
import static dev.odd.markdown.internal.syntax.Lexer.isDigitAt;
import static dev.odd.markdown.internal.syntax.Lexer.peek;
import static dev.odd.markdown.internal.syntax.Lexer.skipAny;
import static dev.odd.markdown.internal.syntax.Lexer.skipBlanks;
import static dev.odd.markdown.internal.syntax.Lexer.skipParentheses;
import static dev.odd.markdown.internal.syntax.Lexer.skipSpaces;
import static dev.odd.markdown.internal.syntax.Lexer.skipToken;
import static dev.odd.markdown.internal.syntax.Lexer.trimEnd;

import dev.odd.document.TaskStatus;
import dev.odd.markdown.internal.parser.FieldMatcher.Position;
import dev.odd.markdown.internal.syntax.Field;
import dev.odd.markdown.internal.syntax.Lexer;
import dev.odd.markdown.internal.syntax.Separators;
import dev.odd.markdown.internal.syntax.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Splits one region of a task into fields, runs of its title, and other text. */
final class FieldScanner {
    private static final String OPENING_BRACKETS = "([";
    private static final String CLOSING_BRACKETS = ")]";
    private static final int MAX_REMARK_LENGTH = 200;
    private static final int MAX_EMPHASIS_LENGTH = 3;

    /** An open bracket that starts with a field. */
    private record OpenBracket(int start, int firstFieldIndex) {}

    private final String text;
    private final Field column;
    private final FieldMatcher matcher;
    private final @Nullable Span idCloser;
    private final int lastCommentEnd;
    private final List<FieldSpan> fields = new ArrayList<>();
    private boolean afterTitle;
    private boolean titleEnded;
    private @Nullable OpenBracket bracket;

    /** {@code idCloser} closes the decoration of the id, as in {@code **T1 title**}. */
    FieldScanner(String text, Field column, FieldMatcher matcher, @Nullable Span idCloser) {
        this.text = text;
        this.column = column;
        this.matcher = matcher;
        this.idCloser = idCloser;
        this.lastCommentEnd = text.lastIndexOf("-->");
        this.afterTitle = column != Field.TEXT;
    }

    List<FieldSpan> scan() {
        for (int offset = Separators.skipAll(text, 0); offset < text.length(); ) {
            offset = Separators.skipAll(text, Math.max(offset + 1, scanField(offset)));
        }
        return fields;
    }

    /** Adds what begins at {@code start}, and returns its end. */
    private int scanField(int start) {
        if (bracket != null && isAnyAt(CLOSING_BRACKETS, text, start)) {
            return closeBracket(bracket, skipAny("*_", text, start + 1));
        }
        if (startsMarkup(start)) {
            return add(FieldSpan.ofBare(Field.OTHER, start, skipMarkup(start)));
        }
        if (fields.isEmpty() && (column == Field.ROUTE || column == Field.RISK || column == Field.AFTER)) {
            return add(FieldSpan.ofBare(column, start, text.length()));
        }
        FieldMatch match = matcher.match(start, getPosition());
        if (match instanceof FieldSpan span) {
            return addClosed(span);
        }
        if (match != null) {
            return addOpenEnded(match);
        }
        if (bracket == null && matchInBrackets(start) != null) {
            bracket = new OpenBracket(start, fields.size());
            return skipAny("*_", text, start) + 1;
        }
        Field field = classifyFreeText();
        afterTitle |= field == Field.TEXT;
        return add(FieldSpan.ofBare(field, start, findValueEnd(start, field, false)));
    }

    private Field classifyFreeText() {
        boolean belongsToColumn = switch (column) {
            // Text that follows the title and a further field is a remark.
            case TEXT -> !titleEnded;
            case EVIDENCE -> true;
            case LINKS -> false;
            default -> fields.isEmpty();
        };
        return belongsToColumn && bracket == null ? column : Field.OTHER;
    }

    private int addOpenEnded(FieldMatch match) {
        Field field = match.field();
        boolean isShort = field == Field.ROUTE || field == Field.COMMIT || field == Field.STATUS;
        int end = findValueEnd(match.valueStart(), field, isShort);
        return add(new FieldSpan(
                field, match.notation(), new Span(match.outerStart(), end), new Span(match.valueStart(), end), null));
    }

    private int addClosed(FieldSpan match) {
        // The emphasis after the value may close the decoration of the id.
        FieldSpan span = idCloser != null
                        && idCloser.start() >= match.value().end()
                        && idCloser.start() < match.outer().end()
                ? match.withOuter(match.outer().withEnd(idCloser.start()))
                : match;
        return span.status() == null ? add(span) : addStatus(span, span.status().meaning());
    }

    /** Adds a status, and the reason that follows a blocked or dropped one. */
    private int addStatus(FieldSpan span, TaskStatus status) {
        int colon = span.outer().end();
        boolean hasColon = peek(text, colon) == ':';
        boolean colonIsEmphasized = hasColon && span.outerStart() < span.valueStart() && isAnyAt("*_", text, colon + 1);
        int end = add(colonIsEmphasized ? span.withOuter(span.outer().withEnd(skipAny("*_", text, colon + 1))) : span);
        int reasonStart = Separators.skipAll(text, end);
        if (!status.needsReason() || !hasTextAt(reasonStart) || !(hasColon || continuesStatus(end, reasonStart))) {
            return end;
        }
        Span reason = new Span(reasonStart, findValueEnd(reasonStart, Field.REASON, false));
        boolean isParenthesized = !hasColon && skipParentheses(reason.extract(text), 0) == reason.length();
        Span value = isParenthesized ? new Span(reason.start() + 1, reason.end() - 1) : reason;
        return add(new FieldSpan(Field.REASON, Notation.BARE, reason, value, null));
    }

    private boolean hasTextAt(int offset) {
        return offset < text.length()
                && !startsMarkup(offset)
                && !(bracket != null && isAnyAt(CLOSING_BRACKETS, text, offset));
    }

    /** Whether the text at {@code next} is in the same sentence as the status, and is no field. */
    private boolean continuesStatus(int statusEnd, int next) {
        boolean endsSentence = isAnyAt(".;", text, statusEnd)
                || text.substring(statusEnd, next).contains("·");
        return afterTitle
                && !endsSentence
                && matcher.match(next, getPosition()) == null
                && matchInBrackets(next) == null;
    }

    private int add(FieldSpan span) {
        fields.add(span);
        titleEnded |= afterTitle && bracket == null && span.field() != Field.TEXT && span.field() != Field.OTHER;
        if (span.field() == Field.LINKS) {
            matcher.markLinksFound();
        }
        return span.outer().end();
    }

    /** Brackets around a single field become part of it. Otherwise each is other text, which edits preserve. */
    private int closeBracket(OpenBracket open, int end) {
        if (fields.size() == open.firstFieldIndex() + 1) {
            fields.add(fields.removeLast().withOuter(new Span(open.start(), end)));
        } else {
            Span opening = new Span(open.start(), skipAny("*_", text, open.start()) + 1);
            fields.add(
                    open.firstFieldIndex(),
                    FieldSpan.ofBare(Field.OTHER, open.start(), open.start() + 1)
                            .withOuter(opening));
            fields.add(FieldSpan.ofBare(Field.OTHER, end - 1, end));
        }
        bracket = null;
        return end;
    }

    /** A value ends where a field follows a separator. With {@code isShort}, it ends at any separator. */
    private int findValueEnd(int start, Field field, boolean isShort) {
        int depth = 0;
        for (int offset = start; offset < text.length(); ) {
            char c = text.charAt(offset);
            if (Character.isLetterOrDigit(c)) {
                offset++;
            } else if (startsMarkup(offset)
                    || (bracket != null && depth == 0 && isAnyAt(CLOSING_BRACKETS, text, offset))) {
                return trimEnd(text, start, offset);
            } else if (isShort && skipRemark(offset) > offset) {
                offset = skipRemark(offset);
            } else if (isGap(offset)) {
                Gap gap = parseGap(offset);
                if (endsValue(gap, field, isShort) && !(depth > 0 && precedesFreehandEvidence(gap))) {
                    return includesComma(gap) ? offset + 1 : trimEnd(text, start, gap.valueEnd());
                }
                offset = gap.next();
            } else {
                depth = updateDepth(depth, offset);
                offset = skipToken(text, offset);
            }
        }
        return text.length();
    }

    /**
     * Blanks and punctuation between two words.
     *
     * @param valueEnd where a value would end, which is after an escaped period
     * @param next the offset of the next word
     * @param hasSeparator whether it is more than a comma or blanks
     */
    private record Gap(int start, int valueEnd, int next, boolean hasSeparator) {}

    private boolean isGap(int offset) {
        return isBlankAt(text, offset)
                || text.charAt(offset) == ','
                || Separators.isAt(text, offset)
                || isEscapedPeriod(offset);
    }

    /** An escaped period belongs to the value, and also separates. */
    private boolean isEscapedPeriod(int offset) {
        return text.startsWith("\\.", offset) && isBlankAt(text, offset + 2);
    }

    private Gap parseGap(int start) {
        if (isEscapedPeriod(start)) {
            return new Gap(start, start + 2, Separators.skipAll(text, start + 2), true);
        }
        return Separators.isAt(text, start)
                ? new Gap(start, start, Separators.skipAll(text, start), true)
                : new Gap(start, start, skipBlanks(text, start + 1), false);
    }

    private boolean endsValue(Gap gap, Field field, boolean isShort) {
        if (gap.next() >= text.length()) {
            return true;
        }
        boolean endsEvidence = field == Field.EVIDENCE && text.charAt(gap.start()) == '.';
        return (gap.hasSeparator() && (isShort || endsEvidence || startsMarkup(gap.next())))
                || precedesField(gap, field);
    }

    /** Within parentheses, a result is part of the enclosing sentence. */
    private boolean precedesFreehandEvidence(Gap gap) {
        FieldMatch match = matcher.match(gap.next(), Position.ENCLOSED);
        return match != null && match.field() == Field.EVIDENCE && match.notation() == Notation.BARE;
    }

    private boolean includesComma(Gap gap) {
        return text.charAt(gap.start()) == ','
                && (gap.next() >= text.length() || isAnyAt(OPENING_BRACKETS, text, gap.next()));
    }

    private boolean precedesField(Gap gap, Field current) {
        int next = gap.next();
        boolean isComma = text.charAt(gap.start()) == ',';
        boolean breaksLine = !gap.hasSeparator() && text.indexOf('\n', gap.start(), next) >= 0;
        boolean isWeak = !gap.hasSeparator() && !breaksLine;
        if (isWeak && !isComma && !isAnyAt("([*", text, next) && text.charAt(next) < Lexer.FIRST_SYMBOL) {
            return false;
        }
        FieldMatch enclosed = bracket == null ? matchInBrackets(next) : null;
        if (enclosed != null) {
            boolean isProse = current == Field.EVIDENCE || current == Field.RISK || current == Field.REASON;
            return gap.hasSeparator() || !isProse || enclosed.field() == Field.LINKS;
        }
        // After a comma or a space, an id or a hash continues a sentence, unless a label follows it.
        if (isWeak && bracket == null && isDigitAt(text, skipAny("*`Ssabcdef", text, next))) {
            return isComma
                    && matcher.match(next, getPosition()) instanceof FieldSpan links
                    && links.field() == Field.LINKS
                    && text.startsWith(", ", links.outer().end());
        }
        FieldMatch match = matcher.match(next, new Position(true, bracket != null));
        if (match == null || continuesValue(match, current)) {
            return false;
        }
        return gap.hasSeparator()
                || hasLabelWithColon(match)
                || isTrailingEmoji(match)
                || (breaksLine && !Character.isLowerCase(text.charAt(next)))
                || (isComma
                        && (bracket != null
                                || (current != Field.EVIDENCE
                                        && match.field() == Field.COMMIT
                                        && match.notation() == Notation.LABELLED)));
    }

    private static boolean continuesValue(FieldMatch match, Field current) {
        return match.field() == Field.EVIDENCE
                && match.notation() == Notation.BARE
                && (current == Field.EVIDENCE || current == Field.REASON);
    }

    private boolean hasLabelWithColon(FieldMatch match) {
        return match.notation() == Notation.LABELLED && text.indexOf(':', match.outerStart(), match.valueStart()) >= 0;
    }

    private boolean isTrailingEmoji(FieldMatch match) {
        if (!(match instanceof FieldSpan span) || span.notation() != Notation.EMOJI) {
            return false;
        }
        int next = skipSpaces(text, span.outer().end());
        return next >= text.length()
                || Separators.skipAll(text, span.outer().end()) > next
                || matcher.match(next, getPosition()) != null;
    }

    /** Returns the field that brackets at {@code start} begin with. The text of a link is no field. */
    private @Nullable FieldMatch matchInBrackets(int start) {
        int opening = Math.min(skipAny("*_", text, start), start + MAX_EMPHASIS_LENGTH);
        FieldMatch match = isAnyAt(OPENING_BRACKETS, text, opening)
                ? matcher.match(opening + 1, new Position(afterTitle, true))
                : null;
        return match instanceof FieldSpan span
                        && text.startsWith("](", span.outer().end())
                ? null
                : match;
    }

    /** Skips a short parenthesized remark, whatever punctuation it contains. */
    private int skipRemark(int start) {
        return text.charAt(start) == '('
                ? start + skipParentheses(text.substring(start, Math.min(text.length(), start + MAX_REMARK_LENGTH)), 0)
                : start;
    }

    private int updateDepth(int depth, int offset) {
        if (isAnyAt(OPENING_BRACKETS, text, offset)) {
            return depth + 1;
        }
        return depth > 0 && isAnyAt(CLOSING_BRACKETS, text, offset) ? depth - 1 : depth;
    }

    private boolean startsMarkup(int offset) {
        return skipMarkup(offset) > offset;
    }

    /** Skips the closer of the id's decoration, or a comment. */
    private int skipMarkup(int start) {
        if (idCloser != null && start == idCloser.start()) {
            return idCloser.end();
        }
        return lastCommentEnd > start && text.startsWith("<!--", start)
                ? text.indexOf("-->", start) + "-->".length()
                : start;
    }

    private Position getPosition() {
        return new Position(afterTitle, bracket != null);
    }
}
