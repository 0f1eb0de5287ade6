package dev.odd.session;

import dev.odd.change.Checkout;
import dev.odd.change.Snapshot;
import dev.odd.evidence.CommandResult;
import dev.odd.evidence.Invocation;
import dev.odd.evidence.Observation;
import dev.odd.evidence.Outcome;
import dev.odd.evidence.Run;
import dev.odd.evidence.TestReport;
import dev.odd.internal.event.EventPublisher;
import dev.odd.internal.source.SourceTracker;
import dev.odd.internal.state.AttemptRepository;
import dev.odd.internal.state.CallContext;
import dev.odd.internal.state.FeatureState;
import dev.odd.internal.state.PreCallSnapshot;
import dev.odd.internal.state.PreCallSnapshot.Attribution;
import dev.odd.internal.state.SessionRepository;
import dev.odd.internal.state.SessionState;
import dev.odd.spi.Event;
import dev.odd.spi.TestReportSource;
import dev.odd.spi.Workspace.Location;
import dev.odd.text.Language;
import dev.odd.text.internal.Texts;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Turns the result of a command into a {@link Run}, and stores it for the session and for its feature. */
final class RunRecorder {
    private final SessionRepository sessions;
    private final AttemptRepository attempts;
    private final SourceTracker source;
    private final TestReportSource reports;
    private final EventPublisher events;

    /**
     * A run that has no number yet.
     *
     * @param testedSource the source that a check ran on; empty if it is not known
     */
    record ObservedRun(
            Invocation invocation, Observation observation, Checkout checkout, Optional<TestedSource> testedSource) {

        /** Leaves out the data files of a command that only its output has shown to be a test run. */
        PreCallSnapshot refine(PreCallSnapshot preCall) {
            boolean isUnknownRunner = observation.kind() == Run.Kind.TEST
                    && !invocation.kind().isCheck()
                    && !invocation.modifiesBeforeCheck()
                    && !invocation.modifiesAfterCheck();
            return isUnknownRunner && preCall.attribution() == Attribution.ALL
                    ? preCall.withAttribution(Attribution.EXCEPT_BUILD_OUTPUT)
                    : preCall;
        }
    }

    record TestedSource(Snapshot snapshot, String fingerprint) {}

    RunRecorder(
            SessionRepository sessions,
            AttemptRepository attempts,
            SourceTracker source,
            TestReportSource reports,
            EventPublisher events) {
        this.sessions = sessions;
        this.attempts = attempts;
        this.source = source;
        this.reports = reports;
        this.events = events;
    }

    /** Stores the run of a command that continues in the background, and returns a note for the model. */
    Optional<String> recordPendingRun(CallContext context, ToolCallAnalysis call, ToolResult result) {
        return observe(context, sessions.load(context.sessionId()), call, result, Optional.empty(), Map.of())
                .flatMap(run -> store(context, run, false));
    }

    /** Returns empty if {@code call} is not a command. */
    Optional<ObservedRun> observe(
            CallContext context,
            SessionState state,
            ToolCallAnalysis call,
            ToolResult result,
            Optional<PreCallSnapshot> preCall,
            Map<Checkout, Snapshot> currentSnapshots) {
        return call.command().map(command -> {
            Invocation invocation = command.invocation();
            Location directory = command.directory().orElse(new Location(Checkout.OWN, ""));
            List<TestReport> testReports = preCall.filter(_ ->
                            invocation.mayWriteReports() && command.directory().isPresent())
                    .map(before -> reports.findReports(
                            directory.checkout(),
                            directory.path(),
                            before.startTime(),
                            context.settings().testReportPaths()))
                    .orElse(List.of());
            Observation observation = invocation.observe(
                    new CommandResult(
                            result.outcome(),
                            result.exitStatus(),
                            result.output(),
                            result.isOutputComplete(),
                            testReports),
                    directory.path());
            if (command.directory().isEmpty()) {
                return new ObservedRun(
                        invocation,
                        observation.kind() == Run.Kind.INERT
                                ? observation
                                : observation.withKind(Run.Kind.OUTSIDE_REPOSITORY),
                        Checkout.OWN,
                        Optional.empty());
            }
            Optional<TestedSource> testedSource = Optional.ofNullable(currentSnapshots.get(directory.checkout()))
                    .filter(_ -> observation.kind().isCheck() && !invocation.modifiesAroundCheck())
                    .map(after -> selectTestedSnapshot(invocation, state, preCall, directory.checkout(), after))
                    .map(snapshot ->
                            new TestedSource(snapshot, source.computeFingerprint(directory.checkout(), snapshot)));
            return new ObservedRun(invocation, observation, directory.checkout(), testedSource);
        });
    }

    /**
     * Stores the run, and returns a note for the model.
     *
     * @param isWrite whether the session has counted the end of this command as a write
     */
    Optional<String> store(CallContext context, ObservedRun observed, boolean isWrite) {
        SessionState state = sessions.countRun(context.sessionId());
        Optional<String> taskId = context.worker().isPresent()
                ? state.findCaller(context)
                        .flatMap(worker -> worker.assignment().taskId())
                : state.feature().flatMap(FeatureState::findInlineTask);
        boolean writesAfterCheck = isWrite && observed.invocation().modifiesAfterCheck();
        Run run = new Run(
                state.counters().runCount(),
                observed.observation(),
                observed.testedSource().map(TestedSource::fingerprint),
                state.counters().writeCount() - (writesAfterCheck ? 1 : 0),
                new Run.Origin(context.sessionId(), observed.checkout(), context.worker(), taskId));
        sessions.appendRun(run);
        state.findFeatureName().ifPresent(feature -> attempts.appendRuns(feature, List.of(run)));
        if (run.outcome() == Outcome.SUCCEEDED) {
            observed.testedSource().ifPresent(tested -> sessions.saveRunSnapshot(run, tested.snapshot()));
        }
        if (run.kind().isCheck()) {
            events.publish(
                    Event.Type.RUN_RECORDED,
                    context.sessionId(),
                    state.findFeatureName().orElse(""),
                    run.outcome().name(),
                    context.worker(),
                    Optional.of(run.id()));
        }
        return run.kind() == Run.Kind.INERT ? Optional.empty() : Optional.of(formatNote(run));
    }

    /** A check sees the source at its start, unless its own command line edits files first. */
    private static Snapshot selectTestedSnapshot(
            Invocation invocation,
            SessionState state,
            Optional<PreCallSnapshot> preCall,
            Checkout checkout,
            Snapshot after) {
        boolean hasConcurrentWrite = preCall.filter(
                        before -> before.writeCount() != state.counters().writeCount())
                .isPresent();
        boolean checksOwnEdit =
                invocation.modifiesBeforeCheck() && !invocation.modifiesAfterCheck() && !hasConcurrentWrite;
        return preCall.filter(_ -> !checksOwnEdit)
                .map(before -> before.snapshots().get(checkout))
                .orElse(after);
    }

    private static String formatNote(Run run) {
        return "ODD: run " + run.describe() + ": " + run.observation().describe(Language.ENGLISH) + "."
                + run.observation()
                        .problem()
                        .map(problem -> " " + Texts.toSentence(problem))
                        .orElse("");
    }
}
