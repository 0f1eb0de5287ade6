package dev.odd.markdown.internal.writer;

import static dev.odd.markdown.internal.syntax.Lexer.skipListMarker;

import dev.odd.document.Header;
import dev.odd.markdown.internal.parser.HeaderParser;
import dev.odd.markdown.internal.parser.ParsedDocument;
import dev.odd.markdown.internal.parser.ParsedHeader;
import dev.odd.markdown.internal.parser.Section;
import dev.odd.markdown.internal.syntax.HeaderField;
import dev.odd.markdown.internal.syntax.InlineContext;
import dev.odd.markdown.internal.syntax.InlineEncoder;
import dev.odd.markdown.internal.syntax.Lines;
import dev.odd.markdown.internal.syntax.Span;
import dev.odd.markdown.internal.syntax.Vocabularies;
import dev.odd.text.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.StringJoiner;

/** Formats and edits the title and the header fields. */
public final class HeaderWriter {
    private HeaderWriter() {}

    /** Formats a header in the canonical form, followed by a blank line unless it is empty. */
    public static String format(Header header) {
        String title = header.title().isEmpty() ? "" : "# " + encodeTitle(header.title()) + "\n\n";
        String objective =
                header.objective().isEmpty() ? "" : formatField(HeaderField.OBJECTIVE, header, Language.ENGLISH) + "\n";
        StringJoiner secondLine = new StringJoiner(". ", "", "\n").setEmptyValue("");
        for (HeaderField field : List.of(HeaderField.BRANCH, HeaderField.DELIVERY, HeaderField.RUNNER)) {
            if (!field.getValue(header).isEmpty()) {
                secondLine.add(formatField(field, header, Language.ENGLISH));
            }
        }
        String fields = objective + secondLine;
        return title + fields + (fields.isEmpty() ? "" : "\n");
    }

    /** Replaces each changed value where it stands, and adds a line for each new field. */
    static void edit(ParsedDocument source, Header edited, TextEdits edits) {
        ParsedHeader parsed = source.header();
        if (!parsed.header().title().equals(edited.title())) {
            String title = encodeTitle(edited.title());
            parsed.titleSpan()
                    .ifPresentOrElse(
                            span -> edits.replace(span, title),
                            () -> edits.insert(source.outline().lines().getStart(0), "# " + title + "\n\n"));
        }
        List<String> newFields = new ArrayList<>();
        for (HeaderField field : HeaderField.values()) {
            if (!field.getValue(parsed.header()).equals(field.getValue(edited))) {
                Span span = parsed.valueSpans().get(field);
                if (span == null) {
                    newFields.add(formatField(field, edited, source.language()));
                } else {
                    edits.replace(span, encodeValue(field, field.getValue(edited)));
                }
            }
        }
        if (!newFields.isEmpty()) {
            insertFields(source, newFields, edits);
        }
    }

    private static void insertFields(ParsedDocument source, List<String> fields, TextEdits edits) {
        Lines lines = source.outline().lines();
        OptionalInt lastFieldLine = source.header().lastFieldLine();
        if (lastFieldLine.isPresent()) {
            String line = lines.get(lastFieldLine.getAsInt());
            String marker = line.substring(0, skipListMarker(line, 0));
            fields.forEach(field -> edits.insert(lines.getEnd(lastFieldLine.getAsInt()), "\n" + marker + field));
        } else {
            List<Section> sections = source.outline().sections();
            int endLine =
                    sections.isEmpty() ? lines.count() : sections.getFirst().headingLine();
            SectionWriter.insertBlock(lines, endLine, String.join("\n", fields), edits);
        }
    }

    private static String formatField(HeaderField field, Header header, Language language) {
        return Vocabularies.HEADER_FIELDS.format(field, language) + ": " + encodeValue(field, field.getValue(header));
    }

    private static String encodeTitle(String title) {
        return InlineEncoder.encode(title, InlineContext.PARAGRAPH, candidate -> {
            ParsedHeader parsed = HeaderParser.parse("# " + candidate);
            return !candidate.endsWith("#")
                    && parsed.header().title().equals(title)
                    && parsed.labelLanguages().isEmpty();
        });
    }

    private static String encodeValue(HeaderField field, String value) {
        String codeSpan = InlineEncoder.formatCodeSpan(value);
        if ((field == HeaderField.BRANCH || field == HeaderField.RUNNER)
                && !value.isEmpty()
                && roundTrips(field, codeSpan, value)) {
            return codeSpan;
        }
        // A final period would merge with the one that separates the next field.
        return InlineEncoder.encode(
                value,
                InlineContext.PARAGRAPH,
                candidate -> (field == HeaderField.OBJECTIVE || !candidate.endsWith("."))
                        && roundTrips(field, candidate, value));
    }

    private static boolean roundTrips(HeaderField field, String encoded, String value) {
        ParsedHeader parsed =
                HeaderParser.parse(Vocabularies.HEADER_FIELDS.format(field, Language.ENGLISH) + ": " + encoded);
        return field.getValue(parsed.header()).equals(value)
                && parsed.labelLanguages().size() == 1;
    }
}
