package dev.odd.session;

import dev.odd.internal.event.EventPublisher;
import dev.odd.internal.source.ChangeTracker;
import dev.odd.internal.state.CallContext;
import dev.odd.internal.state.SessionRepository;
import dev.odd.internal.state.SessionState;
import dev.odd.internal.state.TurnState;
import dev.odd.phase.Phase;
import dev.odd.spi.Event;
import java.util.Optional;

/** Applies the gates to a tool call, and records what must be known from before it. */
final class BeforeToolHandler {
    private final SessionRepository sessions;
    private final ToolCallAnalyzer analyzer;
    private final ToolCallGate gate;
    private final WorkerTracker workers;
    private final CallTracker calls;
    private final ChangeTracker changes;
    private final EventPublisher events;

    BeforeToolHandler(
            SessionRepository sessions,
            ToolCallAnalyzer analyzer,
            ToolCallGate gate,
            WorkerTracker workers,
            CallTracker calls,
            ChangeTracker changes,
            EventPublisher events) {
        this.sessions = sessions;
        this.analyzer = analyzer;
        this.gate = gate;
        this.workers = workers;
        this.calls = calls;
        this.changes = changes;
        this.events = events;
    }

    Gate handle(CallContext context, ToolCall call) {
        SessionState state = workers.registerCaller(context, sessions.load(context.sessionId()));
        ToolCallAnalysis analysis = analyzer.analyze(context, state, call);
        Optional<String> denial = gate.findDenial(context, state, analysis);
        if (denial.isPresent()) {
            // If this write fails, no later call could store the end of the gate either, so the failure lets the call
            // proceed.
            sessions.update(context.sessionId(), current -> current.updateTurn(TurnState::recordDenial));
            events.publish(
                    Event.Type.WRITE_DENIED,
                    context.sessionId(),
                    state.findFeatureName().orElse(""),
                    "",
                    context.worker(),
                    Optional.empty());
            return new Gate.Deny(denial.get());
        }
        Phase phase = analysis.phase().orElse(state.display().phase());
        boolean isEdit = !analysis.editedFiles().isEmpty();
        if (isEdit || phase != state.display().phase()) {
            sessions.update(
                    context.sessionId(),
                    current -> (isEdit ? current.recordWrite() : current)
                            .updateDisplay(display -> display.withPhase(phase)));
        }
        workers.bindToScope(context, state, analysis.editedFiles());
        if (analysis.needsTracking()) {
            calls.startCall(context, analysis);
        }
        switch (call) {
            case ToolCall.Write _ -> changes.recordEdit(context, analysis.editedFiles());
            case ToolCall.Delegate delegate -> workers.recordLaunchCall(context, delegate);
            default -> {}
        }
        return new Gate.Proceed();
    }
}
