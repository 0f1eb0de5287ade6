package dev.odd.langchain4j;

import dev.langchain4j.service.AiServiceContext;
import dev.langchain4j.service.AiServices;
import dev.odd.framework.ReportHandler;
import dev.odd.framework.ToolMapping;
import dev.odd.framework.TurnFactory;
import dev.odd.session.Odd;
import dev.odd.session.Session;
import java.util.function.Function;

/**
 * Builds AI services that run under ODD. Replace {@code AiServices.builder} by {@link #builder}, and configure the rest as
 * before. An instance is immutable and thread-safe.
 *
 * <p>Each call of a service method is one turn, of any return type. Its conversation is the {@code @MemoryId}, or else the
 * id of the chat memory. A memory with the default id is a conversation of its own, and without a memory each call is one.
 *
 * <p>A service of this instance that a tool calls, on the tool's thread, runs as a worker of the tool's conversation.
 */
public final class OddAiServices {
    private final TurnFactory turns;

    private OddAiServices(TurnFactory turns) {
        this.turns = turns;
    }

    /** Returns the adapter for one project. */
    public static OddAiServices of(Odd odd, ToolMapping tools) {
        return of(odd::session, tools);
    }

    /** Returns the adapter for an application that chooses the session, and so the project, by conversation id. */
    public static OddAiServices of(Function<String, Session> sessions, ToolMapping tools) {
        return new OddAiServices(new TurnFactory(sessions, tools));
    }

    /**
     * Returns an adapter that passes each closing report to {@code handler}. By default a report is appended to a text
     * answer, and logged to {@code odd.report} for any other.
     */
    public OddAiServices withReportHandler(ReportHandler handler) {
        return new OddAiServices(turns.withReportHandler(handler));
    }

    /** Returns a builder for one service. */
    public <T> AiServices<T> builder(Class<T> serviceType) {
        return new ServiceBuilder<>(AiServiceContext.create(serviceType), turns);
    }
}
