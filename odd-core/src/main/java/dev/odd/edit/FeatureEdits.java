package dev.odd.edit;

import dev.odd.delegation.VerdictReport;
import dev.odd.document.DocumentText;
import dev.odd.document.FeatureDocument;
import dev.odd.document.LogEntry;
import dev.odd.document.Result;
import dev.odd.document.Task;
import dev.odd.evidence.Claim;
import dev.odd.evidence.Evidence;
import dev.odd.evidence.EvidenceRequest;
import dev.odd.evidence.Proof;
import dev.odd.internal.edit.EditTarget;
import dev.odd.internal.edit.Preconditions;
import dev.odd.internal.edit.Revision;
import dev.odd.internal.edit.TaskCompletion;
import dev.odd.internal.edit.VerdictSelection;
import dev.odd.internal.edit.Verification;
import dev.odd.internal.feature.DocumentRewriter;
import dev.odd.internal.feature.RefusalException;
import dev.odd.internal.state.Transcript;
import dev.odd.operation.Operation;
import dev.odd.text.Redactor;
import dev.odd.text.internal.PrivateSpans;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * The tool's {@code revise}, {@code verify} and {@code done} as pure functions of a document's text. They run the tool's own
 * code, so they make the same edits and give the same refusals. Nothing is stored, and every other byte of the text is kept.
 *
 * @param date the date of new log entries
 * @param redactor removes credentials from new text
 */
public record FeatureEdits(LocalDate date, Redactor redactor) {
    private static final String PATH_IN_MESSAGES = "document";

    /**
     * A document with a finished task.
     *
     * @param text the edited document
     * @param claim to add to the {@link ObservedRuns} of later tasks; empty if the task was done already
     */
    public record Finished(DocumentText text, Optional<Claim> claim) {}

    /** Returns the edits for {@code date}, with the standard redactor. */
    public static FeatureEdits on(LocalDate date) {
        return new FeatureEdits(date, Redactor.standard());
    }

    /** Adds a message of the user's to the Log, where {@link #revise} looks for the words that a spec quotes. */
    public Result<DocumentText> logUserMessage(DocumentText text, String message) {
        return edit(
                text,
                target -> rewrite(
                        text,
                        target.document()
                                .append(
                                        date,
                                        LogEntry.Kind.USER,
                                        PrivateSpans.closeSpans(Preconditions.requireText("message", message)))));
    }

    /** Adds or replaces specs and tasks, edits the header, and reopens the done tasks of each changed spec. */
    public Result<DocumentText> revise(DocumentText text, Operation.Revise operation) {
        return edit(text, target -> {
            Revision.requireValid(operation);
            return rewrite(
                    text,
                    Revision.apply(operation, target, new Transcript(List.of()), redactor)
                            .document());
        });
    }

    /** Records verdicts as self-reported, and adds a correction task for the specs that fail. */
    public Result<DocumentText> verify(DocumentText text, Operation.Verify operation) {
        return verify(text, operation, List.of());
    }

    /**
     * Records verdicts as independent. Those in {@code verifierMessage} take precedence; if it has none, those of
     * {@code operation} are recorded as self-reported.
     *
     * @param verifierMessage the final message of a verifier that started after the last source change
     */
    public Result<DocumentText> verify(DocumentText text, Operation.Verify operation, String verifierMessage) {
        return verify(text, operation, List.of(Optional.of(VerdictReport.parse(verifierMessage))));
    }

    /** Finishes a task with evidence from {@code runs}. A commit must be given as a hash, which is not looked up. */
    public Result<Finished> finish(DocumentText text, Operation.Done operation, ObservedRuns runs) {
        return edit(text, target -> {
            TaskCompletion.requireValid(operation);
            TaskCompletion.Completed completed =
                    TaskCompletion.apply(operation, target, new CallerObservations(operation, target.document(), runs));
            return new Finished(
                    rewrite(text, completed.document()), completed.proof().map(Proof::toClaim));
        });
    }

    private Result<DocumentText> verify(
            DocumentText text, Operation.Verify operation, List<Optional<VerdictReport>> reports) {
        return edit(text, target -> {
            Verification.requireValid(operation);
            return rewrite(
                    text,
                    Verification.apply(operation, target, new VerdictSelection.Verifiers(reports, false))
                            .document());
        });
    }

    private <T> Result<T> edit(DocumentText text, Function<EditTarget, T> edit) {
        try {
            return text.findFatalFinding()
                    .<Result<T>>map(finding -> finding.toRefusal(PATH_IN_MESSAGES))
                    .orElseGet(() ->
                            new Result.Accepted<>(edit.apply(new EditTarget(text.document(), text.language(), date))));
        } catch (RefusalException e) {
            return e.toRefusal();
        }
    }

    private DocumentText rewrite(DocumentText text, FeatureDocument edited) {
        return DocumentRewriter.rewrite(text, edited, redactor, PATH_IN_MESSAGES);
    }

    private record CallerObservations(Operation.Done operation, FeatureDocument document, ObservedRuns runs)
            implements TaskCompletion.Observations {

        @Override
        public boolean isManualCompletion(Task task) {
            return false;
        }

        @Override
        public boolean hasWriter(Task task) {
            return task.route().equals(Task.DELEGATED_ROUTE);
        }

        @Override
        public Optional<String> findCommit(String revision) {
            return Optional.of(revision).filter(Task::isCommit);
        }

        @Override
        public Proof findProof(Task task) {
            Evidence evidence = new Evidence(runs.runs(), runs.claims(), runs.source());
            EvidenceRequest request = TaskCompletion.createRequest(runs.session(), task, operation, document);
            return RefusalException.requireAccepted(
                    operation.exception().isPresent()
                            ? evidence.findCheck(request, runs.writeCount())
                            : evidence.findRedAndGreen(request));
        }
    }
}
