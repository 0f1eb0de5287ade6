package dev.odd.langchain4j;

import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.odd.framework.AgentTurn;
import dev.odd.framework.AnswerFormat;
import dev.odd.framework.SendBackCall;
import java.util.Objects;

/** Applies a turn to the model requests and responses of one call of a service method. */
final class Invocation {
    private final AgentTurn turn;
    private volatile boolean hasUnsentToolResult;

    /**
     * A response for the framework.
     *
     * @param streamedText what a stream emits after the model's own text; may be empty
     */
    record ProcessedResponse(ChatResponse response, String streamedText) {}

    Invocation(AgentTurn turn) {
        this.turn = turn;
    }

    AgentTurn getTurn() {
        return turn;
    }

    ChatRequest processRequest(ChatRequest request) {
        hasUnsentToolResult = false;
        return request.toBuilder()
                .messages(MessageRewriter.rewrite(request.messages(), turn.start()))
                .build();
    }

    ProcessedResponse processResponse(ChatResponse response) {
        AiMessage message = response.aiMessage();
        if (message.hasToolExecutionRequests()) {
            return new ProcessedResponse(response, "");
        }
        return switch (turn.decide(Objects.requireNonNullElse(message.text(), ""))) {
            case AgentTurn.Decision.Continue(SendBackCall call, String separator) ->
                new ProcessedResponse(
                        response.toBuilder()
                                .aiMessage(MessageRewriter.addSendBack(message, call))
                                .build(),
                        separator);
            case AgentTurn.Decision.Finish(String suffix) ->
                new ProcessedResponse(
                        response.toBuilder()
                                .aiMessage(MessageRewriter.addReport(message, suffix))
                                .build(),
                        suffix);
        };
    }

    void recordToolCall() {
        hasUnsentToolResult = true;
    }

    /** Closes the turn if a tool's result was returned immediately. A turn that waits for an approval stays open. */
    void complete() {
        if (hasUnsentToolResult) {
            turn.closeWithoutAnswer(AnswerFormat.STRUCTURED);
        }
    }
}
