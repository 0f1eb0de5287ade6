package dev.odd.markdown.internal.parser;

import dev.odd.markdown.internal.syntax.BlockScanner;
import dev.odd.markdown.internal.syntax.Lines;
import dev.odd.markdown.internal.syntax.SectionKind;
import java.util.List;
import java.util.Optional;

/** The lines, sections and items of a text, before the items are interpreted. */
public record Outline(Lines lines, List<Section> sections, ItemList specs, ItemList tasks, ItemList log) {
    static Outline parse(String text) {
        Lines lines = BlockScanner.scan(text);
        List<Section> sections = Section.findAll(lines);
        return new Outline(
                lines,
                sections,
                ItemScanner.scan(lines, SectionKind.SPECS, sections),
                ItemScanner.scan(lines, SectionKind.TASKS, sections),
                ItemScanner.scan(lines, SectionKind.LOG, sections));
    }

    public ItemList getItems(SectionKind kind) {
        return switch (kind) {
            case SPECS -> specs;
            case TASKS -> tasks;
            case LOG -> log;
        };
    }

    public Optional<Section> findFirstSection(SectionKind kind) {
        for (Section section : sections) {
            if (section.holds(kind)) {
                return Optional.of(section);
            }
        }
        return Optional.empty();
    }

    /** Returns the text up to the Log, followed by any later section of specs or tasks. */
    public String extractWorkerView() {
        int logLine =
                findFirstSection(SectionKind.LOG).map(Section::headingLine).orElse(lines.count());
        StringBuilder view = new StringBuilder().append(lines.text(), 0, lines.getStart(logLine));
        for (Section section : sections) {
            if (section.headingLine() > logLine
                    && (section.holds(SectionKind.SPECS) || section.holds(SectionKind.TASKS))) {
                view.append(lines.text(), lines.getStart(section.headingLine()), lines.getStart(section.endLine()));
            }
        }
        return view.toString();
    }

    int getItemCount() {
        return specs.items().size() + tasks.items().size() + log.items().size();
    }
}
