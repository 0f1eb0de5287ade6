package dev.odd.internal.state;

import dev.odd.internal.util.Lists;
import dev.odd.text.Language;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The part of a session's state that nearly every call reads, grouped by lifetime. Its size is bounded. */
public record SessionState(
        TurnState turn,
        Optional<FeatureState> feature,
        Optional<OpenQuestion> question,
        List<ManualCompletion> manualCompletions,
        ChangeState change,
        Activity activity,
        Counters counters,
        DisplayState display) {
    public static final SessionState INITIAL = new SessionState(
            TurnState.INITIAL,
            Optional.empty(),
            Optional.empty(),
            List.of(),
            ChangeState.startAt(1),
            Activity.NONE,
            Counters.INITIAL,
            DisplayState.INITIAL);

    public SessionState {
        manualCompletions = List.copyOf(manualCompletions);
    }

    public Optional<String> findFeatureName() {
        return feature.map(current -> current.id().name());
    }

    /** Returns the state of the session's feature, if that is {@code id} in any checkout. */
    public Optional<FeatureState> findFeature(FeatureId id) {
        return feature.filter(current -> current.id().name().equals(id.name()));
    }

    /** Whether the current turn has worked on the session's feature. */
    public boolean hasWorkedOnFeature() {
        return feature.filter(FeatureState::isWorkedOn).isPresent();
    }

    public boolean hasUnansweredQuestion() {
        return question.filter(open -> !open.hasReply()).isPresent();
    }

    public boolean hasBackgroundWork() {
        return activity.hasBackgroundWork(turn.number());
    }

    /** Returns the running worker that makes the call {@code context}; empty for the main agent. */
    public Optional<Worker> findCaller(CallContext context) {
        return context.worker().flatMap(activity::findRunningWorker);
    }

    /** Returns the access of the calling worker at its launch, or else that of the turn. */
    public WriteAccess getWriteAccess(CallContext context) {
        return findCaller(context).map(worker -> worker.launch().writeAccess()).orElse(turn.writeAccess());
    }

    /** Returns the project's language setting, or else the language of the user's messages. */
    public Language getLanguage(CallContext context) {
        return context.settings().language().orElse(display.language());
    }

    /** Starts a turn. Work on the feature carries over while background work is running. */
    public SessionState startTurn(Optional<String> hostId, WriteAccess access) {
        boolean continuesWork = hasBackgroundWork();
        return updateTurn(current -> current.startNext(hostId, access))
                .updateFeature(current -> current.startNextTurn(continuesWork))
                .updateActivity(
                        current -> current.removeWorkers(worker -> worker.status() == Worker.Status.FOREGROUND));
    }

    /** Ends the turn's gates. A worker keeps the access that it had at its launch. */
    public SessionState closeTurn() {
        boolean wasReadOnly = turn.writeAccess().isReadOnly();
        return updateTurn(
                        current -> current.withWriteAccess(WriteAccess.ALLOWED).withLargeWork(Optional.empty()))
                .updateFeature(current -> current.withWorkedOn(current.isWorkedOn() && !wasReadOnly));
    }

    /** Discards the settled change, and starts the next one at the next run. */
    public SessionState startChange() {
        return updateChange(_ -> ChangeState.startAt(counters.getNextRunNumber()));
    }

    /** Allows writes for the rest of the turn, also to its workers. */
    public SessionState grantWriteAccess() {
        return updateTurn(current -> current.withWriteAccess(WriteAccess.ALLOWED))
                .updateActivity(current -> current.mapWorkers(Worker::grantWriteAccess));
    }

    /** Makes {@code id} the session's feature, and marks it as worked on. */
    public SessionState adoptFeature(FeatureId id, String runner) {
        Optional<FeatureState> existing = findFeature(id);
        FeatureState adopted = new FeatureState(
                id,
                runner,
                true,
                existing.map(FeatureState::pause).orElse(FeatureState.Pause.NONE),
                existing.map(FeatureState::startedTasks).orElse(List.of()));
        return new SessionState(
                turn, Optional.of(adopted), question, manualCompletions, change, activity, counters, display);
    }

    /** Records that work on the feature continues: it has a document, and an earlier pause or question is over. */
    public SessionState continueWork() {
        return updateTurn(current -> current.withLargeWork(Optional.empty()))
                .updateFeature(FeatureState::endEarlierPause)
                .closeAnsweredQuestion();
    }

    /** Records a write by the agent, which reopens a settled change and ends a question that has a reply. */
    public SessionState recordWrite() {
        return updateCounters(Counters::recordWrite)
                .updateChange(current -> current.withSettled(false))
                .closeAnsweredQuestion();
    }

    /** Ends the session's attempt at a task of {@code featureId}, and releases the workers bound to it. */
    public SessionState endTask(FeatureId featureId, String taskId) {
        return updateFeature(current -> current.endTask(taskId))
                .updateActivity(current -> current.mapWorkers(
                        worker -> worker.assignment().taskId().equals(Optional.of(taskId))
                                ? worker.bindTo(Optional.empty())
                                : worker))
                .withManualCompletions(
                        Lists.remove(manualCompletions, new ManualCompletion(featureId, taskId)::equals));
    }

    public SessionState addManualCompletions(List<ManualCompletion> added) {
        return withManualCompletions(Stream.concat(manualCompletions.stream(), added.stream())
                .distinct()
                .toList());
    }

    public SessionState withQuestion(Optional<OpenQuestion> newQuestion) {
        return new SessionState(turn, feature, newQuestion, manualCompletions, change, activity, counters, display);
    }

    public SessionState updateTurn(UnaryOperator<TurnState> update) {
        return new SessionState(
                update.apply(turn), feature, question, manualCompletions, change, activity, counters, display);
    }

    /** Applies {@code update} if the session has a feature. */
    public SessionState updateFeature(UnaryOperator<FeatureState> update) {
        return new SessionState(
                turn, feature.map(update), question, manualCompletions, change, activity, counters, display);
    }

    public SessionState updateChange(UnaryOperator<ChangeState> update) {
        return new SessionState(
                turn, feature, question, manualCompletions, update.apply(change), activity, counters, display);
    }

    public SessionState updateActivity(UnaryOperator<Activity> update) {
        return new SessionState(
                turn, feature, question, manualCompletions, change, update.apply(activity), counters, display);
    }

    public SessionState updateCounters(UnaryOperator<Counters> update) {
        return new SessionState(
                turn, feature, question, manualCompletions, change, activity, update.apply(counters), display);
    }

    public SessionState updateDisplay(UnaryOperator<DisplayState> update) {
        return new SessionState(
                turn, feature, question, manualCompletions, change, activity, counters, update.apply(display));
    }

    private SessionState closeAnsweredQuestion() {
        return withQuestion(question.filter(open -> !open.hasReply()));
    }

    private SessionState withManualCompletions(List<ManualCompletion> completions) {
        return new SessionState(turn, feature, question, completions, change, activity, counters, display);
    }
}
