package dev.odd.markdown.internal.parser;

import static dev.odd.markdown.internal.syntax.Lexer.isAnyAt;
import static dev.odd.markdown.internal.syntax.Lexer.isDigitAt;
import static dev.odd.markdown.internal.syntax.Lexer.peek;
import static dev.odd.markdown.internal.syntax.Lexer.skipAny;
import static dev.odd.markdown.internal.syntax.Lexer.skipBlanks;
import static dev.odd.markdown.internal.syntax.Lexer.skipSpaces;
import static dev.odd.markdown.internal.syntax.Lexer.skipSymbol;

import dev.odd.document.Task;
import dev.odd.document.TaskStatus;
import dev.odd.document.internal.Ids;
import dev.odd.markdown.internal.syntax.Field;
import dev.odd.markdown.internal.syntax.ItemPrefix;
import dev.odd.markdown.internal.syntax.Keyword;
import dev.odd.markdown.internal.syntax.Separators;
import dev.odd.markdown.internal.syntax.Span;
import dev.odd.markdown.internal.syntax.StatusMarks;
import dev.odd.markdown.internal.syntax.ValueWord;
import dev.odd.markdown.internal.syntax.Vocabularies;
import dev.odd.text.Language;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Decides whether a field starts at an offset of one region of a task, with bounded lookahead. */
final class FieldMatcher {
    private static final String EMPHASIS = "*_`";
    private static final int MAX_EMPHASIS_LENGTH = 4;
    private static final int MAX_RESULT_LENGTH = 120;
    private static final int MAX_RESCANNED_LIST_LENGTH = 100;
    private static final int CHECKBOX_LENGTH = "[x]".length();

    /**
     * The context of an offset.
     *
     * @param afterTitle whether the title came earlier, so that the text at the offset cannot be the title
     */
    record Position(boolean afterTitle, boolean inBrackets) {
        /** The context in which a field is most readily recognized. */
        static final Position ENCLOSED = new Position(true, true);
    }

    private final String text;
    private final Field column;
    private final ItemPrefix prefix;
    private boolean hasLinks;
    private int rejectedListEnd;

    FieldMatcher(String text, Field column, ItemPrefix prefix, boolean hasLinks) {
        this.text = text;
        this.column = column;
        this.prefix = prefix;
        this.hasLinks = hasLinks;
    }

    /** Skips dashes, or a word such as "none". */
    static int skipPlaceholder(String text, int start) {
        return Math.max(skipAny("—–-", text, start), ValueWord.PLACEHOLDER.skip(text, start));
    }

    /** Records that the task has its links. Any later list of spec ids is text. */
    void markLinksFound() {
        hasLinks = true;
    }

    @Nullable
    FieldMatch match(int outerStart, Position position) {
        int start = Math.min(skipAny(EMPHASIS, text, outerStart), outerStart + MAX_EMPHASIS_LENGTH);
        if (start >= text.length()) {
            return null;
        }
        FieldMatch match = matchMark(start, position);
        match = match != null ? match : matchLabelled(start, position);
        match = match != null ? match : matchStatusWord(start, position);
        match = match != null ? match : matchUnlabelled(start, position);
        if (match instanceof FieldSpan span) {
            return span.withOuter(
                    new Span(outerStart, skipAny(EMPHASIS, text, span.value().end())));
        }
        if (match != null) {
            return new FieldMatch.OpenEnded(match.field(), match.notation(), outerStart, match.valueStart());
        }
        return startsResultKeyword(start, position) || (position.afterTitle() && startsResultSentence(outerStart))
                ? new FieldMatch.OpenEnded(Field.EVIDENCE, Notation.BARE, outerStart, outerStart)
                : null;
    }

    private @Nullable FieldSpan matchMark(int start, Position position) {
        int end = skipSymbol(text, start);
        if (end == start) {
            return matchCheckbox(start, position);
        }
        TaskStatus status = StatusMarks.parseMark(text.codePointAt(start));
        if (status == null) {
            return null;
        }
        // In a list of details, a check mark before a remark refers to that remark.
        int next = skipSpaces(text, end);
        boolean refersToTask = column != Field.OTHER
                || endsField(end)
                || matchStatusWord(next, Position.ENCLOSED) != null
                || matchLabelled(next, position) != null;
        return refersToTask
                ? FieldSpan.ofStatus(Notation.EMOJI, start, new Keyword<>(status, Language.ENGLISH, end))
                : null;
    }

    private @Nullable FieldSpan matchCheckbox(int start, Position position) {
        boolean isCheckbox = text.charAt(start) == '['
                && peek(text, start + 2) == ']'
                && !prefix.hasCheckbox()
                && (!position.afterTitle()
                        || (start == 0 && column == Field.STATUS)
                        || text.length() == CHECKBOX_LENGTH);
        TaskStatus status = isCheckbox ? StatusMarks.parseMark(text.charAt(start + 1)) : null;
        return status == null
                ? null
                : FieldSpan.ofStatus(
                        Notation.CHECKBOX, start, new Keyword<>(status, Language.ENGLISH, start + CHECKBOX_LENGTH));
    }

    private @Nullable FieldMatch matchLabelled(int start, Position position) {
        Keyword<Field> label = Vocabularies.FIELDS.match(text, start);
        if (label == null) {
            return null;
        }
        int colon = skipAny("*_", text, label.end());
        boolean hasColon = peek(text, colon) == ':';
        int valueStart = skipBlanks(text, hasColon ? skipAny("*_", text, colon + 1) : colon);
        int innerStart = skipAny(EMPHASIS, text, valueStart);
        int end = skipTypedValue(label, label.end() - start, hasColon, innerStart);
        if (end > innerStart && endsField(end)) {
            return FieldSpan.ofLabelled(label.meaning(), start, innerStart, end);
        }
        if (!hasColon) {
            return null;
        }
        return label.meaning() == Field.STATUS
                ? matchLabelledStatus(start, valueStart, position)
                : matchLabelledText(label.meaning(), start, valueStart);
    }

    /** Skips a value that has a grammar of its own, and so needs no colon after its label. */
    private int skipTypedValue(Keyword<Field> label, int labelLength, boolean hasColon, int start) {
        return switch (label.meaning()) {
            case LINKS -> hasLinks || labelLength == 1 ? start : SpecLinks.skipList(text, start);
            case AFTER -> {
                String standardLabel = Vocabularies.FIELDS.format(Field.AFTER, label.language());
                yield skipTaskIds(start, hasColon && standardLabel.length() == labelLength);
            }
            case COMMIT ->
                Math.max(
                        skipCommits(start),
                        hasColon ? start : Vocabularies.STATUSES.skip(TaskStatus.OPEN, text, start));
            case ROUTE -> hasColon ? start : ValueWord.KNOWN_ROUTE.skip(text, start);
            default -> start;
        };
    }

    private FieldMatch matchLabelledStatus(int labelStart, int valueStart, Position position) {
        int innerStart = skipAny(EMPHASIS, text, valueStart);
        FieldSpan status = innerStart < text.length() ? matchMark(innerStart, position) : null;
        Keyword<TaskStatus> word = status == null ? Vocabularies.STATUSES.match(text, innerStart) : null;
        if (word != null && isUnrestricted(word)) {
            status = FieldSpan.ofStatus(Notation.BARE, innerStart, word);
        }
        if (status == null) {
            return new FieldMatch.OpenEnded(Field.STATUS, Notation.LABELLED, labelStart, valueStart);
        }
        Notation notation = status.notation() == Notation.BARE ? Notation.LABELLED : status.notation();
        return new FieldSpan(
                Field.STATUS, notation, status.outer().withStart(labelStart), status.value(), status.status());
    }

    private @Nullable FieldMatch matchLabelledText(Field field, int labelStart, int valueStart) {
        int placeholderEnd = skipPlaceholder(text, valueStart);
        boolean allowsPlaceholder = field.isTaskColumn() && field != Field.RISK && !(field == Field.LINKS && hasLinks);
        if (allowsPlaceholder && placeholderEnd > valueStart && endsField(placeholderEnd)) {
            return FieldSpan.ofLabelled(field, labelStart, valueStart, placeholderEnd);
        }
        return switch (field) {
            case ROUTE, EVIDENCE, COMMIT, RISK, REASON ->
                new FieldMatch.OpenEnded(field, Notation.LABELLED, labelStart, valueStart);
            default -> null;
        };
    }

    private @Nullable FieldSpan matchStatusWord(int start, Position position) {
        Keyword<TaskStatus> word = Vocabularies.STATUSES.match(text, start);
        if (word == null) {
            return null;
        }
        int next = skipAny("*_ ", text, word.end());
        boolean hasColon = peek(text, next) == ':';
        boolean needsReason = word.meaning().needsReason();
        boolean startsStatusCell = column == Field.STATUS && start == skipAny(EMPHASIS, text, 0);
        boolean standsAlone = endsField(word.end())
                || peek(text, next) == '!'
                || precedesCommit(word)
                || (startsStatusCell && isUnrestricted(word));
        // After a checkbox, "Open, edit and save" is a title. In a detail, "Done: it builds" is a definition.
        boolean isTitle = prefix.hasCheckbox() && !position.afterTitle() && !(needsReason && hasColon);
        boolean isDefinition = column == Field.OTHER && hasColon && !needsReason;
        return standsAlone && (position.inBrackets() || !(isTitle || isDefinition))
                ? FieldSpan.ofStatus(Notation.BARE, start, word)
                : null;
    }

    /** Where a status is expected, any text may follow it, except a restriction of done, as in "done except the docs". */
    private boolean isUnrestricted(Keyword<TaskStatus> word) {
        int next = skipAny("*_ ", text, word.end());
        return word.meaning() != TaskStatus.DONE
                || (peek(text, next) != '?' && ValueWord.RESTRICTION.skip(text, next) == next);
    }

    /** Whether a status is followed by a commit, as in "done 4be19c2" or "hecho en `4be19c2`". */
    private boolean precedesCommit(Keyword<TaskStatus> word) {
        int next = skipAny("*_` ", text, ValueWord.LOCATION.skip(text, skipAny("*_ ", text, word.end())));
        return skipCommits(next) > next;
    }

    private @Nullable FieldSpan matchUnlabelled(int start, Position position) {
        if (start >= rejectedListEnd) {
            int linksEnd = hasLinks ? start : SpecLinks.skipList(text, start);
            if (linksEnd > start && column == Field.LINKS) {
                return FieldSpan.ofBare(Field.LINKS, start, skipAnnotatedLinks(linksEnd, ""));
            }
            if (linksEnd > start && (endsField(linksEnd, position) || leadsText(start, linksEnd, position))) {
                return FieldSpan.ofBare(Field.LINKS, start, linksEnd);
            }
            if (linksEnd > start && position.inBrackets() && !position.afterTitle() && precedesWord(start, linksEnd)) {
                return FieldSpan.ofBare(Field.LINKS, start, skipAnnotatedLinks(linksEnd, "()[];\n"));
            }
            int commitsEnd = skipCommits(start);
            if (commitsEnd > start && endsField(commitsEnd)) {
                return FieldSpan.ofBare(Field.COMMIT, start, commitsEnd);
            }
            // No suffix of a rejected list is a field either, and rescanning each one would take quadratic time.
            int listEnd = Math.max(linksEnd, commitsEnd);
            rejectedListEnd = listEnd - start > MAX_RESCANNED_LIST_LENGTH ? listEnd : rejectedListEnd;
        }
        int routeEnd = ValueWord.KNOWN_ROUTE.skip(text, start);
        boolean precedesStatus =
                routeEnd > start && text.startsWith(", ", routeEnd) && matchStatusWord(routeEnd + 2, position) != null;
        return routeEnd > start && (precedesStatus || endsField(routeEnd, position))
                ? FieldSpan.ofBare(Field.ROUTE, start, routeEnd)
                : null;
    }

    /** Before the title, as in "T2 S5 add the form", and in "(S2 G1-G4)", the links need no separator after them. */
    private boolean leadsText(int start, int end, Position position) {
        int next = skipAny(", ", text, end);
        boolean precedesId = next > end && Ids.findEnd(text, next, text.length()) > next;
        if (text.startsWith(", ", end) && precedesLabel(next)) {
            return true;
        }
        if (position.inBrackets() || position.afterTitle()) {
            return position.inBrackets() && precedesId;
        }
        return peek(text, end) == ',' ? precedesId : precedesWord(start, end);
    }

    private boolean precedesLabel(int start) {
        Keyword<Field> label = Vocabularies.FIELDS.match(text, start);
        return label != null && peek(text, label.end()) == ':';
    }

    /** Whether a list of spec ids is followed by a space and text, and is not the "S3" of "S3 bucket". */
    private boolean precedesWord(int start, int end) {
        return skipSpaces(text, end) > end && isDigitAt(text, start + 1) && !SpecLinks.namesStorageService(text, start);
    }

    /** Extends a list over the remarks between its ids, as in "(S1 revised, S2)". */
    private int skipAnnotatedLinks(int listEnd, String terminators) {
        int end = listEnd;
        int limit = Math.min(text.length(), listEnd + MAX_RESCANNED_LIST_LENGTH);
        for (int offset = listEnd; offset < limit && !isAnyAt(terminators, text, offset); offset++) {
            if (text.startsWith(", S", offset) && SpecLinks.skipList(text, offset + 2) > offset + 2) {
                end = SpecLinks.skipList(text, offset + 2);
            }
        }
        return end;
    }

    /** "RED: 3 failed" and "RED→GREEN" report a run, but "RED test first" plans one. Before the title, both are the title. */
    private boolean startsResultKeyword(int start, Position position) {
        int end = position.afterTitle() || position.inBrackets() ? ValueWord.RESULT.skip(text, start) : start;
        if (end == start) {
            return false;
        }
        int next = skipAny("*_ ", text, end);
        boolean reportsRun = isAnyAt(":→-/+(`", text, next) || isDigitAt(text, next) || text.startsWith("observ", next);
        return (Character.isUpperCase(text.charAt(start + 1)) && reportsRun)
                || (Character.isUpperCase(text.charAt(start)) && peek(text, end) == ':');
    }

    /** Whether the sentence at {@code start} reports a passing run in freehand text. */
    private boolean startsResultSentence(int start) {
        int limit = Math.min(text.length(), start + MAX_RESULT_LENGTH);
        int end = start;
        boolean mayMatch = false;
        while (end < limit && !Separators.isAt(text, end) && !isAnyAt("()\n", text, end)) {
            mayMatch |= isDigitAt(text, end) || text.startsWith("RED", end);
            end++;
        }
        return mayMatch
                && text.charAt(start) != '&'
                && LazyPatterns.PASSING_RUN.matcher(text).region(start, end).find();
    }

    /** Like {@link #endsField(int)}, but outside brackets a comma continues a sentence. */
    private boolean endsField(int valueEnd, Position position) {
        return endsField(valueEnd)
                && (position.inBrackets() || peek(text, skipSpaces(text, skipAny(EMPHASIS, text, valueEnd))) != ',');
    }

    private boolean endsField(int valueEnd) {
        int next = skipSpaces(text, skipAny(EMPHASIS, text, valueEnd));
        if (isAnyAt("\r\n", text, next)) {
            return !Character.isLowerCase(peek(text, skipBlanks(text, next)));
        }
        if (Separators.isAt(text, next) || isAnyAt(":)],", text, next)) {
            return true;
        }
        return next > valueEnd
                && (isAnyAt("([", text, next) || text.startsWith("<!--", next) || skipSymbol(text, next) > next);
    }

    /** Skips a list of commit hashes. Each must contain a digit, unlike "defaced". */
    private int skipCommits(int start) {
        int end = start;
        for (int next = start; ; next = skipAny(" `", text, ValueWord.AND.skip(text, skipAny(" ,+/`", text, end)))) {
            int hashEnd = skipAny("0123456789abcdef", text, next);
            if (skipAny("abcdef", text, next) == hashEnd
                    || Character.isLetterOrDigit(peek(text, hashEnd))
                    || !Task.isCommit(text.substring(next, hashEnd))) {
                return end;
            }
            end = hashEnd;
        }
    }

    /** Skips a list of task ids. Unless {@code acceptsAnySeries}, each must have the prefix of this task's id. */
    private int skipTaskIds(int start, boolean acceptsAnySeries) {
        int end = start;
        for (int next = start; ; next = skipAny(" `*", text, ValueWord.AND.skip(text, skipAny(" ,+/&`*", text, end)))) {
            int idEnd = Ids.findEnd(text, next, text.length());
            if (idEnd == next || !(acceptsAnySeries || prefix.isInSeries(Ids.getPrefix(text.substring(next, idEnd))))) {
                return end;
            }
            end = idEnd;
        }
    }

    /** Compiled only for a document that needs them. */
    private static final class LazyPatterns {
        static final Pattern PASSING_RUN = Pattern.compile(
                "RED ?(→|->) ?GREEN(?! tests?\\b)|\\d/\\d+ (tests? )?(pass|green|ok\\b|en verde)|\\d (tests? )?pass(ed|ing)\\b");
    }
}
