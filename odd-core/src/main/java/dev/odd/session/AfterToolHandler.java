package dev.odd.session;

import dev.odd.change.Checkout;
import dev.odd.change.Snapshot;
import dev.odd.evidence.Outcome;
import dev.odd.internal.shell.CommandLine;
import dev.odd.internal.source.ChangeTracker;
import dev.odd.internal.state.ActiveCall;
import dev.odd.internal.state.CallContext;
import dev.odd.internal.state.PreCallSnapshot;
import dev.odd.internal.state.SessionRepository;
import dev.odd.internal.state.SessionState;
import dev.odd.text.Redactor;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Records what a tool call did. */
final class AfterToolHandler {
    private final SessionRepository sessions;
    private final ToolCallAnalyzer analyzer;
    private final WorkerTracker workers;
    private final CallTracker calls;
    private final ChangeTracker changes;
    private final RunRecorder runs;
    private final UserMessageHandler messages;
    private final Redactor redactor;

    AfterToolHandler(
            SessionRepository sessions,
            ToolCallAnalyzer analyzer,
            WorkerTracker workers,
            CallTracker calls,
            ChangeTracker changes,
            RunRecorder runs,
            UserMessageHandler messages,
            Redactor redactor) {
        this.sessions = sessions;
        this.analyzer = analyzer;
        this.workers = workers;
        this.calls = calls;
        this.changes = changes;
        this.runs = runs;
        this.messages = messages;
        this.redactor = redactor;
    }

    /** Returns a note for the model. */
    Optional<String> handle(CallContext context, ToolCall call, ToolResult result) {
        if (call instanceof ToolCall.Read) {
            return Optional.empty();
        }
        SessionState state = sessions.load(context.sessionId());
        ToolCallAnalysis analysis = analyzer.analyze(context, state, call);
        switch (call) {
            case ToolCall.Ask(String question)
            when !result.isFailure() && !result.output().isBlank() ->
                messages.recordAnswer(context, question, result.output());
            case ToolCall.Delegate delegate -> workers.recordLaunchResult(context, state, delegate, result);
            case ToolCall.Write _ when result.isFailure() -> changes.discardFailedEdit(context, analysis.editedFiles());
            case ToolCall.Shell shell
            when result.outcome() == Outcome.RUNNING && !analysis.isLongRunning() -> {
                ActiveCall.Job job = new ActiveCall.Job(
                        Optional.of(shell.id()).filter(id -> !id.isEmpty()),
                        redactor.redact(shell.command()),
                        CommandLine.resolve(context.directory(), shell.directory()),
                        analysis.isCheck());
                calls.moveToBackground(context, state, analysis, job);
                return runs.recordPendingRun(context, analysis, result);
            }
            default -> {}
        }
        return recordEnd(context, state, analysis, result);
    }

    /** Records the end of the background command whose call had the id {@code callId}, if there is one. */
    Optional<String> handleJobEnd(CallContext context, String callId, ToolResult result) {
        return sessions.load(context.sessionId())
                .activity()
                .findCall(call -> call.job().filter(job -> job.hasId(callId)).isPresent())
                .flatMap(call -> {
                    ActiveCall.Job job = call.job().orElseThrow();
                    CallContext jobContext =
                            new CallContext(context.sessionId(), call.worker(), "", context.settings());
                    return handle(jobContext, new ToolCall.Shell(job.command(), job.directory(), callId), result);
                });
    }

    private Optional<String> recordEnd(
            CallContext context, SessionState state, ToolCallAnalysis analysis, ToolResult result) {
        Optional<PreCallSnapshot> preCall =
                analysis.needsTracking() ? calls.endCall(context, state, analysis) : Optional.empty();
        Set<Checkout> checkouts = new HashSet<>(analysis.checkouts());
        preCall.ifPresent(before -> checkouts.addAll(before.snapshots().keySet()));
        Map<Checkout, Snapshot> snapshots = calls.takeSnapshots(context, checkouts);
        // The run is observed first, because attribution changes the generated files that fingerprints leave out.
        Optional<RunRecorder.ObservedRun> run = runs.observe(context, state, analysis, result, preCall, snapshots);
        boolean hasChange = preCall.map(
                        before -> run.map(observed -> observed.refine(before)).orElse(before))
                .filter(before -> calls.attributeChanges(context, before, snapshots))
                .isPresent();
        boolean isWrite = hasChange || !analysis.editedFiles().isEmpty();
        if (isWrite) {
            sessions.update(context.sessionId(), SessionState::recordWrite);
        }
        return run.flatMap(observed -> runs.store(context, observed, isWrite));
    }
}
