package dev.odd.markdown.internal.parser;

import static dev.odd.markdown.internal.syntax.Lexer.skipAny;
import static dev.odd.markdown.internal.syntax.Lexer.skipSpaces;

import dev.odd.document.Task;
import dev.odd.document.TaskStatus;
import dev.odd.document.internal.Ids;
import dev.odd.markdown.internal.syntax.Field;
import dev.odd.markdown.internal.syntax.InlineDecoder;
import dev.odd.markdown.internal.syntax.Keyword;
import dev.odd.markdown.internal.syntax.Separators;
import dev.odd.markdown.internal.syntax.ValueWord;
import dev.odd.markdown.internal.syntax.Vocabularies;
import dev.odd.text.internal.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Interprets the fields of a {@link TaskLayout}. */
public final class TaskParser {
    private final TaskLayout layout;

    public TaskParser(TaskLayout layout) {
        this.layout = layout;
    }

    /** Returns the task. An unrecognized status is {@link TaskStatus#OPEN}. */
    public Task parse(String id, SpecLinks links) {
        List<String> prerequisites = new ArrayList<>();
        for (FieldSpan span : layout.findFields(Field.AFTER)) {
            prerequisites.addAll(Ids.findAll(span.value().extract(layout.text())));
        }
        List<String> commits = new ArrayList<>();
        for (FieldSpan span : layout.findFields(Field.COMMIT)) {
            commits.addAll(parseCommits(span));
        }
        return new Task(
                id,
                parseStatus().orElse(TaskStatus.OPEN),
                joinValues(Field.TEXT),
                links.resolve(layout.extractLinks()),
                prerequisites,
                decodeFirst(layout.findFields(Field.ROUTE)),
                joinValues(Field.EVIDENCE),
                commits,
                decodeFirst(layout.findFields(Field.RISK)),
                decodeFirst(layout.findFields(Field.REASON).reversed()));
    }

    /** Returns the hashes in a commit field. */
    public List<String> parseCommits(FieldSpan span) {
        List<String> commits = new ArrayList<>();
        for (String word : Texts.splitWords(span.value().extract(layout.text()))) {
            if (Task.isCommit(word) && skipAny("abcdef", word, 0) < word.length()) {
                commits.add(word);
            }
        }
        return commits;
    }

    /** Returns the status, or empty if its mark or word is not recognized. */
    Optional<TaskStatus> parseStatus() {
        if (layout.prefix().hasCheckbox()) {
            return layout.prefix().checkbox().orElseThrow().status();
        }
        Optional<FieldSpan> statusField = layout.findStatusField();
        if (statusField.isEmpty()) {
            return inferStatusFromCommit();
        }
        return statusField.map(FieldSpan::status).map(Keyword::meaning);
    }

    /** A task with no status is done if it cites its commit. Any other text in that field leaves the status unknown. */
    private Optional<TaskStatus> inferStatusFromCommit() {
        Optional<TaskStatus> status = Optional.of(TaskStatus.OPEN);
        for (FieldSpan span : layout.findFields(Field.COMMIT)) {
            String value = span.value().extract(layout.text());
            int start = skipAny("`*_[(", value, 0);
            List<String> commits = parseCommits(span);
            if ((!commits.isEmpty() && value.startsWith(commits.getFirst(), start))
                    || ValueWord.CURRENT_COMMIT.skip(value, start) > start) {
                return Optional.of(TaskStatus.DONE);
            }
            boolean isPlaceholder = start == value.length()
                    || FieldMatcher.skipPlaceholder(value, start) > start
                    || Vocabularies.STATUSES.skip(TaskStatus.OPEN, value, start) > start;
            status = isPlaceholder ? status : Optional.empty();
        }
        return status;
    }

    private String decodeFirst(List<FieldSpan> spans) {
        return spans.isEmpty() ? "" : decode(spans.getFirst());
    }

    private String joinValues(Field field) {
        StringBuilder joined = new StringBuilder();
        int previousEnd = 0;
        for (FieldSpan span : layout.findFields(field)) {
            String value = decode(span);
            if (!joined.isEmpty() && !value.isEmpty()) {
                boolean continuesSentence =
                        field == Field.TEXT && !Separators.isAt(layout.text(), skipSpaces(layout.text(), previousEnd));
                joined.append(continuesSentence ? " " : "; ");
            }
            joined.append(value);
            previousEnd = span.outer().end();
        }
        return joined.toString();
    }

    private String decode(FieldSpan span) {
        String value = span.value().extract(layout.text());
        boolean isPlaceholder = (span.field() == Field.ROUTE || span.field() == Field.EVIDENCE)
                && FieldMatcher.skipPlaceholder(value, 0) == value.length();
        return isPlaceholder ? "" : InlineDecoder.decode(value, layout.getContext());
    }
}
