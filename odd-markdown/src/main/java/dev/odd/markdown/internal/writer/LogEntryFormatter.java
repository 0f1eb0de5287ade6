package dev.odd.markdown.internal.writer;

import dev.odd.document.LogEntry;
import dev.odd.markdown.internal.parser.LogEntryParser;
import dev.odd.markdown.internal.syntax.InlineContext;
import dev.odd.markdown.internal.syntax.InlineEncoder;
import dev.odd.markdown.internal.syntax.ValueWord;
import dev.odd.markdown.internal.syntax.Vocabularies;
import dev.odd.text.Language;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Formats the label and the text of a log entry. */
final class LogEntryFormatter {
    private static final int MIN_FENCE_LENGTH = 3;
    private static final Pattern LINE_WITH_ENTRY_ID = Pattern.compile("(?m)^\\W{0,6}[Ll]\\d");

    private LogEntryFormatter() {}

    static String formatLabel(LogEntry entry, Language language) {
        return "(" + entry.date().map(date -> date + ", ").orElse("") + formatKind(entry, language) + ")";
    }

    /** Formats the kind, and the question that the entry replies to. */
    static String formatKind(LogEntry entry, Language language) {
        String kind = Vocabularies.SPEAKERS.format(entry.kind(), language);
        return entry.replyTo().isEmpty()
                ? kind
                : kind + ", " + Vocabularies.VALUE_WORDS.format(ValueWord.REPLY, language) + " " + entry.replyTo();
    }

    /** Encodes text that starts on the line of the label. */
    static String encodeText(String text, InlineContext context) {
        return InlineEncoder.encode(
                text,
                context,
                candidate -> LogEntryParser.parse(Optional.empty(), "(agent): " + candidate, context)
                        .entry()
                        .text()
                        .equals(text));
    }

    /** Encodes text that starts on a line of its own, where it could start a block or an entry. */
    static String encodeParagraphs(String text) {
        String encoded =
                InlineEncoder.encode("\n" + text, InlineContext.PARAGRAPH).substring(1);
        return LINE_WITH_ENTRY_ID.matcher(encoded).find() ? encoded.replaceAll("(?md)^(?=.)", "  ") : encoded;
    }

    /** Formats the user's words as a block quote, or as a fence if Markdown would render them differently. */
    static String formatQuotation(String text) {
        List<String> lines = List.of(text.split("\n", -1));
        // Markdown joins adjacent lines, and collapses adjacent blank lines.
        boolean alternatesWithBlankLines = IntStream.range(1, lines.size())
                .allMatch(index ->
                        lines.get(index).isEmpty() != lines.get(index - 1).isEmpty());
        if (alternatesWithBlankLines && lines.stream().allMatch(InlineEncoder::rendersVerbatim)) {
            return lines.stream()
                    .map(line -> line.isEmpty() ? ">" : "> " + line)
                    .collect(Collectors.joining("\n"));
        }
        String fence = InlineEncoder.createBacktickDelimiter(text, MIN_FENCE_LENGTH);
        return fence + "text\n" + text + "\n" + fence;
    }
}
