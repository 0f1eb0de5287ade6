package dev.odd.internal.tool.operation;

import dev.odd.document.Task;
import dev.odd.evidence.Proof;
import dev.odd.internal.edit.EditTarget;
import dev.odd.internal.edit.TaskCompletion;
import dev.odd.internal.feature.FeatureFile;
import dev.odd.internal.source.CheckoutResolver;
import dev.odd.internal.state.Counters;
import dev.odd.internal.state.FeatureState;
import dev.odd.internal.state.ManualCompletion;
import dev.odd.operation.Operation;
import dev.odd.risk.RiskItem;
import dev.odd.risk.RiskLine;
import dev.odd.spi.Event;
import dev.odd.spi.Workspace;
import dev.odd.text.Redactor;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Finishes a task with observed evidence. */
public final class DoneHandler {

    private final FeatureEditor editor;
    private final ProofFinder proofFinder;
    private final CheckoutResolver checkouts;
    private final Redactor redactor;

    public DoneHandler(FeatureEditor editor, ProofFinder proofFinder, CheckoutResolver checkouts, Redactor redactor) {
        this.editor = editor;
        this.proofFinder = proofFinder;
        this.checkouts = checkouts;
        this.redactor = redactor;
    }

    OperationResult<Task> handle(Operation.Done operation, OperationContext context) {
        TaskCompletion.requireValid(operation);
        OperationResult<Task> result = editor.edit(
                context,
                file -> toResult(
                        TaskCompletion.apply(
                                operation,
                                EditTarget.of(file, context.date()),
                                new SessionObservations(operation, context, file)),
                        file));
        Optional<RiskLine> risk = operation.risk().map(this::redactReasons);
        return risk.map(line -> result.withTransition(state -> state.updateChange(change -> change.addTaskRisk(line))))
                .orElse(result);
    }

    private RiskLine redactReasons(RiskLine line) {
        Map<RiskItem, String> items = new HashMap<>(line.items());
        items.replaceAll((_, reason) -> redactor.redact(reason));
        return new RiskLine(items);
    }

    private static OperationResult<Task> toResult(TaskCompletion.Completed completed, FeatureFile file) {
        Task task = completed.task();
        if (completed.proof().isEmpty()) {
            return task.equals(file.getTask(task.id()))
                    ? OperationResult.of(task, task.id() + " is already done, and nothing changed.")
                    : OperationResult.of(task, task.id() + " was already done; what it lacked is added.")
                            .withDocument(completed.document());
        }
        Proof proof = completed.proof().get();
        return OperationResult.of(
                        task, task.id() + " is done. " + proof.toTaskEvidence().format() + ".")
                .withDocument(completed.document())
                .with(new Effect.SaveClaim(proof.toClaim()))
                .withTransition(state ->
                        state.continueWork().endTask(file.id(), task.id()).updateCounters(Counters::claimRuns))
                .withEvent(Event.Type.TASK_DONE, task.id());
    }

    private final class SessionObservations implements TaskCompletion.Observations {
        private final Operation.Done operation;
        private final OperationContext context;
        private final FeatureFile file;

        SessionObservations(Operation.Done operation, OperationContext context, FeatureFile file) {
            this.operation = operation;
            this.context = context;
            this.file = file;
        }

        @Override
        public boolean isManualCompletion(Task task) {
            return context.state().manualCompletions().contains(new ManualCompletion(file.id(), task.id()));
        }

        @Override
        public boolean hasWriter(Task task) {
            return context.findFeatureState(file.id())
                    .flatMap(feature -> feature.findStartedTask(task.id()))
                    .flatMap(FeatureState.StartedTask::writerScope)
                    .isPresent();
        }

        @Override
        public Optional<String> findCommit(String revision) {
            return checkouts.getWorkspace(file.id().checkout()).commit(revision).map(Workspace.Commit::id);
        }

        @Override
        public Proof findProof(Task task) {
            return proofFinder.findProof(task, operation, context, file);
        }
    }
}
