package dev.odd.internal.tool.operation;

import static dev.odd.internal.feature.RefusalException.requireAccepted;

import dev.odd.delegation.Handoff;
import dev.odd.delegation.Reason;
import dev.odd.delegation.Scope;
import dev.odd.document.FeatureDocument;
import dev.odd.document.RefusalCode;
import dev.odd.document.Task;
import dev.odd.document.TaskStatus;
import dev.odd.internal.feature.FeatureFile;
import dev.odd.internal.feature.RefusalException;
import dev.odd.internal.state.AttemptRepository;
import dev.odd.internal.state.FeatureState.StartedTask;
import dev.odd.operation.Operation;
import dev.odd.spi.Event;
import dev.odd.spi.Workspace;
import java.util.Optional;

/** Starts a task, for the main agent or for a worker. */
public final class StartHandler {

    private final FeatureEditor editor;
    private final AttemptRepository attempts;
    private final Workspace workspace;

    public StartHandler(FeatureEditor editor, AttemptRepository attempts, Workspace workspace) {
        this.editor = editor;
        this.attempts = attempts;
        this.workspace = workspace;
    }

    OperationResult<Task> handle(Operation.Start operation, OperationContext context) {
        return editor.edit(context, file -> {
            Task task = file.getTask(operation.task());
            FeatureDocument started = requireAccepted(file.document().start(task.id()));
            OperationResult<Task> result = OperationResult.of(
                            requireAccepted(started.task(task.id())),
                            task.id() + " is in progress." + describeOtherOwner(file, task, context))
                    .withNextStep(NextStep.describeImplementation(task));
            return recordStart(result, started, new StartedTask(task.id(), Optional.empty()));
        });
    }

    OperationResult<Handoff> handle(Operation.Delegate operation, OperationContext context) {
        return editor.edit(context, file -> {
            Task task = file.getTask(operation.task());
            Handoff handoff =
                    Handoff.of(file.path(), file.document().header(), task, operation.reason(), operation.scope());
            OperationResult<Handoff> result = OperationResult.of(handoff, handoff.write());
            String instruction = "Next: give the worker those lines as they are. When it reports, ";
            if (operation.reason() == Reason.VERIFICATION) {
                return result.withNextStep(instruction + "call verify with its verdicts.");
            }
            FeatureDocument started = requireAccepted(file.document().start(task.id()));
            String notice = describeOtherOwner(file, task, context);
            if (operation.reason() == Reason.MAPPING) {
                return recordStart(
                        result.withNextStep(instruction + "implement " + task.id() + "." + notice),
                        started,
                        new StartedTask(task.id(), Optional.empty()));
            }
            Scope scope = requireDisjoint(toRepositoryScope(operation.scope()), task, file, context);
            return recordStart(
                    result.withNextStep(instruction + "call done with the specs that it `covered`." + notice),
                    started.with(requireAccepted(started.task(task.id())).withRoute(Task.DELEGATED_ROUTE)),
                    new StartedTask(task.id(), Optional.of(scope)));
        });
    }

    private static <T> OperationResult<T> recordStart(
            OperationResult<T> result, FeatureDocument document, StartedTask task) {
        return result.withDocument(document)
                .withTransition(state -> state.continueWork().updateFeature(feature -> feature.startTask(task)))
                .with(new Effect.SaveOwner(task.id()))
                .withEvent(Event.Type.TASK_STARTED, task.id());
    }

    /** Returns a sentence with a leading space if another session has this task in progress, or else an empty string. */
    private String describeOtherOwner(FeatureFile file, Task task, OperationContext context) {
        boolean hasOtherOwner = task.status() == TaskStatus.IN_PROGRESS
                && attempts.findOwner(file.id().name(), task.id())
                        .filter(owner -> !owner.equals(context.sessionId()))
                        .isPresent();
        return hasOtherOwner
                ? " Another session started " + task.id() + " earlier; if that one is still running, tell the user."
                : "";
    }

    /** Scopes are given relative to the project, and writes are located relative to the repository. */
    private Scope toRepositoryScope(Scope scope) {
        if (scope.paths().isEmpty()) {
            throw new RefusalException(
                    RefusalCode.BAD_ARGUMENTS,
                    "A writer needs a `scope`: the files and directories that it may change.");
        }
        return new Scope(scope.paths().stream()
                .map(path -> workspace
                        .findLocation(path)
                        .or(() -> workspace.findLocation("/" + path))
                        .map(Workspace.Location::path)
                        .orElse(path))
                .toList());
    }

    private static Scope requireDisjoint(Scope scope, Task task, FeatureFile file, OperationContext context) {
        for (Task other : file.document().tasks()) {
            Optional<String> sharedPath = context.findFeatureState(file.id())
                    .filter(_ -> other.status() == TaskStatus.IN_PROGRESS
                            && !other.id().equals(task.id()))
                    .flatMap(feature -> feature.findStartedTask(other.id()))
                    .flatMap(StartedTask::writerScope)
                    .flatMap(scope::overlap);
            if (sharedPath.isPresent()) {
                throw new RefusalException(
                        RefusalCode.SCOPE_OVERLAP,
                        sharedPath.get() + " overlaps the scope of the worker for " + other.id()
                                + ". Narrow the scope, or finish " + other.id() + " first.");
            }
        }
        return scope;
    }
}
