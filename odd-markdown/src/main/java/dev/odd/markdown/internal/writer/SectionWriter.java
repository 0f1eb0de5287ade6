package dev.odd.markdown.internal.writer;

import dev.odd.markdown.internal.parser.Outline;
import dev.odd.markdown.internal.parser.Section;
import dev.odd.markdown.internal.syntax.Lines;
import dev.odd.markdown.internal.syntax.SectionKind;
import dev.odd.markdown.internal.syntax.Vocabularies;
import dev.odd.text.Language;
import java.util.Optional;
import java.util.OptionalInt;

/** Inserts the first items of a kind. */
final class SectionWriter {
    private SectionWriter() {}

    /** Inserts {@code items} at the end of their section. A missing section is created in the required order. */
    static void insertFirstItems(Outline outline, SectionKind kind, String items, Language language, TextEdits edits) {
        Lines lines = outline.lines();
        Optional<Section> section = outline.findFirstSection(kind);
        if (section.isPresent()) {
            insertBlock(lines, section.get().endLine(), items, edits);
            return;
        }
        String newSection = "## " + Vocabularies.SECTIONS.format(kind, language) + "\n\n" + items;
        outline.sections().stream()
                .filter(candidate -> candidate.belongsAfter(kind))
                .findFirst()
                .ifPresentOrElse(
                        next -> edits.insert(lines.getStart(next.headingLine()), newSection + "\n\n"),
                        () -> insertBlock(lines, lines.count(), newSection, edits));
    }

    /** Inserts {@code block}, set off by blank lines, after the last content before {@code endLine}. */
    static void insertBlock(Lines lines, int endLine, String block, TextEdits edits) {
        OptionalInt lastLine = lines.findLastNonBlank(endLine);
        if (lastLine.isEmpty()) {
            edits.insert(lines.getStart(endLine), block + "\n\n");
            return;
        }
        boolean touchesNextLine = lastLine.getAsInt() + 1 == endLine && endLine < lines.count();
        edits.insert(lines.getEnd(lastLine.getAsInt()), "\n\n" + block + (touchesNextLine ? "\n" : ""));
    }
}
