package dev.odd.markdown.internal.parser;

import dev.odd.markdown.internal.syntax.HeaderField;
import dev.odd.markdown.internal.syntax.Keyword;
import dev.odd.markdown.internal.syntax.Lines;
import dev.odd.markdown.internal.syntax.SectionKind;
import dev.odd.markdown.internal.syntax.Vocabularies;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A level-2 section.
 *
 * @param itemHeading the meaning of its heading, if it holds items
 * @param fieldHeading the meaning of its heading, if it holds the value of a header field
 * @param endLine the line after its last
 */
public record Section(
        @Nullable Keyword<SectionKind> itemHeading,
        @Nullable Keyword<HeaderField> fieldHeading,
        int headingLine,
        int endLine) {

    static List<Section> findAll(Lines lines) {
        List<Section> sections = new ArrayList<>();
        for (int line = 0; line < lines.count(); line++) {
            if (lines.getHeadingLevel(line) == 2) {
                String heading = lines.get(line);
                Keyword<SectionKind> itemHeading = Vocabularies.SECTIONS.matchHeading(heading);
                Keyword<HeaderField> fieldHeading =
                        itemHeading == null ? Vocabularies.HEADER_FIELDS.matchHeading(heading) : null;
                sections.add(new Section(itemHeading, fieldHeading, line, lines.findSectionEnd(line)));
            }
        }
        return sections;
    }

    public boolean holds(SectionKind kind) {
        return itemHeading != null && itemHeading.meaning() == kind;
    }

    /** Whether the items of this section belong after those of {@code kind}. */
    public boolean belongsAfter(SectionKind kind) {
        return itemHeading != null && itemHeading.meaning().compareTo(kind) > 0;
    }
}
