package dev.odd.session;

import dev.odd.document.Refusal;
import dev.odd.intent.Intent;
import dev.odd.intent.IntentJudge;
import dev.odd.internal.event.FailureRecorder;
import dev.odd.internal.state.CallContext;
import dev.odd.internal.state.OpenQuestion;
import dev.odd.internal.state.SessionRepository;
import dev.odd.internal.state.SessionState;
import dev.odd.internal.state.TranscriptEntry.Kind;
import dev.odd.internal.state.WriteAccess;
import dev.odd.internal.tool.ToolDispatcher;
import dev.odd.operation.Operation;
import dev.odd.text.Language;
import dev.odd.text.internal.Texts;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Records the user's messages. A message within a turn can widen its write access, and never narrows it. */
final class UserMessageHandler {
    private static final Set<String> DECLINING_WORDS = Set.of(
            "no",
            "not",
            "nope",
            "don",
            "dont",
            "never",
            "nothing",
            "neither",
            "none",
            "cancel",
            "skip",
            "leave",
            "nada",
            "cancelar");

    private static final Set<String> ACKNOWLEDGING_WORDS =
            Set.of("thanks", "thank", "you", "thx", "many", "interesting", "hmm", "gracias", "muchas", "interesante");

    private final SessionRepository sessions;
    private final IntentJudge judge;
    private final UserMessageLogger logger;
    private final ToolDispatcher dispatcher;
    private final FailureRecorder failures;

    UserMessageHandler(
            SessionRepository sessions,
            IntentJudge judge,
            UserMessageLogger logger,
            ToolDispatcher dispatcher,
            FailureRecorder failures) {
        this.sessions = sessions;
        this.judge = judge;
        this.logger = logger;
        this.dispatcher = dispatcher;
        this.failures = failures;
    }

    /** Returns false if the judge fails. */
    boolean isReadOnly(CallContext context, String message) {
        return failures.callOrElse(context.sessionId(), () -> judge.judge(message) == Intent.READ_ONLY, _ -> false);
    }

    /** Records the message that starts a turn. */
    void recordRequest(CallContext context, String message) {
        recordMessage(context, Kind.MESSAGE, message);
    }

    void recordMidTurnMessage(CallContext context, String message) {
        boolean isReadOnly = isReadOnly(context, message);
        if (!isReadOnly && requestsChange(message)) {
            sessions.update(
                    context.sessionId(),
                    state -> state.turn().writeAccess() == WriteAccess.JUDGED_READ_ONLY
                            ? state.grantWriteAccess()
                            : state);
        }
        recordMessage(context, isReadOnly ? Kind.SIDE_QUESTION : Kind.MID_TURN_MESSAGE, message);
    }

    /** Records a question from the host's question tool, unless {@code ask} has, and then the user's answer. */
    void recordAnswer(CallContext context, String question, String answer) {
        SessionState state = sessions.load(context.sessionId());
        if (!state.hasUnansweredQuestion() && !question.isBlank()) {
            boolean concernsFeature = state.feature()
                    .filter(feature ->
                            feature.isWorkedOn() || !feature.startedTasks().isEmpty())
                    .isPresent();
            if (!concernsFeature
                    || dispatcher.dispatch(context, new Operation.Ask(question), Optional.empty()) instanceof Refusal) {
                sessions.appendTranscript(context.sessionId(), Kind.QUESTION, question);
                sessions.update(
                        context.sessionId(),
                        current -> current.withQuestion(Optional.of(new OpenQuestion(Optional.empty(), false))));
            }
        }
        recordMidTurnMessage(context, answer);
    }

    void recordPlanApproval(CallContext context) {
        sessions.update(context.sessionId(), SessionState::grantWriteAccess);
    }

    private void recordMessage(CallContext context, Kind kind, String message) {
        if (message.isBlank()) {
            return;
        }
        Optional<Language> language = Language.of(message);
        SessionState state = sessions.update(
                context.sessionId(),
                current -> current.withQuestion(current.question().map(OpenQuestion::recordReply))
                        .updateDisplay(
                                display -> language.map(display::withLanguage).orElse(display)));
        if (state.question().isPresent()) {
            sessions.appendReply(context.sessionId(), kind, message);
        } else {
            sessions.appendTranscript(context.sessionId(), kind, message);
        }
        state.question()
                .flatMap(OpenQuestion::entry)
                .ifPresent(entry -> failures.run(
                        context.sessionId(), () -> logger.logMessages(context.sessionId(), state, entry.feature())));
    }

    private static boolean requestsChange(String message) {
        List<String> words = Texts.splitWords(message);
        return !ACKNOWLEDGING_WORDS.containsAll(words) && !DECLINING_WORDS.contains(words.getFirst());
    }
}
