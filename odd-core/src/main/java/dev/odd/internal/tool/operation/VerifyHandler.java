package dev.odd.internal.tool.operation;

import dev.odd.document.VerificationEntry;
import dev.odd.internal.edit.EditTarget;
import dev.odd.internal.edit.VerdictSelection;
import dev.odd.internal.edit.Verification;
import dev.odd.internal.source.SourceTracker;
import dev.odd.internal.state.ChangeState;
import dev.odd.internal.state.SessionState;
import dev.odd.internal.state.SourceVersion;
import dev.odd.internal.state.Worker;
import dev.odd.operation.Operation;
import dev.odd.spi.Event;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Records verdicts, and adds a correction task for the specs that fail. */
public final class VerifyHandler {

    private final FeatureEditor editor;
    private final SourceTracker source;

    public VerifyHandler(FeatureEditor editor, SourceTracker source) {
        this.editor = editor;
        this.source = source;
    }

    OperationResult<VerificationEntry> handle(Operation.Verify operation, OperationContext context) {
        Verification.requireValid(operation);
        SourceVersion version = source.getCurrentVersion(context.call());
        List<Worker> workers = context.state().activity().workers().stream()
                .filter(worker -> worker.launch().source().matches(version) && worker.mayBeVerifier())
                .toList();
        VerdictSelection.Verifiers verifiers = new VerdictSelection.Verifiers(
                workers.stream()
                        .filter(worker -> !worker.isRunning())
                        .map(Worker::verdicts)
                        .toList(),
                workers.stream().anyMatch(Worker::isRunning));
        if (operation.verdicts().containsKey(Operation.Verify.UNTRACKED_CHANGE)) {
            VerdictSelection selection = VerdictSelection.select(operation.verdicts(), verifiers, Set.of());
            VerificationEntry entry = new VerificationEntry(
                    selection.isIndependent(), selection.verdicts(), List.of(), Optional.empty(), operation.note());
            OperationResult<VerificationEntry> result = OperationResult.of(entry, selection.explanation())
                    .withNextStep(
                            selection.isPassed()
                                    ? "Next: report, and end with the Risk line."
                                    : "Next: correct what was found and verify again, or tell the user.");
            return recordVerification(result, selection, version);
        }
        return editor.edit(context, file -> {
            Verification.Verified verified =
                    Verification.apply(operation, EditTarget.of(file, context.date()), verifiers);
            return recordVerification(
                    OperationResult.of(verified.entry(), verified.summary())
                            .withDocument(verified.document())
                            .withTransition(SessionState::continueWork),
                    verified.selection(),
                    version);
        });
    }

    private static OperationResult<VerificationEntry> recordVerification(
            OperationResult<VerificationEntry> result, VerdictSelection selection, SourceVersion version) {
        ChangeState.Verification verification = new ChangeState.Verification(selection.isPassed(), version);
        return result.withTransition(state -> selection.isIndependent()
                        ? state.updateChange(change -> change.recordVerification(verification))
                        : state)
                .withEvent(Event.Type.VERIFIED);
    }
}
