package dev.odd.markdown.internal.parser;

import static dev.odd.markdown.internal.syntax.Lexer.isAnyAt;
import static dev.odd.markdown.internal.syntax.Lexer.isBlankAt;
import static dev.odd.markdown.internal.syntax.Lexer.peek;
import static dev.odd.markdown.internal.syntax.Lexer.skipAny;
import static dev.odd.markdown.internal.syntax.Lexer.skipBlanks;
import static dev.odd.markdown.internal.syntax.Lexer.skipCodeSpan;
import static dev.odd.markdown.internal.syntax.Lexer.skipListMarker;
import static dev.odd.markdown.internal.syntax.Lexer.skipSpaces;
import static dev.odd.markdown.internal.syntax.Lexer.skipToken;
import static dev.odd.markdown.internal.syntax.Lexer.trimEnd;

import dev.odd.document.Header;
import dev.odd.markdown.internal.syntax.BlockScanner;
import dev.odd.markdown.internal.syntax.HeaderField;
import dev.odd.markdown.internal.syntax.InlineContext;
import dev.odd.markdown.internal.syntax.InlineDecoder;
import dev.odd.markdown.internal.syntax.Keyword;
import dev.odd.markdown.internal.syntax.Lexer;
import dev.odd.markdown.internal.syntax.LineKind;
import dev.odd.markdown.internal.syntax.Lines;
import dev.odd.markdown.internal.syntax.Span;
import dev.odd.markdown.internal.syntax.Table;
import dev.odd.markdown.internal.syntax.TableRow;
import dev.odd.markdown.internal.syntax.ValueWord;
import dev.odd.markdown.internal.syntax.Vocabularies;
import dev.odd.text.Language;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** Parses the title, the labelled fields above the first section of items, and sections such as "Objective". */
public final class HeaderParser {
    private static final int MAX_UNKNOWN_LABEL_LENGTH = 30;

    private final Lines lines;
    private final int endLine;
    private final int firstSectionLine;
    private final Map<HeaderField, String> values = new EnumMap<>(HeaderField.class);
    private final Map<HeaderField, Span> valueSpans = new EnumMap<>(HeaderField.class);
    private final List<Language> labelLanguages = new ArrayList<>();
    private Optional<Span> titleSpan = Optional.empty();
    private OptionalInt lastFieldLine = OptionalInt.empty();

    private HeaderParser(Lines lines, List<Section> sections) {
        this.lines = lines;
        this.firstSectionLine =
                sections.isEmpty() ? lines.count() : sections.getFirst().headingLine();
        int firstItemSectionLine = lines.count();
        for (Section section : sections.reversed()) {
            firstItemSectionLine = section.itemHeading() == null ? firstItemSectionLine : section.headingLine();
        }
        this.endLine = firstItemSectionLine;
    }

    /** Parses a text that has no sections. */
    public static ParsedHeader parse(String text) {
        return parse(BlockScanner.scan(text), List.of());
    }

    static ParsedHeader parse(Lines lines, List<Section> sections) {
        HeaderParser parser = new HeaderParser(lines, sections);
        for (int line = 0; line < parser.endLine; line++) {
            if (lines.getKind(line) == LineKind.TEXT) {
                parser.parseLine(line);
            }
        }
        for (Section section : sections) {
            Keyword<HeaderField> heading = section.fieldHeading();
            // After the items, a section named "Tests" holds results.
            if (heading != null
                    && (heading.meaning() != HeaderField.RUNNER || section.headingLine() < parser.endLine)) {
                parser.parseSection(heading, section);
            }
        }
        for (int line = 0; line < parser.firstSectionLine; line++) {
            parser.parseIndirectValues(line);
        }
        return parser.toParsedHeader();
    }

    private ParsedHeader toParsedHeader() {
        Header header = new Header(
                titleSpan.isEmpty() ? "" : InlineDecoder.decode(extract(titleSpan.get()), InlineContext.PARAGRAPH),
                values.getOrDefault(HeaderField.OBJECTIVE, ""),
                values.getOrDefault(HeaderField.BRANCH, ""),
                values.getOrDefault(HeaderField.DELIVERY, ""),
                values.getOrDefault(HeaderField.RUNNER, ""));
        return new ParsedHeader(header, titleSpan, valueSpans, lastFieldLine, labelLanguages);
    }

    private void parseLine(int line) {
        String text = extract(new Span(lines.getStart(line), lines.getEnd(line)));
        int start = skipListMarker(text, skipAny("# \t", text, 0));
        List<HeaderLabel> labels = HeaderLabel.findAll(text, start);
        if (lines.getHeadingLevel(line) == 1
                && titleSpan.isEmpty()
                && (labels.isEmpty() || labels.getFirst().start() > start + 2)) {
            int titleStart = skipSpaces(text, skipAny("#", text, skipSpaces(text, 0)));
            int titleEnd = labels.isEmpty() ? text.length() : labels.getFirst().findTitleEnd(text, start);
            titleSpan = Optional.of(new Span(titleStart, titleEnd).shift(lines.getStart(line)));
        }
        if (!Table.startsAt(lines, line)) {
            parseLabelledValues(line, text, labels);
        } else if (line + 2 < endLine && labels.size() > 1) {
            parseColumns(TableRow.parse(text), line + 2);
        }
    }

    private void parseLabelledValues(int line, String text, List<HeaderLabel> labels) {
        for (int index = 0; index < labels.size(); index++) {
            HeaderLabel label = labels.get(index);
            boolean isLast = index + 1 == labels.size();
            int end = isLast ? text.length() : labels.get(index + 1).findPreviousValueEnd(text, label.valueStart());
            Span value = new Span(label.valueStart(), end).shift(lines.getStart(line));
            boolean mayWrap = isLast
                    && !lines.isHeading(line)
                    && (label.keyword().meaning() == HeaderField.OBJECTIVE
                            || extract(value).isBlank());
            int lastLine = mayWrap ? findLastWrappedLine(line, endLine) : line;
            addValue(label.keyword(), mayWrap ? value.withEnd(lines.getEnd(lastLine)) : value);
            if (line < firstSectionLine
                    && !lines.isHeading(line)
                    && !text.strip().startsWith("|")) {
                lastFieldLine = OptionalInt.of(findLastWrappedLine(line, endLine));
            }
        }
    }

    /** Finds fields in a comment, and a branch that a sentence names, as in "Work happens on branch `x`". */
    private void parseIndirectValues(int line) {
        String text = lines.get(line);
        int lineStart = lines.getStart(line);
        if (lines.getKind(line) == LineKind.COMMENT && !text.contains("-->")) {
            for (HeaderLabel label : HeaderLabel.findAll(text, 0)) {
                addValue(label.keyword(), new Span(label.valueStart(), text.length()).shift(lineStart));
            }
        } else if (lines.isBodyText(line) && !values.containsKey(HeaderField.BRANCH) && text.contains("`")) {
            for (Keyword<HeaderField> word : Vocabularies.HEADER_FIELDS.findAll(text)) {
                Span name = new Span(word.end() + 1, skipCodeSpan(text, word.end() + 1));
                if (word.meaning() == HeaderField.BRANCH
                        && name.length() > 0
                        && name.extract(text).contains("/")) {
                    addValue(word, name.shift(lineStart));
                }
            }
        }
    }

    /** Skips the plain words before the name of a branch, as in "the existing `feat/x`". */
    private static int skipLeadingProse(String text) {
        int end = 0;
        while (Character.isLetter(peek(text, end)) || peek(text, end) == ' ') {
            end++;
        }
        String prose = text.substring(0, end);
        boolean namesOtherBranch = prose.endsWith(" from ") || prose.endsWith(" off ") || prose.endsWith(" desde ");
        return skipCodeSpan(text, end) > end && !namesOtherBranch ? end : 0;
    }

    private void parseColumns(TableRow headings, int rowLine) {
        TableRow row = TableRow.parse(lines.get(rowLine));
        for (int column = 0; column < Math.min(headings.getCellCount(), row.getCellCount()); column++) {
            Keyword<HeaderField> label = Vocabularies.HEADER_FIELDS.matchHeading(headings.getCell(column));
            if (label != null) {
                addValue(label, row.getSpan(column).shift(lines.getStart(rowLine)));
            }
        }
    }

    private void parseSection(Keyword<HeaderField> heading, Section section) {
        for (int line = section.headingLine() + 1; line < section.endLine(); line++) {
            int start = skipListMarker(lines.text(), lines.getContentStart(line));
            String text = lines.text().substring(start, lines.getEnd(line));
            // Under "## Delivery", "Strategy: …" is the value and "Route: …" is another field.
            int colon = text.indexOf(": ");
            boolean hasLabel =
                    heading.meaning() != HeaderField.OBJECTIVE && colon > 0 && text.lastIndexOf('`', colon) < 0;
            if (lines.isBodyText(line) && (!hasLabel || startsWithOwnLabel(text))) {
                int end = lines.getEnd(findLastWrappedLine(line, section.endLine()));
                addValue(heading, new Span(hasLabel ? start + colon + 1 : start, end));
                return;
            }
        }
    }

    private static boolean startsWithOwnLabel(String text) {
        int start = skipAny("*", text, 0);
        return ValueWord.STRATEGY.skip(text, start) > start
                || !HeaderLabel.findAll(text, 0).isEmpty();
    }

    private int findLastWrappedLine(int firstLine, int limitLine) {
        int line = firstLine;
        while (line + 1 < limitLine
                && lines.isBodyText(line + 1)
                && !startsOtherField(lines.get(line + 1).strip())) {
            line++;
        }
        return line;
    }

    private static boolean startsOtherField(String text) {
        int colon = text.indexOf(':');
        return (colon > 0 && colon < MAX_UNKNOWN_LABEL_LENGTH && !Character.isLowerCase(text.charAt(0)))
                || text.startsWith("|")
                || skipListMarker(text, 0) > 0
                || !HeaderLabel.findAll(text, 0).isEmpty();
    }

    /** Records a value, unless the field has one. A name or command may be followed by a remark, which is dropped. */
    private void addValue(Keyword<HeaderField> label, Span span) {
        HeaderField field = label.meaning();
        labelLanguages.add(label.language());
        if (values.containsKey(field)) {
            return;
        }
        int start = Math.min(span.end(), skipBlanks(lines.text(), span.start()));
        start += field == HeaderField.BRANCH ? skipLeadingProse(extract(span.withStart(start))) : 0;
        String text = extract(span.withStart(start)).stripTrailing();
        int codeSpanEnd = field == HeaderField.OBJECTIVE ? 0 : skipCodeSpan(text, 0);
        int end = codeSpanEnd > 0 ? codeSpanEnd : findValueEnd(field, text);
        int delimiterLength = skipAny("`", text, 0);
        String value = codeSpanEnd > 0
                ? text.substring(delimiterLength, end - delimiterLength)
                : InlineDecoder.decode(text.substring(0, end), InlineContext.PARAGRAPH);
        if (!value.isEmpty()) {
            values.put(field, value);
            valueSpans.put(field, new Span(start, start + end));
        }
    }

    private static int findValueEnd(HeaderField field, String text) {
        int end = 0;
        while (end < text.length() && !endsValue(field, text, end)) {
            end = skipToken(text, end);
        }
        return trimEnd(text, 0, end);
    }

    private static boolean endsValue(HeaderField field, String text, int offset) {
        char c = text.charAt(offset);
        if (c == '·' || (c == '|' && isBlankAt(text, offset + 1))) {
            return true;
        }
        if (field == HeaderField.OBJECTIVE) {
            return false;
        }
        if (isBlankAt(text, offset)) {
            return peek(text, offset + 1) == '(' || (field == HeaderField.BRANCH && text.charAt(0) != '&');
        }
        // The period in "go test ./..." or "pytest ." belongs to the command.
        boolean isPathPeriod = c == '.' && isAnyAt("./ ", text, offset - 1);
        return c == '—' || c == '*' || (isAnyAt(".;,", text, offset) && isBlankAt(text, offset + 1) && !isPathPeriod);
    }

    private String extract(Span span) {
        return span.extract(lines.text()).replace(Lexer.NO_BREAK_SPACE, ' ');
    }
}
