package dev.odd.session;

import dev.odd.delegation.Handoff;
import dev.odd.delegation.Reason;
import dev.odd.delegation.VerdictReport;
import dev.odd.evidence.Outcome;
import dev.odd.internal.source.SourceTracker;
import dev.odd.internal.state.Activity;
import dev.odd.internal.state.AttemptRepository;
import dev.odd.internal.state.CallContext;
import dev.odd.internal.state.FeatureState;
import dev.odd.internal.state.SessionRepository;
import dev.odd.internal.state.SessionState;
import dev.odd.internal.state.SourceVersion;
import dev.odd.internal.state.Worker;
import dev.odd.internal.state.WriteAccess;
import dev.odd.spi.Workspace;
import dev.odd.text.internal.Texts;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Tracks workers from their launch to their final message. A host may report a worker through the call that launches it,
 * under the worker's own name, or both. The two reports are joined by the call id or the prompt.
 */
final class WorkerTracker {
    private final SessionRepository sessions;
    private final AttemptRepository attempts;
    private final SourceTracker source;

    WorkerTracker(SessionRepository sessions, AttemptRepository attempts, SourceTracker source) {
        this.sessions = sessions;
        this.attempts = attempts;
        this.source = source;
    }

    /** Records that {@code call} is about to launch a worker. */
    void recordLaunchCall(CallContext context, ToolCall.Delegate call) {
        Worker.Identity identity =
                new Worker.Identity(Optional.empty(), Optional.of(toLaunchCall(call)), hashPrompt(call.prompt()));
        SourceVersion version = source.getCurrentVersion(context);
        putWorker(
                context,
                state ->
                        createWorker(context, state, identity, version).withAssignment(parseAssignment(call.prompt())));
    }

    /** Records that {@code call} has returned: with the worker's final message, or because it runs in the background. */
    void recordLaunchResult(CallContext context, SessionState state, ToolCall.Delegate call, ToolResult result) {
        Predicate<Worker> isLaunchedByCall = worker -> worker.identity().isLaunchedBy(toLaunchCall(call))
                && worker.identity().promptHash().equals(hashPrompt(call.prompt()));
        if (result.isFailure()) {
            sessions.update(
                    context.sessionId(),
                    current -> current.updateActivity(activity -> activity.removeWorkers(isLaunchedByCall)));
            return;
        }
        // Without an id, a call whose start was not reported cannot be told from a worker that took no time.
        if (call.id().isEmpty() && state.activity().findWorker(isLaunchedByCall).isEmpty()) {
            recordLaunchCall(context, call);
        }
        updateWorker(context, activity -> activity.findWorker(isLaunchedByCall), worker -> {
            if (result.outcome() == Outcome.RUNNING) {
                return worker.isRunning() ? worker.withStatus(Worker.Status.BACKGROUND) : worker;
            }
            return worker.finish(parseVerdicts(worker, result.output())).endLaunchCall();
        });
    }

    /** Records the launch of the calling worker. {@code prompt} is empty if the host does not know it. */
    void recordLaunch(CallContext context, String prompt) {
        SessionState state = sessions.load(context.sessionId());
        String name = context.worker().orElseThrow();
        boolean isKnown = state.findCaller(context).isPresent()
                || findUnnamedLaunch(state, name, prompt).isPresent();
        SourceVersion version = isKnown ? SourceVersion.UNKNOWN : source.getCurrentVersion(context);
        sessions.update(context.sessionId(), current -> {
            Optional<Worker> named = current.findCaller(context);
            Optional<Worker> launch = findUnnamedLaunch(current, name, prompt)
                    .filter(_ -> named.filter(
                                    worker -> worker.identity().launchCall().isPresent())
                            .isEmpty())
                    .filter(_ -> named.isEmpty() || !prompt.isBlank());
            Worker.Identity identity = new Worker.Identity(Optional.of(name), Optional.empty(), hashPrompt(prompt));
            Worker worker = launch.map(unnamed -> unnamed.withName(name))
                    .or(() -> named)
                    .orElseGet(() ->
                            createWorker(context, current, identity, version).withStatus(Worker.Status.BACKGROUND));
            Worker.Assignment assignment = Stream.of(
                            parseAssignment(prompt),
                            worker.assignment(),
                            named.orElse(worker).assignment())
                    .filter(candidate -> !candidate.equals(Worker.Assignment.NONE))
                    .findFirst()
                    .orElse(Worker.Assignment.NONE);
            return current.updateActivity(
                    activity -> activity.removeWorkers(other -> launch.isPresent() && named.equals(Optional.of(other)))
                            .putWorker(worker.withAssignment(assignment)));
        });
    }

    /** Returns the state in which the calling worker is known, also if the host has not reported its launch. */
    SessionState registerCaller(CallContext context, SessionState state) {
        if (context.worker().isEmpty() || state.findCaller(context).isPresent()) {
            return state;
        }
        String name = context.worker().get();
        Worker.Identity identity = new Worker.Identity(Optional.of(name), Optional.empty(), Optional.empty());
        return putWorker(
                context,
                current -> current.findCaller(context)
                        .or(() -> findUnnamedLaunch(current, name, "").map(launch -> launch.withName(name)))
                        .orElseGet(() -> createWorker(context, current, identity, SourceVersion.UNKNOWN)));
    }

    void recordFinalMessage(CallContext context, String message) {
        registerCaller(context, sessions.load(context.sessionId()));
        updateWorker(
                context,
                activity -> context.worker().flatMap(activity::findRunningWorker),
                worker -> worker.finish(parseVerdicts(worker, message)));
    }

    /** Binds a calling worker that has no task to the task in whose scope it writes. Its earlier runs follow it. */
    void bindToScope(CallContext context, SessionState state, List<Workspace.Location> files) {
        Optional<Worker> unbound = state.findCaller(context)
                .filter(worker -> worker.assignment().taskId().isEmpty());
        if (unbound.isEmpty() || state.feature().isEmpty()) {
            return;
        }
        FeatureState feature = state.feature().get();
        files.stream()
                .flatMap(file -> feature.findScopeOwner(file.path()).stream())
                .findFirst()
                .ifPresent(taskId -> {
                    updateWorker(
                            context,
                            activity -> context.worker().flatMap(activity::findRunningWorker),
                            worker -> worker.bindTo(Optional.of(taskId)));
                    attempts.appendRuns(
                            feature.id().name(),
                            sessions.loadRuns(context.sessionId()).stream()
                                    .filter(run -> run.number()
                                            >= unbound.get().launch().firstRunNumber())
                                    .filter(run -> run.origin().worker().equals(context.worker())
                                            && run.origin().task().isEmpty())
                                    .map(run -> run.withTask(taskId))
                                    .toList());
                });
    }

    /** Returns the unnamed launch with this call id or prompt, or the only one if the prompt is not known. */
    private static Optional<Worker> findUnnamedLaunch(SessionState state, String name, String prompt) {
        List<Worker> unnamed = state.activity().workers().stream()
                .filter(worker -> worker.isRunning() && worker.identity().name().isEmpty())
                .toList();
        return unnamed.stream()
                .filter(worker -> worker.identity().isLaunchedBy(new Worker.LaunchCall(Optional.of(name)))
                        || (prompt.isBlank()
                                ? unnamed.size() == 1
                                : worker.identity().promptHash().equals(hashPrompt(prompt))))
                .findFirst();
    }

    /** The output of a call that gave no prompt is known to be the worker's final message only if it holds a verdict. */
    private static Optional<VerdictReport> parseVerdicts(Worker worker, String message) {
        boolean isFinalMessage = worker.identity().promptHash().isPresent()
                || worker.identity().name().isPresent();
        return Optional.of(VerdictReport.parse(message))
                .filter(report -> !message.isBlank()
                        && (isFinalMessage || report.findWorst().isPresent()));
    }

    private static Worker.Assignment parseAssignment(String prompt) {
        return Handoff.find(prompt)
                .map(handoff -> new Worker.Assignment(
                        Optional.of(handoff.reason()),
                        Optional.of(handoff.task()).filter(_ -> handoff.reason() == Reason.PARALLEL_WRITERS)))
                .orElse(Worker.Assignment.NONE);
    }

    private static Worker.LaunchCall toLaunchCall(ToolCall.Delegate call) {
        return new Worker.LaunchCall(Optional.of(call.id()).filter(id -> !id.isEmpty()));
    }

    private static Optional<String> hashPrompt(String prompt) {
        return prompt.isBlank() ? Optional.empty() : Optional.of(Long.toHexString(Texts.computeHash(prompt.strip())));
    }

    private static Worker createWorker(
            CallContext context, SessionState state, Worker.Identity identity, SourceVersion version) {
        // A worker that cannot be joined to its launch call inherits the access of the launches that are running.
        boolean hasWritableLaunch = identity.name().isPresent()
                && state.activity()
                        .findWorker(other -> other.isRunning()
                                && other.identity().name().isEmpty()
                                && !other.launch().writeAccess().isReadOnly())
                        .isPresent();
        return new Worker(
                state.activity().getNextNumber(),
                identity,
                Worker.Status.FOREGROUND,
                Worker.Assignment.NONE,
                new Worker.Launch(
                        state.turn().number(),
                        state.counters().getNextRunNumber(),
                        hasWritableLaunch ? WriteAccess.ALLOWED : state.getWriteAccess(context),
                        version),
                Optional.empty());
    }

    private SessionState putWorker(CallContext context, Function<SessionState, Worker> factory) {
        return sessions.update(
                context.sessionId(),
                state -> state.updateActivity(activity -> activity.putWorker(factory.apply(state))));
    }

    private void updateWorker(
            CallContext context, Function<Activity, Optional<Worker>> selector, UnaryOperator<Worker> update) {
        sessions.update(
                context.sessionId(),
                state -> state.updateActivity(activity -> selector.apply(activity)
                        .map(update)
                        .map(activity::putWorker)
                        .orElse(activity)));
    }
}
