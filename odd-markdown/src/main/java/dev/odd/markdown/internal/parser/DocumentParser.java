package dev.odd.markdown.internal.parser;

import static dev.odd.markdown.internal.syntax.Lexer.peek;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.odd.document.DocumentText;
import dev.odd.document.FeatureDocument;
import dev.odd.document.Finding;
import dev.odd.document.LogEntry;
import dev.odd.document.Spec;
import dev.odd.document.Task;
import dev.odd.document.internal.DocumentBytes;
import dev.odd.markdown.internal.syntax.Keyword;
import dev.odd.text.Language;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Parses a feature document. Any input gives a document and findings. */
public final class DocumentParser {
    private static final int MAX_BYTES_PER_CHAR = 3;

    private final Outline outline;
    private final List<Finding> findings = new ArrayList<>();
    private final List<Language> keywordLanguages = new ArrayList<>();

    private DocumentParser(Outline outline) {
        this.outline = outline;
    }

    public static ParsedDocument parse(String text) {
        if (isOverSizeLimit(text)) {
            return createUnreadable(text, DocumentBytes.TOO_LARGE);
        }
        if (isUtf16(text)) {
            return createUnreadable(text, DocumentBytes.NOT_UTF_8);
        }
        Outline outline = Outline.parse(text);
        if (outline.getItemCount() > DocumentText.MAX_ITEMS) {
            return createUnreadable(
                    text,
                    Finding.unreadable("The file is over the limit of 20,000 items.", DocumentBytes.TOO_LARGE.fix()));
        }
        return new DocumentParser(outline).parseItems();
    }

    /** Returns an empty document whose only finding is {@code cause}. */
    public static ParsedDocument createUnreadable(String text, Finding cause) {
        ParsedHeader header = HeaderParser.parse("");
        return new ParsedDocument(
                text, Outline.parse(""), header, FeatureDocument.of(header.header()), List.of(cause), Language.ENGLISH);
    }

    private static boolean isOverSizeLimit(String text) {
        return text.length() > DocumentText.MAX_BYTES
                || (text.length() > DocumentText.MAX_BYTES / MAX_BYTES_PER_CHAR
                        && text.getBytes(UTF_8).length > DocumentText.MAX_BYTES);
    }

    /** UTF-16 with no byte-order mark decodes as UTF-8, with a NUL beside each ASCII character. */
    private static boolean isUtf16(String text) {
        return (peek(text, 0) == 0 && peek(text, 2) == 0) || (peek(text, 1) == 0 && peek(text, 3) == 0);
    }

    private ParsedDocument parseItems() {
        String text = outline.lines().text();
        List<Spec> specs = new ArrayList<>();
        for (SourceItem item : outline.specs().items()) {
            specs.add(item.parseSpec());
        }
        SpecLinks links = new SpecLinks(specs);
        List<Task> tasks = parseTasks(links);
        if (links.isOverLimit()) {
            return createUnreadable(
                    text,
                    Finding.unreadable(
                            "The tasks are over the limit of 1,000,000 links to specs.",
                            "Narrow the ranges, or split the feature."));
        }
        ParsedHeader header = HeaderParser.parse(outline.lines(), outline.sections());
        FeatureDocument document = new FeatureDocument(header.header(), specs, tasks, parseLog());
        findings.addAll(TextFindings.checkStructure(outline));
        return new ParsedDocument(text, outline, header, document, List.copyOf(findings), detectLanguage(header));
    }

    private List<Task> parseTasks(SpecLinks links) {
        List<Task> tasks = new ArrayList<>();
        for (SourceItem item : outline.tasks().items()) {
            TaskLayout layout = item.parseTask();
            TaskParser parser = new TaskParser(layout);
            Task task = parser.parse(item.prefix().id().orElse("#" + (tasks.size() + 1)), links);
            if (parser.parseStatus().isEmpty()) {
                findings.add(TextFindings.createUnknownStatus(task.id(), item.firstLine()));
            }
            FieldSpan status = item.prefix().hasCheckbox()
                    ? null
                    : layout.findStatusField().orElse(null);
            if (status != null && status.status() != null && status.notation() != Notation.EMOJI) {
                keywordLanguages.add(status.status().language());
            }
            tasks.add(task);
        }
        return tasks;
    }

    private List<LogEntry> parseLog() {
        List<LogEntry> log = new ArrayList<>();
        for (SourceItem item : outline.log().items()) {
            ParsedEntry parsed = item.parseEntry();
            if (parsed.entry().id().equals("L1")) {
                findings.addAll(TextFindings.checkRequest(parsed, item.firstLine()));
            }
            log.add(parsed.entry());
        }
        return log;
    }

    private Language detectLanguage(ParsedHeader header) {
        keywordLanguages.addAll(header.labelLanguages());
        for (Section section : outline.sections()) {
            Keyword<?> heading = section.itemHeading() != null ? section.itemHeading() : section.fieldHeading();
            if (heading != null) {
                keywordLanguages.add(heading.language());
            }
        }
        int spanishCount = Collections.frequency(keywordLanguages, Language.SPANISH);
        return 2 * spanishCount > keywordLanguages.size() ? Language.SPANISH : Language.ENGLISH;
    }
}
