package dev.odd.markdown.internal.writer;

import dev.odd.document.FeatureDocument;
import dev.odd.document.Item;
import dev.odd.document.Refusal;
import dev.odd.document.RefusalCode;
import dev.odd.document.Result;
import dev.odd.document.Task;
import dev.odd.markdown.internal.parser.Outline;
import dev.odd.markdown.internal.parser.ParsedDocument;
import dev.odd.markdown.internal.parser.SourceItem;
import dev.odd.markdown.internal.parser.SpecLinks;
import dev.odd.markdown.internal.parser.TaskLayout;
import dev.odd.markdown.internal.syntax.SectionKind;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Writes the differences between two documents into a text, in the style of that text. */
public final class StandardWriter implements DocumentWriter {
    private static final int MAX_EXEMPLAR_CANDIDATES = 50;

    @Override
    public Result<ParsedDocument> write(ParsedDocument source, FeatureDocument edited) {
        FeatureDocument expected = resolveOpenLinks(source, edited);
        // Existing text can change how an edit parses, as a stray backtick does, so wider scopes are tried in turn.
        Iterator<TaskEditor.Scope> scopes = List.of(TaskEditor.Scope.values()).iterator();
        Result<ParsedDocument> result;
        do {
            result = EditValidator.checkRoundTrip(applyEdits(source, edited, scopes.next()), expected);
        } while (result instanceof Refusal<ParsedDocument> refusal
                && refusal.cause() == RefusalCode.UNSAFE_EDIT
                && scopes.hasNext());
        return result;
    }

    private static String applyEdits(ParsedDocument source, FeatureDocument edited, TaskEditor.Scope scope) {
        FeatureDocument original = source.document();
        Outline outline = source.outline();
        WriteContext context = new WriteContext(source.language(), new SpecLinks(edited.specs()));
        TextEdits edits = new TextEdits();
        HeaderWriter.edit(source, edited.header(), edits);
        for (int index = 0; index < original.specs().size(); index++) {
            if (!original.specs().get(index).equals(edited.specs().get(index))) {
                ItemWriter.of(outline.specs().items().get(index))
                        .replaceSpec(edited.specs().get(index), edits);
            }
        }
        for (int index = 0; index < original.tasks().size(); index++) {
            if (!original.tasks().get(index).equals(edited.tasks().get(index))) {
                SourceItem item = outline.tasks().items().get(index);
                TaskLayout layout = item.parseTask();
                TaskEditor editor = new TaskEditor(layout, findExemplar(layout, outline), context);
                ItemWriter.of(item)
                        .applyItemEdits(
                                editor.edit(
                                        original.tasks().get(index),
                                        edited.tasks().get(index),
                                        scope),
                                edits);
            }
        }
        for (SectionKind kind : SectionKind.values()) {
            List<? extends Item> items = ParsedDocument.getItems(edited, kind);
            appendItems(
                    outline, kind, items.subList(outline.getItems(kind).items().size(), items.size()), context, edits);
        }
        return edits.applyTo(outline.lines());
    }

    /** Returns a task that shows how this document writes a status: {@code layout} itself, if it has one. */
    private static TaskLayout findExemplar(TaskLayout layout, Outline outline) {
        if (layout.prefix().hasCheckbox() || layout.findStatusField().isPresent()) {
            return layout;
        }
        return outline.tasks().items().stream()
                .limit(MAX_EXEMPLAR_CANDIDATES)
                .map(SourceItem::parseTask)
                .filter(candidate -> candidate.findStatusField().isPresent())
                .findFirst()
                .orElse(layout);
    }

    private static void appendItems(
            Outline outline, SectionKind kind, List<? extends Item> added, WriteContext context, TextEdits edits) {
        Optional<SourceItem> predecessor = outline.getItems(kind).lastTopLevel();
        if (predecessor.isPresent()) {
            ItemWriter writer = ItemWriter.of(predecessor.get());
            for (int index = 0; index < added.size(); index++) {
                edits.insert(
                        predecessor.get().getInsertionOffset(),
                        writer.formatSuccessor(added.get(index), index + 1, context));
            }
        } else if (!added.isEmpty()) {
            String items = added.stream()
                    .map(item -> ItemStyle.CANONICAL.format(item, context))
                    .collect(Collectors.joining("\n"));
            SectionWriter.insertFirstItems(outline, kind, items, context.language(), edits);
        }
    }

    /** A link such as "all" includes a new spec without an edit of its task. */
    private static FeatureDocument resolveOpenLinks(ParsedDocument source, FeatureDocument edited) {
        FeatureDocument original = source.document();
        if (edited.specs().size() == original.specs().size()) {
            return edited;
        }
        List<Task> tasks = new ArrayList<>(edited.tasks());
        SpecLinks links = new SpecLinks(edited.specs());
        for (int index = 0; index < original.tasks().size(); index++) {
            Task task = tasks.get(index);
            if (task.specs().equals(original.tasks().get(index).specs())) {
                String list =
                        source.outline().tasks().items().get(index).parseTask().extractLinks();
                tasks.set(index, task.withPlan(task.text(), links.resolve(list), task.after()));
            }
        }
        return new FeatureDocument(edited.header(), edited.specs(), tasks, edited.log());
    }
}
