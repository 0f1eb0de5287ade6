package dev.odd.framework;

import dev.odd.session.Session;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;

/** Creates the turns of any number of conversations. It is thread-safe, and keeps nothing for a conversation. */
public final class TurnFactory {
    private final Function<String, Session> sessions;
    private final ToolRunner toolRunner;
    private final Optional<ReportHandler> reportHandler;

    /**
     * Creates a factory.
     *
     * @param sessions returns the session for a conversation id
     */
    public TurnFactory(Function<String, Session> sessions, ToolMapping mapping) {
        this(sessions, new ToolRunner(mapping), Optional.empty());
    }

    private TurnFactory(
            Function<String, Session> sessions, ToolRunner toolRunner, Optional<ReportHandler> reportHandler) {
        this.sessions = sessions;
        this.toolRunner = toolRunner;
        this.reportHandler = reportHandler;
    }

    /** Returns a factory whose turns pass their report to {@code handler} instead of appending it to the answer. */
    public TurnFactory withReportHandler(ReportHandler handler) {
        return new TurnFactory(sessions, toolRunner, Optional.of(handler));
    }

    /**
     * Returns a turn that has not started. If a tool of another turn of this factory is running on the current thread, the
     * turn is a worker of that turn's session, and {@code conversationId} is ignored.
     *
     * @param conversationId empty for a conversation of one turn, whose session is deleted when it ends
     * @param userMessage empty to continue a turn that was suspended
     */
    public AgentTurn createTurn(
            Optional<String> conversationId, Optional<String> userMessage, AnswerFormat answerFormat) {
        String uniqueId = UUID.randomUUID().toString();
        Conversation conversation = toolRunner
                .findCallingSession()
                .map(parent -> new Conversation(uniqueId, parent.worker(uniqueId), Conversation.Kind.WORKER))
                .or(() -> conversationId.map(
                        id -> new Conversation(id, sessions.apply(id), Conversation.Kind.PERSISTENT)))
                .orElseGet(() -> new Conversation(uniqueId, sessions.apply(uniqueId), Conversation.Kind.SINGLE_TURN));
        return new AgentTurn(conversation, userMessage, answerFormat, toolRunner, reportHandler);
    }
}
