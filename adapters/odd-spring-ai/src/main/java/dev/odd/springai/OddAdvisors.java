package dev.odd.springai;

import dev.odd.framework.AnswerFormat;
import dev.odd.framework.ReportHandler;
import dev.odd.framework.ToolMapping;
import dev.odd.framework.TurnFactory;
import dev.odd.session.Odd;
import dev.odd.session.Session;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.springframework.ai.chat.client.ChatClient;
import org.springframework.ai.chat.client.ChatClientBuilderCustomizer;
import org.springframework.ai.chat.client.advisor.api.Advisor;
import org.springframework.ai.chat.client.advisor.api.MemoryAdvisor;
import org.springframework.ai.tool.ToolCallback;

/**
 * The advisors that put a {@link ChatClient} under ODD. Spring Boot adds them to every {@code ChatClient.Builder} bean;
 * elsewhere, pass {@link #toList} to {@code defaultAdvisors}. An instance is immutable and thread-safe.
 *
 * <p>Each request that has tools is one turn, and any other passes unchanged. Its conversation is the advisor parameter
 * {@link MemoryAdvisor#CONVERSATION_ID}; without one, each request is a conversation of its own. The application keeps its
 * own tool advisor, limits and memory.
 *
 * <p>A request that a tool makes through these advisors, on the tool's thread, runs as a worker of the tool's conversation.
 */
public final class OddAdvisors implements ChatClientBuilderCustomizer {
    private final TurnFactory turns;

    private OddAdvisors(TurnFactory turns) {
        this.turns = turns;
    }

    /** Returns the advisors for one project. */
    public static OddAdvisors of(Odd odd, ToolMapping tools) {
        return of(odd::session, tools);
    }

    /** Returns the advisors for an application that chooses the session, and so the project, by conversation id. */
    public static OddAdvisors of(Function<String, Session> sessions, ToolMapping tools) {
        return new OddAdvisors(new TurnFactory(sessions, tools));
    }

    /**
     * Returns advisors that pass each closing report to {@code handler}. By default a report is appended to a text answer,
     * and logged to {@code odd.report} for any other.
     */
    public OddAdvisors withReportHandler(ReportHandler handler) {
        return new OddAdvisors(turns.withReportHandler(handler));
    }

    /** Returns the advisors: one that runs outside memory and the tool loop, and one that runs just before the model. */
    public List<Advisor> toList() {
        return List.of(new TurnAdvisor(turns), new ModelCallAdvisor());
    }

    /**
     * Returns {@code tools} behind the gate of a conversation's running turn, with the {@code odd} tool. Give them to a
     * {@code ToolCallingManager} that runs calls outside the client, as after a confirmation.
     */
    public List<ToolCallback> wrapTools(String conversationId, List<ToolCallback> tools) {
        return new ChatTurn(turns.createTurn(Optional.of(conversationId), Optional.empty(), AnswerFormat.TEXT))
                .wrapTools(tools);
    }

    @Override
    public void customize(ChatClient.Builder builder) {
        builder.defaultAdvisors(toList());
    }
}
