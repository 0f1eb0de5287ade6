package dev.odd.markdown.internal.writer;

import dev.odd.document.Task;
import dev.odd.markdown.internal.parser.FieldSpan;
import dev.odd.markdown.internal.parser.Notation;
import dev.odd.markdown.internal.parser.Region;
import dev.odd.markdown.internal.parser.TaskLayout;
import dev.odd.markdown.internal.parser.TaskParser;
import dev.odd.markdown.internal.syntax.Field;
import dev.odd.markdown.internal.syntax.InlineContext;
import dev.odd.markdown.internal.syntax.ItemSyntax;
import dev.odd.markdown.internal.syntax.Span;
import dev.odd.markdown.internal.syntax.ValueWord;
import dev.odd.markdown.internal.syntax.Vocabularies;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** Changes the fields of one task, each where it stands and in its own notation. An instance makes one edit. */
final class TaskEditor {
    /** Which fields an edit writes. */
    enum Scope {
        CHANGED_FIELDS,
        /** The same, but a removed field gets a placeholder, which keeps a remark after it apart from the title. */
        CHANGED_FIELDS_WITH_PLACEHOLDERS,
        /** Also unchanged free text, which gains escapes where it needs them. */
        ALL_TEXT_FIELDS
    }

    private final TaskLayout layout;
    private final TaskLayout exemplar;
    private final WriteContext context;
    private final Region main;
    private final FieldEncoder encoder;
    private final FieldEdits edits;
    private final StatusEditor statusEditor;
    private boolean keepsPlaceholders;

    /** {@code exemplar} is the task whose style is copied where {@code layout} shows none. */
    TaskEditor(TaskLayout layout, TaskLayout exemplar, WriteContext context) {
        this.layout = layout;
        this.exemplar = exemplar;
        this.context = context;
        this.main = layout.findRegion(Field.TEXT).orElseThrow();
        this.encoder = new FieldEncoder(layout.getContext());
        this.edits = new FieldEdits(layout);
        this.statusEditor = new StatusEditor(layout, exemplar, context.language(), edits);
    }

    /** Returns the edits that write all of {@code task} into a layout that has only its id. */
    TextEdits fill(Task task, String titleSeparator) {
        Task blank = Task.open(task.id(), "", List.of()).withRoute("");
        editFields(blank, task, Scope.CHANGED_FIELDS, titleSeparator);
        boolean showsOpen = layout.findRegion(Field.STATUS).isPresent()
                || exemplar.findStatusField().isPresent()
                || !task.commits().isEmpty();
        statusEditor.edit(blank.status(), task, showsOpen);
        String separator = TaskPunctuation.detectFieldSeparator(exemplar);
        TextEdits result = edits.build(separator);
        boolean isSentence =
                (layout.prefix().syntax() == ItemSyntax.LIST || layout.prefix().syntax() == ItemSyntax.BARE)
                        && separator.equals(TaskPunctuation.SENTENCE_SEPARATOR);
        if (isSentence && (!task.text().isEmpty() || edits.hasAdditions())) {
            result.insert(main.span().end(), ".");
        }
        return result;
    }

    /** Returns the edits that change {@code original} into {@code edited}. */
    TextEdits edit(Task original, Task edited, Scope scope) {
        editFields(original, edited, scope, ": ");
        // In a task that has no status, a commit means done.
        boolean changesImpliedStatus = !layout.prefix().hasCheckbox()
                && layout.findStatusField().isEmpty()
                && !original.commits().equals(edited.commits());
        if (changesImpliedStatus
                || original.status() != edited.status()
                || !original.reason().equals(edited.reason())) {
            statusEditor.edit(
                    original.status(),
                    edited,
                    !edited.commits().isEmpty()
                            || (original.commits().isEmpty()
                                    && !layout.findFields(Field.COMMIT).isEmpty()));
        }
        return edits.build(TaskPunctuation.detectFieldSeparator(
                layout.findFields(Field.TEXT).isEmpty() ? exemplar : layout));
    }

    private void editFields(Task original, Task edited, Scope scope, String titleSeparator) {
        keepsPlaceholders = scope == Scope.CHANGED_FIELDS_WITH_PLACEHOLDERS;
        boolean rewritesText = scope == Scope.ALL_TEXT_FIELDS;
        Predicate<Function<Task, String>> isWritten =
                field -> !field.apply(original).equals(field.apply(edited))
                        || (rewritesText && !field.apply(edited).isEmpty());
        if (!original.specs().equals(edited.specs())) {
            setLinks(context.links().format(edited.specs()));
        }
        if (isWritten.test(Task::text)) {
            setTitle(edited, titleSeparator);
        }
        if (rewritesText) {
            separateLinksFromTitle();
        }
        if (isWritten.test(Task::route)) {
            setRoute(edited.route());
        }
        if (!original.after().equals(edited.after())) {
            setField(Field.AFTER, String.join(", ", edited.after()), true);
        }
        if (isWritten.test(Task::evidence)) {
            String encoded = encode(Field.EVIDENCE, edited.evidence());
            boolean needsLabel =
                    rewritesText || edited.text().isEmpty() || !encoder.isSelfLabelledEvidence(encoded, edited);
            setField(Field.EVIDENCE, encoded, needsLabel);
        }
        if (!original.commits().equals(edited.commits())) {
            setCommits(original.commits(), edited.commits());
        }
        if (isWritten.test(Task::risk)) {
            setField(Field.RISK, encode(Field.RISK, edited.risk()), true);
        }
    }

    private void setLinks(String list) {
        if (!layout.findFields(Field.LINKS).isEmpty()
                || layout.findRegion(Field.LINKS).isPresent()) {
            setField(Field.LINKS, list, true);
            return;
        }
        boolean usesSquareBrackets = exemplar.findFields(Field.LINKS).stream()
                .anyMatch(links -> exemplar.text().charAt(links.outer().start()) == '[');
        String group = usesSquareBrackets ? "[" + list + "]" : "(" + list + ")";
        int start = main.span().start();
        boolean followsId = layout.prefix().hasId()
                && (layout.getContext() != InlineContext.CELL
                        || start == layout.prefix().bodyStart());
        if (followsId) {
            edits.insert(start, " " + group);
        } else {
            edits.insert(start, main.span().length() > 0 ? group + " " : group);
        }
    }

    /** In "T2 S5 Add the form", only the title after the list marks it as links, and the title may have changed. */
    private void separateLinksFromTitle() {
        List<FieldSpan> fields = main.fields();
        for (int index = 1; index < fields.size(); index++) {
            FieldSpan previous = fields.get(index - 1);
            int end = previous.value().end();
            if (previous.field() == Field.LINKS
                    && fields.get(index).field() == Field.TEXT
                    && layout.text()
                            .substring(end, fields.get(index).outer().start())
                            .isBlank()) {
                edits.insert(end, ":");
            }
        }
    }

    private void setTitle(Task task, String separator) {
        String encoded = task.text().isEmpty() ? "" : encoder.encodeTitle(task);
        if (!layout.findFields(Field.TEXT).isEmpty() || encoded.isEmpty()) {
            setField(Field.TEXT, !encoded.isEmpty() && isTitleAdjacentToField() ? "— " + encoded : encoded, false);
            return;
        }
        List<FieldSpan> fields = main.fields();
        int leadingCount = fields.stream().map(FieldSpan::field).toList().indexOf(Field.LINKS) + 1;
        int offset = leadingCount > 0
                ? fields.get(leadingCount - 1).outer().end()
                : main.span().start();
        boolean isLast = fields.size() == leadingCount;
        edits.insert(
                offset,
                (edits.followsBlank(offset) ? "" : separator)
                        + encoded
                        + (isLast ? "" : TaskPunctuation.SENTENCE_SEPARATOR));
    }

    private void setRoute(String route) {
        String encoded = encode(Field.ROUTE, route);
        boolean isBare = ValueWord.KNOWN_ROUTE.skip(encoded, 0) == encoded.length()
                && exemplar.findFields(Field.ROUTE).stream().anyMatch(field -> field.notation() == Notation.BARE);
        setField(Field.ROUTE, encoded, !isBare);
    }

    private void setCommits(List<String> original, List<String> edited) {
        TaskParser parser = new TaskParser(layout);
        List<FieldSpan> citations = layout.findFields(Field.COMMIT).stream()
                .filter(field -> !parser.parseCommits(field).isEmpty())
                .toList();
        if (!citations.isEmpty()
                && edited.size() > original.size()
                && edited.subList(0, original.size()).equals(original)) {
            edits.insert(
                    citations.getLast().value().end(),
                    ", " + String.join(", ", edited.subList(original.size(), edited.size())));
        } else {
            setField(Field.COMMIT, String.join(", ", edited), true);
        }
    }

    /** Gives {@code field} one value, or removes it if {@code encoded} is empty. A column takes the place of a label. */
    private void setField(Field field, String encoded, boolean needsLabel) {
        List<FieldSpan> existing = layout.findFields(field);
        if (encoded.isEmpty() && keepsPlaceholders && (field == Field.COMMIT || field == Field.EVIDENCE)) {
            existing.forEach(this::replaceWithPlaceholder);
            return;
        }
        if (encoded.isEmpty()) {
            edits.remove(existing);
            return;
        }
        Optional<Region> cell = layout.findRegion(field);
        String standalone =
                needsLabel ? Vocabularies.FIELDS.format(field, context.language()) + ": " + encoded : encoded;
        if (!existing.isEmpty()) {
            FieldSpan first = existing.getFirst();
            boolean isIdentified = first.notation() == Notation.LABELLED
                    || field == Field.LINKS
                    || field == Field.COMMIT
                    || cell.filter(region -> region.fields().contains(first)).isPresent();
            edits.remove(existing.subList(1, existing.size()));
            edits.replaceValue(first, isIdentified ? encoded : standalone);
        } else if (cell.isEmpty()) {
            edits.append(standalone);
        } else if (field == Field.EVIDENCE) {
            edits.appendToCell(cell.get(), encoded);
        } else {
            edits.prependToCell(cell.get(), encoded);
        }
    }

    private void replaceWithPlaceholder(FieldSpan field) {
        String placeholder = Vocabularies.VALUE_WORDS.format(ValueWord.PLACEHOLDER, context.language());
        if (layout.text().indexOf(':', field.outerStart(), field.valueStart()) >= 0) {
            edits.replaceValue(field, placeholder);
        } else {
            Span span = field.notation() == Notation.LABELLED ? field.outer() : field.value();
            edits.replace(span, Vocabularies.FIELDS.format(field.field(), context.language()) + ": " + placeholder);
        }
    }

    /** Whether only blanks separate the title from an unbracketed field before it, as in "inline (a remark)". */
    private boolean isTitleAdjacentToField() {
        List<FieldSpan> fields = main.fields();
        int index = fields.stream().map(FieldSpan::field).toList().indexOf(Field.TEXT);
        if (index < 1) {
            return false;
        }
        FieldSpan previous = fields.get(index - 1);
        return previous.field() != Field.LINKS
                && previous.field() != Field.OTHER
                && Character.isLetterOrDigit(
                        layout.text().charAt(previous.outer().end() - 1))
                && layout.text()
                        .substring(previous.outer().end(), fields.get(index).outerStart())
                        .isBlank();
    }

    private String encode(Field field, String value) {
        return value.isEmpty() ? "" : encoder.encodeLabelled(field, value);
    }
}
