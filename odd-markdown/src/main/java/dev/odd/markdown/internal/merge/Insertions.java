package dev.odd.markdown.internal.merge;

import dev.odd.markdown.internal.syntax.Keyword;
import dev.odd.markdown.internal.syntax.SectionKind;
import dev.odd.markdown.internal.syntax.Vocabularies;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Combines the text that two sides inserted at the same position. */
final class Insertions {

    private Insertions() {}

    /** Returns our chunks followed by theirs, section by section, so that no item comes to stand under another heading. */
    static List<Chunk> combine(List<Chunk> ours, List<Chunk> theirs) {
        if (ours.isEmpty() || theirs.isEmpty()) {
            return ours.isEmpty() ? theirs : ours;
        }
        Map<Optional<String>, List<Chunk>> sections = groupByHeading(ours);
        groupByHeading(theirs).forEach((heading, chunks) -> sections.merge(heading, chunks, Insertions::concatenate));
        return sections.entrySet().stream()
                .sorted(Comparator.comparingInt(section -> getRank(section.getKey())))
                .flatMap(section -> section.getValue().stream())
                .toList();
    }

    /** A blank line before a heading belongs to that heading. */
    private static Map<Optional<String>, List<Chunk>> groupByHeading(List<Chunk> chunks) {
        Map<Optional<String>, List<Chunk>> sections = new LinkedHashMap<>();
        Optional<String> heading = Optional.empty();
        for (int index = 0; index < chunks.size(); index++) {
            boolean precedesLine = isBlank(chunks.get(index)) && index + 1 < chunks.size();
            String line = chunks.get(precedesLine ? index + 1 : index).lines().getFirst();
            heading = line.startsWith("## ") ? Optional.of(line) : heading;
            sections.computeIfAbsent(heading, _ -> new ArrayList<>()).add(chunks.get(index));
        }
        return sections;
    }

    /** Keeps a shared opening, such as a heading, once. A shared blank line is kept twice, since it separates items. */
    private static List<Chunk> concatenate(List<Chunk> ours, List<Chunk> theirs) {
        int sharedCount = 0;
        while (sharedCount < Math.min(ours.size(), theirs.size())
                && ours.get(sharedCount).key().equals(theirs.get(sharedCount).key())) {
            sharedCount++;
        }
        boolean sharesOnlyBlankLines = sharedCount < theirs.size()
                && theirs.subList(0, sharedCount).stream().allMatch(Insertions::isBlank);
        return Stream.concat(ours.stream(), theirs.stream().skip(sharesOnlyBlankLines ? 0 : sharedCount))
                .toList();
    }

    /** Text with no heading continues the section before it, so it comes first. The Log comes last. */
    private static int getRank(Optional<String> heading) {
        if (heading.isEmpty()) {
            return 0;
        }
        Keyword<SectionKind> kind = Vocabularies.SECTIONS.matchHeading(heading.get());
        return switch (kind == null ? SectionKind.TASKS : kind.meaning()) {
            case SPECS -> 1;
            case TASKS -> 2;
            case LOG -> 3;
        };
    }

    private static boolean isBlank(Chunk chunk) {
        return chunk.lines().getFirst().isBlank();
    }
}
