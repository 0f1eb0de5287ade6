package dev.odd.markdown.internal.parser;

import dev.odd.markdown.internal.syntax.HeadingTopic;
import dev.odd.markdown.internal.syntax.Keyword;
import dev.odd.markdown.internal.syntax.Lines;
import dev.odd.markdown.internal.syntax.SectionKind;
import dev.odd.markdown.internal.syntax.Vocabularies;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Lines in which {@link ItemScanner} looks for items. {@code endLine} is exclusive. */
record ScanRange(int startLine, int endLine, ItemFilter itemFilter) {
    /** Which lines of a range start an item. */
    enum ItemFilter {
        /** Every item. The heading is that of a standard section. */
        ALL,
        /** Every item whose id is new. The heading mentions tasks, as "Remaining tasks" does. */
        NEW_ITEMS,
        /** Checkboxes, rows with a status, and ids such as T1. The heading is "Plan" or the like. */
        PLAN_STEPS,
        /** Checkboxes and rows with a status, if they have a new id. The heading says nothing about tasks. */
        IDENTIFIED_TASKS
    }

    static List<ScanRange> ofSections(List<Section> sections, SectionKind kind) {
        List<ScanRange> ranges = new ArrayList<>();
        for (Section section : sections) {
            if (section.holds(kind)) {
                ranges.add(new ScanRange(section.headingLine() + 1, section.endLine(), ItemFilter.ALL));
            }
        }
        return ranges;
    }

    /** Divides the text outside the standard sections at its headings. Acceptance criteria are left out. */
    static List<ScanRange> ofOtherLines(Lines lines, List<Section> sections) {
        List<ScanRange> ranges = new ArrayList<>();
        int line = 0;
        for (Section section : sections) {
            if (section.itemHeading() != null) {
                addRanges(lines, line, section.headingLine(), ranges);
                line = section.endLine();
            }
        }
        addRanges(lines, line, lines.count(), ranges);
        return ranges;
    }

    private static void addRanges(Lines lines, int startLine, int endLine, List<ScanRange> ranges) {
        int unclassifiedStart = startLine;
        for (int line = startLine; line < endLine; line++) {
            Optional<HeadingTopic> topic =
                    lines.getHeadingLevel(line) >= 2 ? findTopic(lines.get(line)) : Optional.empty();
            if (topic.isPresent()) {
                ranges.add(new ScanRange(unclassifiedStart, line, ItemFilter.IDENTIFIED_TASKS));
                unclassifiedStart = lines.findSectionEnd(line);
                if (topic.get() == HeadingTopic.TASKS) {
                    ranges.add(new ScanRange(line + 1, unclassifiedStart, ItemFilter.NEW_ITEMS));
                } else if (topic.get() == HeadingTopic.PLAN) {
                    ranges.add(new ScanRange(line + 1, unclassifiedStart, ItemFilter.PLAN_STEPS));
                }
                line = unclassifiedStart - 1;
            }
        }
        ranges.add(new ScanRange(unclassifiedStart, endLine, ItemFilter.IDENTIFIED_TASKS));
    }

    private static Optional<HeadingTopic> findTopic(String heading) {
        HeadingTopic topic = null;
        for (Keyword<HeadingTopic> keyword : Vocabularies.HEADING_TOPICS.findAll(heading)) {
            topic = topic == null || keyword.meaning().compareTo(topic) < 0 ? keyword.meaning() : topic;
        }
        return Optional.ofNullable(topic);
    }
}
