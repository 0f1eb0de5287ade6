package dev.odd.internal.edit;

import static dev.odd.internal.feature.RefusalException.requireAccepted;

import dev.odd.document.FeatureDocument;
import dev.odd.document.Header;
import dev.odd.document.LogEntry;
import dev.odd.document.RefusalCode;
import dev.odd.document.Spec;
import dev.odd.document.Task;
import dev.odd.document.TaskStatus;
import dev.odd.document.internal.ItemChange;
import dev.odd.internal.feature.RefusalException;
import dev.odd.internal.state.Transcript;
import dev.odd.operation.HeaderEdit;
import dev.odd.operation.Operation;
import dev.odd.operation.SpecDraft;
import dev.odd.operation.TaskDraft;
import dev.odd.text.Language;
import dev.odd.text.Redactor;
import dev.odd.text.internal.Message;
import dev.odd.text.internal.Texts;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Accumulates the changes of one {@code revise} operation. */
public final class Revision {
    private static final int MAX_ITEM_COUNT = 500;

    private final Language language;
    private final DraftConverter converter;
    private final List<String> revisedNames = new ArrayList<>();
    private final List<String> addedIds = new ArrayList<>();
    private final List<String> logParagraphs = new ArrayList<>();
    private final List<String> quotes = new ArrayList<>();
    private final Set<String> rewordedSpecIds = new HashSet<>();
    private FeatureDocument document;
    private boolean hasProposal;

    /**
     * A revised document.
     *
     * @param summary what changed, for the model
     */
    public record Revised(FeatureDocument document, List<String> reopenedTaskIds, String summary) {}

    private Revision(FeatureDocument document, DraftConverter converter) {
        this.language = converter.language();
        this.converter = converter;
        this.document = document;
    }

    /**
     * Checks the arguments that do not depend on the document.
     *
     * @throws RefusalException if the reason is blank or there are too many items
     */
    public static void requireValid(Operation.Revise operation) {
        Preconditions.requireText("reason", operation.reason());
        int itemCount = operation.specs().size() + operation.tasks().size();
        if (itemCount > MAX_ITEM_COUNT) {
            throw new RefusalException(
                    RefusalCode.TOO_LARGE,
                    "The revision has " + itemCount + " specs and tasks; the limit is " + MAX_ITEM_COUNT
                            + ". Split it.");
        }
    }

    /**
     * Applies a valid operation.
     *
     * @param transcript the user's messages that the Log may not hold yet
     * @throws RefusalException if a rule rejects it
     */
    public static Revised apply(
            Operation.Revise operation, EditTarget target, Transcript transcript, Redactor redactor) {
        Revision revision = new Revision(
                target.document(),
                new DraftConverter(QuoteResolver.of(target.document(), transcript, redactor), target.language()));
        operation.specs().forEach(revision::applySpec);
        operation.tasks().forEach(revision::applyTask);
        revision.applyHeader(operation.header());
        return revision.finish(Texts.normalize(operation.reason()), transcript, target.date());
    }

    /** Returns the log text for reopening {@code task}, with the fields that it loses. */
    public static String formatReopenEntry(Language language, Task task, String reason) {
        String removed = Stream.of(
                        task.evidence(),
                        String.join(", ", task.commits()),
                        task.risk().isEmpty() ? "" : Message.RISK.format(language) + ": " + task.risk(),
                        task.reason())
                .filter(field -> !field.isEmpty())
                .collect(Collectors.joining("; "));
        return new ItemChange(ItemChange.Kind.REOPENED, task.id(), Texts.toSentence(reason)).format(language)
                + (removed.isEmpty() ? "" : " " + Message.PREVIOUS_VALUES.format(language, Texts.toSentence(removed)));
    }

    private void applySpec(SpecDraft draft) {
        Optional<Spec> original = draft.id().map(id -> requireAccepted(document.spec(id)));
        if (original.filter(spec -> spec.equals(
                        new Spec(spec.id(), draft.text(), draft.source().orElse(""))))
                .isPresent()) {
            return;
        }
        Spec written = converter.toSpec(original.map(Spec::id).orElseGet(document::nextSpecId), draft);
        Spec spec = converter.addContext(written);
        if (original.isEmpty() && !spec.source().isEmpty()) {
            spec = new Spec(spec.id(), spec.text(), format(Message.PROPOSED) + ", " + spec.source());
            hasProposal = true;
        }
        if (original.equals(Optional.of(spec))) {
            return;
        }
        recordChange(spec.id(), original.map(Spec::text));
        quotes.addAll(DraftConverter.findQuotes(written));
        if (original.isPresent() && !original.get().text().equals(spec.text())) {
            rewordedSpecIds.add(spec.id());
        }
        document = document.with(spec);
    }

    private void applyTask(TaskDraft draft) {
        Optional<Task> original = draft.id().map(id -> requireAccepted(document.task(id)));
        Task task = DraftConverter.applyDraft(
                original.orElseGet(() -> Task.open(document.nextTaskId(), "", List.of())), draft);
        if (!original.equals(Optional.of(task))) {
            recordChange(task.id(), original.map(Task::text));
            document = document.with(task);
        }
    }

    private void applyHeader(HeaderEdit edit) {
        edit.objective().ifPresent(objective -> Preconditions.requireText("objective", objective));
        edit.title().ifPresent(title -> Preconditions.requireText("title", title));
        Header original = document.header();
        Header edited = edit.applyTo(original);
        recordHeaderChange("the title", Message.TITLE_WAS, original.title(), edited.title());
        recordHeaderChange("the objective", Message.OBJECTIVE_WAS, original.objective(), edited.objective());
        recordHeaderChange("the branch", Message.BRANCH_WAS, original.branch(), edited.branch());
        recordHeaderChange("the delivery", Message.DELIVERY_WAS, original.delivery(), edited.delivery());
        recordHeaderChange("the test runner", Message.RUNNER_WAS, original.runner(), edited.runner());
        document = document.with(edited);
    }

    private void recordHeaderChange(String name, Message logMessage, String original, String edited) {
        if (!edited.equals(original)) {
            revisedNames.add(name);
            if (!original.isEmpty()) {
                logParagraphs.add(format(logMessage, original));
            }
        }
    }

    /** Reopens the done tasks of each reworded spec, and logs the revision. */
    private Revised finish(String reason, Transcript transcript, LocalDate date) {
        if (revisedNames.isEmpty()) {
            throw new RefusalException(
                    RefusalCode.NOTHING_CHANGED,
                    "Nothing would change. Give the `specs`, `tasks` or `runner` to add or replace; to record a decision, call log.");
        }
        List<String> reopenedIds = reopenAffectedTasks();
        String entry = format(Message.REVISED, Texts.toSentence(reason))
                + (addedIds.isEmpty() ? "" : " " + format(Message.ADDED, String.join(", ", addedIds)))
                + logParagraphs.stream().map(paragraph -> "\n\n" + paragraph).collect(Collectors.joining());
        FeatureDocument revised =
                transcript.appendQuotedMessages(document, quotes).append(date, LogEntry.Kind.AGENT, entry);
        String summary = "Revised " + String.join(", ", revisedNames) + "."
                + (reopenedIds.isEmpty() ? "" : " Reopened " + String.join(", ", reopenedIds) + ".")
                + (hasProposal
                        ? " A new spec without the user's words is only proposed: ask before you build it."
                        : "");
        return new Revised(revised, reopenedIds, summary);
    }

    private List<String> reopenAffectedTasks() {
        List<Task> affected = document.tasks().stream()
                .filter(task ->
                        task.status() == TaskStatus.DONE && !Collections.disjoint(task.specs(), rewordedSpecIds))
                .toList();
        for (Task task : affected) {
            logParagraphs.add(formatReopenEntry(language, task, format(Message.REOPENED_BY_SPEC)));
            document = requireAccepted(document.reopen(task.id()));
        }
        return affected.stream().map(Task::id).toList();
    }

    private void recordChange(String id, Optional<String> originalText) {
        revisedNames.add(id);
        originalText.ifPresentOrElse(
                text -> logParagraphs.add(new ItemChange(ItemChange.Kind.REVISED, id, text).format(language)),
                () -> addedIds.add(id));
    }

    private String format(Message message, Object... values) {
        return message.format(language, values);
    }
}
