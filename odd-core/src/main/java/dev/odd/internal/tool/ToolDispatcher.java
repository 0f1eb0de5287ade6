package dev.odd.internal.tool;

import dev.odd.document.Result;
import dev.odd.internal.feature.FeatureLocator;
import dev.odd.internal.feature.RefusalException;
import dev.odd.internal.state.CallContext;
import dev.odd.internal.state.SessionRepository;
import dev.odd.internal.state.SessionState;
import dev.odd.internal.tool.operation.NextStep;
import dev.odd.internal.tool.operation.OperationContext;
import dev.odd.internal.tool.operation.OperationResult;
import dev.odd.internal.tool.operation.OperationRouter;
import dev.odd.operation.Operation;
import dev.odd.operation.Reply;
import java.time.Clock;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Runs a typed operation, and turns its result into a reply. */
public final class ToolDispatcher {
    private final OperationRouter router;
    private final FeatureLocator locator;
    private final SessionRepository sessions;
    private final EffectApplier effects;
    private final Clock clock;

    public ToolDispatcher(
            OperationRouter router,
            FeatureLocator locator,
            SessionRepository sessions,
            EffectApplier effects,
            Clock clock) {
        this.router = router;
        this.locator = locator;
        this.sessions = sessions;
        this.effects = effects;
        this.clock = clock;
    }

    /**
     * Runs {@code operation}. A refusal writes nothing.
     *
     * @param featureName the feature that the caller names; empty for the session's own
     */
    public <T> Result<Reply<T>> dispatch(CallContext call, Operation<T> operation, Optional<String> featureName) {
        try {
            SessionState state = sessions.load(call.sessionId());
            OperationContext context = new OperationContext(
                    call,
                    state,
                    locator.findCheckout(call),
                    locator.findTarget(call, state, featureName),
                    featureName.isPresent(),
                    LocalDate.now(clock));
            OperationResult<T> result = router.handle(operation, context);
            List<String> lines = new ArrayList<>(List.of(result.text()));
            lines.addAll(effects.apply(context, result));
            result.nextStep()
                    .or(() -> result.file().map(file -> NextStep.describe(file.document())))
                    .ifPresent(lines::add);
            return new Result.Accepted<>(new Reply<>(result.value(), String.join("\n", lines)));
        } catch (RefusalException e) {
            return e.toRefusal();
        }
    }
}
