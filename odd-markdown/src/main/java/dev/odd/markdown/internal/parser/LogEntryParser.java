package dev.odd.markdown.internal.parser;

import static dev.odd.markdown.internal.syntax.Lexer.isAnyAt;
import static dev.odd.markdown.internal.syntax.Lexer.isBlankAt;
import static dev.odd.markdown.internal.syntax.Lexer.peek;
import static dev.odd.markdown.internal.syntax.Lexer.skipAny;
import static dev.odd.markdown.internal.syntax.Lexer.skipParentheses;

import dev.odd.document.LogEntry;
import dev.odd.document.LogEntry.Kind;
import dev.odd.document.internal.Ids;
import dev.odd.markdown.internal.syntax.InlineContext;
import dev.odd.markdown.internal.syntax.InlineDecoder;
import dev.odd.markdown.internal.syntax.Keyword;
import dev.odd.markdown.internal.syntax.Separators;
import dev.odd.markdown.internal.syntax.Vocabularies;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** Parses what follows the id of a log entry: a label with its date and kind, then the text. */
public final class LogEntryParser {
    private static final int MAX_LABEL_LENGTH = 160;
    private static final int DATE_LENGTH = "2027-01-04".length();

    /** If a label names several kinds, the first of these applies. */
    private static final List<Kind> KINDS_BY_PRECEDENCE = List.of(
            Kind.QUESTION,
            Kind.RELAYED,
            Kind.DECISION,
            Kind.USER,
            Kind.FINDING,
            Kind.UNVERIFIED,
            Kind.NEXT,
            Kind.VERIFICATION,
            Kind.AGENT);

    private LogEntryParser() {}

    public static ParsedEntry parse(Optional<String> id, String body, InlineContext context) {
        String label = body.substring(0, skipLabel(body));
        String markdown = body.substring(Separators.skipAfterId(body, label.length()));
        Optional<String> quotation = context == InlineContext.CELL ? Optional.empty() : unquote(markdown.strip());
        String text = quotation.isPresent() ? quotation.get() : InlineDecoder.decode(markdown, context);
        LogEntry entry = new LogEntry(
                id.orElse(""),
                findDate(label),
                findKind(label),
                findReplyTo(label).orElse(""),
                text);
        boolean isQuoted = quotation.isPresent()
                || markdown.contains("\n>")
                || markdown.contains("\n```")
                || markdown.contains("\n~~~")
                || (context == InlineContext.CELL && entry.kind().isFromUser());
        return new ParsedEntry(entry, isQuoted);
    }

    /** Parses an ISO 8601 date at {@code start}. */
    static Optional<LocalDate> parseDate(String text, int start) {
        if (peek(text, start + 4) != '-'
                || peek(text, start + 7) != '-'
                || skipAny("0123456789-", text, start) < start + DATE_LENGTH) {
            return Optional.empty();
        }
        try {
            return Optional.of(LocalDate.of(
                    Integer.parseInt(text, start, start + 4, 10),
                    Integer.parseInt(text, start + 5, start + 7, 10),
                    Integer.parseInt(text, start + 8, start + DATE_LENGTH, 10)));
        } catch (DateTimeException | NumberFormatException _) {
            return Optional.empty();
        }
    }

    private static Optional<LocalDate> findDate(String label) {
        Optional<LocalDate> date = Optional.empty();
        for (int offset = 0; offset < label.length() && date.isEmpty(); offset++) {
            date = parseDate(label, offset);
        }
        return date;
    }

    private static Kind findKind(String label) {
        Kind kind = Kind.AGENT;
        for (Keyword<Kind> keyword : Vocabularies.SPEAKERS.findAll(label)) {
            if (KINDS_BY_PRECEDENCE.indexOf(keyword.meaning()) < KINDS_BY_PRECEDENCE.indexOf(kind)) {
                kind = keyword.meaning();
            }
        }
        return kind;
    }

    private static Optional<String> findReplyTo(String label) {
        for (String id : Ids.findAll(label).reversed()) {
            if (Ids.getPrefix(id).equals("L")) {
                return Optional.of(id);
            }
        }
        return Optional.empty();
    }

    /** A label is a run of dates, kinds, and parentheses that hold either. A colon ends it. */
    private static int skipLabel(String body) {
        String head = body.substring(0, Math.min(body.length(), MAX_LABEL_LENGTH));
        int end = 0;
        while (end == 0 || peek(head, end) != ':') {
            int partStart = skipAny(" \t.,:·—–-*_[", head, end);
            int partEnd = skipLabelPart(head, partStart);
            if (partEnd == partStart) {
                break;
            }
            end = skipAny("*_]", head, partEnd);
        }
        return skipQuestionMarker(head, end);
    }

    /** Skips an upper-case marker at the start of the text, as in "(agent): OPEN DECISION: which format?". */
    private static int skipQuestionMarker(String head, int labelEnd) {
        int start = skipAny(":*_ ", head, labelEnd);
        int end = Vocabularies.SPEAKERS.skip(Kind.QUESTION, head, start);
        boolean isMarker = end > start
                && Character.isUpperCase(head.charAt(end - 1))
                && isAnyAt(":", head, skipAny("*_", head, end));
        return isMarker ? skipAny("*_", head, end) : labelEnd;
    }

    private static int skipLabelPart(String head, int start) {
        if (parseDate(head, start).isPresent()) {
            return skipTime(head, start + DATE_LENGTH);
        }
        String group = head.substring(start, skipParentheses(head, start));
        if (findDate(group).isPresent() || !Vocabularies.SPEAKERS.findAll(group).isEmpty()) {
            return start + group.length();
        }
        Keyword<Kind> kind = Vocabularies.SPEAKERS.match(head, start);
        return kind != null && isAnyAt(":(,·—–]>", head, skipAny("*_ ", head, kind.end())) ? kind.end() : start;
    }

    /** Skips one delimiter and a time such as {@code 09:30}. */
    private static int skipTime(String head, int start) {
        int end = skipAny("0123456789:", head, start + 1);
        if (peek(head, start + 3) != ':' || end <= start + "09:30".length()) {
            return start;
        }
        return head.charAt(end - 1) == ':' ? end - 1 : end;
    }

    /** Returns the content of {@code markdown} if it is exactly one block quote or one fence. */
    private static Optional<String> unquote(String markdown) {
        if (markdown.startsWith(">")) {
            return unwrapBlockQuote(List.of(markdown.split("\n", -1)));
        }
        if (markdown.startsWith("```") || markdown.startsWith("~~~")) {
            return unwrapFence(List.of(markdown.split("\n", -1)));
        }
        return Optional.empty();
    }

    private static Optional<String> unwrapBlockQuote(List<String> lines) {
        StringJoiner content = new StringJoiner("\n");
        for (String line : lines) {
            if (!line.startsWith(">")) {
                return Optional.empty();
            }
            content.add(line.substring(line.length() > 1 && isBlankAt(line, 1) ? 2 : 1)
                    .stripTrailing());
        }
        return Optional.of(content.toString());
    }

    private static Optional<String> unwrapFence(List<String> lines) {
        String opening = lines.getFirst();
        String delimiter = opening.substring(0, skipAny(opening.substring(0, 1), opening, 0));
        if (lines.size() < 2 || !lines.getLast().equals(delimiter)) {
            return Optional.empty();
        }
        List<String> content = lines.subList(1, lines.size() - 1);
        return content.stream().anyMatch(line -> line.stripTrailing().equals(delimiter))
                ? Optional.empty()
                : Optional.of(String.join("\n", content));
    }
}
