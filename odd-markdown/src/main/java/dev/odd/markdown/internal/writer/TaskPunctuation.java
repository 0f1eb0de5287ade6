package dev.odd.markdown.internal.writer;

import static dev.odd.markdown.internal.syntax.Lexer.peek;
import static dev.odd.markdown.internal.syntax.Lexer.trimEnd;

import dev.odd.markdown.internal.parser.FieldSpan;
import dev.odd.markdown.internal.parser.TaskLayout;
import dev.odd.markdown.internal.syntax.Field;
import java.util.List;

/** Detects the punctuation that a task uses, so that an edit can copy it. */
final class TaskPunctuation {
    static final String SENTENCE_SEPARATOR = ". ";

    private TaskPunctuation() {}

    /** Returns the separator between the fields after the title. */
    static String detectFieldSeparator(TaskLayout layout) {
        List<FieldSpan> fields = layout.findRegion(Field.TEXT).orElseThrow().fields();
        String separator = SENTENCE_SEPARATOR;
        boolean afterTitle = false;
        for (int index = 1; index < fields.size(); index++) {
            FieldSpan previous = fields.get(index - 1);
            afterTitle |= previous.field() == Field.TEXT;
            String gap = layout.text()
                    .substring(previous.outer().end(), fields.get(index).outer().start())
                    .strip();
            if (gap.equals(".")) {
                separator = SENTENCE_SEPARATOR;
            } else if (afterTitle && gap.length() == 1 && "·—–|".contains(gap)) {
                separator = " " + gap + " ";
            }
        }
        return separator;
    }

    /** Returns the separator before the title. */
    static String detectTitleSeparator(TaskLayout layout) {
        List<FieldSpan> title = layout.findFields(Field.TEXT);
        if (title.isEmpty()) {
            return ": ";
        }
        char previous = peek(
                layout.text(),
                trimEnd(layout.text(), 0, title.getFirst().outer().start()) - 1);
        return switch (previous) {
            case ':', '.' -> previous + " ";
            case '·', '—', '–', '-', '|' -> " " + previous + " ";
            default -> " ";
        };
    }
}
