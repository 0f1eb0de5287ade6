package dev.odd.internal.tool.operation;

import dev.odd.operation.Operation;

/** Passes each operation to the handler for its type. */
public record OperationRouter(
        AuthorizeHandler authorize,
        ClassifyHandler classify,
        AskHandler ask,
        CreateHandler create,
        ReviseHandler revise,
        ReadHandler read,
        StartHandler start,
        DoneHandler done,
        TaskStatusHandler taskStatus,
        LogHandler log,
        PauseHandler pause,
        VerifyHandler verify,
        ResumeHandler resume,
        ResolveHandler resolve) {

    // The compiler cannot infer T from a case label. Each handler returns the type that its operation declares.
    @SuppressWarnings("unchecked")
    public <T> OperationResult<T> handle(Operation<T> operation, OperationContext context) {
        return (OperationResult<T>) handleUntyped(operation, context);
    }

    private OperationResult<?> handleUntyped(Operation<?> operation, OperationContext context) {
        return switch (operation) {
            case Operation.Authorize typed -> authorize.handle(typed, context);
            case Operation.Classify typed -> classify.handle(typed, context);
            case Operation.Ask typed -> ask.handle(typed, context);
            case Operation.Create typed -> create.handle(typed, context);
            case Operation.Revise typed -> revise.handle(typed, context);
            case Operation.Read typed -> read.handle(typed, context);
            case Operation.Start typed -> start.handle(typed, context);
            case Operation.Delegate typed -> start.handle(typed, context);
            case Operation.Done typed -> done.handle(typed, context);
            case Operation.Block typed -> taskStatus.handle(typed, context);
            case Operation.Drop typed -> taskStatus.handle(typed, context);
            case Operation.Reopen typed -> taskStatus.handle(typed, context);
            case Operation.Log typed -> log.handle(typed, context);
            case Operation.Pause typed -> pause.handle(typed, context);
            case Operation.Verify typed -> verify.handle(typed, context);
            case Operation.Resume _ -> resume.handle(context);
            case Operation.Resolve typed -> resolve.handle(typed, context);
        };
    }
}
