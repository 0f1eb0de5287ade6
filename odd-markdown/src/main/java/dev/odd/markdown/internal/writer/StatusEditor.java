package dev.odd.markdown.internal.writer;

import dev.odd.document.Task;
import dev.odd.document.TaskStatus;
import dev.odd.markdown.internal.parser.FieldSpan;
import dev.odd.markdown.internal.parser.Notation;
import dev.odd.markdown.internal.parser.Region;
import dev.odd.markdown.internal.parser.TaskLayout;
import dev.odd.markdown.internal.syntax.Field;
import dev.odd.markdown.internal.syntax.InlineContext;
import dev.odd.markdown.internal.syntax.ItemSyntax;
import dev.odd.markdown.internal.syntax.StatusMarks;
import dev.odd.markdown.internal.syntax.Vocabularies;
import dev.odd.text.Language;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Changes the status of one task and its reason, in the notation that the task uses.
 *
 * @param exemplar the task whose notation is copied if this one has no status
 */
record StatusEditor(TaskLayout layout, TaskLayout exemplar, Language language, FieldEdits edits) {
    private static final int MAX_ABBREVIATION_LENGTH = 3;

    /** Writes the status of {@code task}. An open task that has no status gets one only with {@code showsOpen}. */
    void edit(TaskStatus oldStatus, Task task, boolean showsOpen) {
        TaskStatus status = task.status();
        Optional<String> unwrittenReason = task.reason().isEmpty()
                ? Optional.empty()
                : Optional.of(new FieldEncoder(layout.getContext()).encodeLabelled(Field.REASON, task.reason()));
        boolean isShown = layout.prefix().hasCheckbox();
        if (isShown && oldStatus != status) {
            edits.replace(layout.prefix().checkbox().orElseThrow().span(), StatusMarks.formatCheckbox(status));
        }
        if (oldStatus.needsReason() || (status.needsReason() && unwrittenReason.isEmpty())) {
            edits.remove(layout.findFields(Field.REASON));
        }
        Set<FieldSpan> reasonAnchors = findReasonAnchors();
        for (FieldSpan field : layout.findFields(Field.STATUS)) {
            // A "blocked" that contradicts the old status is part of a remark.
            if (field.status() == null
                    || field.status().meaning() == oldStatus
                    || !field.status().meaning().needsReason()) {
                if (unwrittenReason.isPresent() && reasonAnchors.contains(field)) {
                    edits.replace(field.value(), appendReason(formatWord(status, field, layout), unwrittenReason));
                    unwrittenReason = Optional.empty();
                } else if (unwrittenReason.isEmpty() && isReasonLabel(field, oldStatus)) {
                    edits.remove(List.of(field));
                } else {
                    edits.replace(field.value(), formatReplacement(status, field));
                }
                isShown = true;
            }
        }
        if (unwrittenReason.isPresent() || (!isShown && (showsOpen || status != TaskStatus.OPEN))) {
            addStatus(status, unwrittenReason, isShown);
        }
    }

    /** Beside a checkbox, a word such as "Blocked" only introduces the reason. */
    private boolean isReasonLabel(FieldSpan field, TaskStatus oldStatus) {
        return layout.prefix().hasCheckbox() && oldStatus.needsReason() && field.notation() == Notation.BARE;
    }

    private String formatReplacement(TaskStatus status, FieldSpan field) {
        return switch (field.notation()) {
            case EMOJI -> StatusMarks.formatEmoji(status);
            case CHECKBOX -> StatusMarks.formatCheckbox(status);
            case BARE, LABELLED -> formatWord(status, field, layout);
        };
    }

    private static String appendReason(String word, Optional<String> reason) {
        return reason.map(text -> word + ": " + text).orElse(word);
    }

    /** Returns the fields that a reason can follow: those that are undecorated and last in their region. */
    private Set<FieldSpan> findReasonAnchors() {
        if (!layout.findFields(Field.REASON).stream().allMatch(edits::isRemoved)) {
            return Set.of();
        }
        return layout.regions().stream()
                .flatMap(region -> region.fields().reversed().stream()
                        .filter(field -> !edits.isRemoved(field))
                        .limit(1))
                .filter(field -> field.notation() == Notation.BARE || field.notation() == Notation.LABELLED)
                .filter(field -> field.outer().end() == field.value().end())
                .collect(Collectors.toSet());
    }

    private void addStatus(TaskStatus status, Optional<String> reason, boolean isShown) {
        Optional<FieldSpan> sample = isShown ? Optional.empty() : exemplar.findStatusField();
        Notation notation = sample.map(FieldSpan::notation).orElse(Notation.BARE);
        Optional<String> mark = formatMark(status, notation);
        String word = sample.isPresent() && mark.isEmpty()
                ? formatWord(status, sample.get(), exemplar)
                : Vocabularies.STATUSES.format(status, language);
        String value = mark.map(symbol -> reason.isEmpty() ? symbol : symbol + " " + appendReason(word, reason))
                .orElse(appendReason(word, reason));
        Optional<Region> cell = layout.findRegion(Field.STATUS);
        if (cell.isEmpty()) {
            boolean needsLabel = value.equals(word)
                    && (notation == Notation.LABELLED || layout.prefix().syntax() == ItemSyntax.HEADING);
            edits.append(needsLabel ? Vocabularies.FIELDS.format(Field.STATUS, language) + ": " + value : value);
        } else if (isShown) {
            edits.appendToCell(cell.get(), value);
        } else {
            edits.prependToCell(cell.get(), value);
        }
    }

    private Optional<String> formatMark(TaskStatus status, Notation notation) {
        if (notation == Notation.EMOJI) {
            return Optional.of(StatusMarks.formatEmoji(status));
        }
        return notation == Notation.CHECKBOX && layout.getContext() == InlineContext.CELL
                ? Optional.of(StatusMarks.formatCheckbox(status))
                : Optional.empty();
    }

    /** Formats {@code status} in the language and letter case of {@code sample}, a field of {@code owner}. */
    private String formatWord(TaskStatus status, FieldSpan sample, TaskLayout owner) {
        String sampleText = sample.value().extract(owner.text());
        String word = Vocabularies.STATUSES.format(
                status, sample.status() == null ? language : sample.status().language());
        if (sampleText.length() > MAX_ABBREVIATION_LENGTH && sampleText.equals(sampleText.toUpperCase(Locale.ROOT))) {
            return word.toUpperCase(Locale.ROOT);
        }
        return sampleText.equals(sampleText.toLowerCase(Locale.ROOT)) ? word.toLowerCase(Locale.ROOT) : word;
    }
}
