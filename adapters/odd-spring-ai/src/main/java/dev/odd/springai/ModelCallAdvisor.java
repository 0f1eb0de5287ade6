package dev.odd.springai;

import dev.odd.framework.AgentTurn;
import dev.odd.framework.SendBackCall;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.springframework.ai.chat.client.ChatClientMessageAggregator;
import org.springframework.ai.chat.client.ChatClientRequest;
import org.springframework.ai.chat.client.ChatClientResponse;
import org.springframework.ai.chat.client.advisor.api.CallAdvisor;
import org.springframework.ai.chat.client.advisor.api.CallAdvisorChain;
import org.springframework.ai.chat.client.advisor.api.StreamAdvisor;
import org.springframework.ai.chat.client.advisor.api.StreamAdvisorChain;
import org.springframework.ai.chat.messages.AssistantMessage;
import org.springframework.ai.chat.model.ChatResponse;
import org.springframework.core.Ordered;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

/** Applies a turn to each model call of the tool loop: it rewrites the prompt, and decides on each final message. */
record ModelCallAdvisor() implements CallAdvisor, StreamAdvisor {

    @Override
    public String getName() {
        return "ODD Model Call Advisor";
    }

    @Override
    public int getOrder() {
        return Ordered.LOWEST_PRECEDENCE - 1;
    }

    @Override
    public ChatClientResponse adviseCall(ChatClientRequest request, CallAdvisorChain chain) {
        if (!(request.context().get(ChatTurn.CONTEXT_KEY) instanceof ChatTurn chat)) {
            return chain.nextCall(request);
        }
        ChatClientResponse response = chain.nextCall(PromptRewriter.rewrite(request, chat));
        return findSendBack(chat, response)
                .map(decision -> Responses.updateAnswer(
                        response,
                        answer -> answer.mutate()
                                .toolCalls(toToolCalls(decision.call()))
                                .build()))
                .orElse(response);
    }

    @Override
    public Flux<ChatClientResponse> adviseStream(ChatClientRequest request, StreamAdvisorChain chain) {
        if (!(request.context().get(ChatTurn.CONTEXT_KEY) instanceof ChatTurn chat)) {
            return chain.nextStream(request);
        }
        AtomicReference<ChatClientResponse> aggregated = new AtomicReference<>();
        Flux<ChatClientResponse> chunks = Mono.fromCallable(() -> PromptRewriter.rewrite(request, chat))
                .subscribeOn(Schedulers.boundedElastic())
                .flatMapMany(chain::nextStream);
        return new ChatClientMessageAggregator()
                .aggregateChatClientResponse(chunks, aggregated::set)
                .concatWith(Mono.fromCallable(aggregated::get)
                        .publishOn(Schedulers.boundedElastic())
                        .flatMapIterable(response -> createSendBackChunks(chat, response)));
    }

    /** The tool advisor keeps the chunk with the call from the application, and passes on the one with the separator. */
    private static List<ChatClientResponse> createSendBackChunks(ChatTurn chat, ChatClientResponse response) {
        return findSendBack(chat, response).stream()
                .flatMap(decision -> Stream.of(
                        new AssistantMessage(decision.separator()),
                        AssistantMessage.builder()
                                .toolCalls(toToolCalls(decision.call()))
                                .build()))
                .map(message -> Responses.createChunk(response, message))
                .toList();
    }

    private static Optional<AgentTurn.Decision.Continue> findSendBack(ChatTurn chat, ChatClientResponse response) {
        ChatResponse chatResponse = response.chatResponse();
        if (chatResponse != null && chatResponse.hasToolCalls()) {
            return Optional.empty();
        }
        return switch (chat.getTurn().decide(Responses.getText(response))) {
            case AgentTurn.Decision.Continue decision -> Optional.of(decision);
            case AgentTurn.Decision.Finish(String suffix) -> {
                chat.setReportSuffix(suffix);
                yield Optional.empty();
            }
        };
    }

    private static List<AssistantMessage.ToolCall> toToolCalls(SendBackCall call) {
        return List.of(new AssistantMessage.ToolCall(call.id(), "function", call.toolName(), call.arguments()));
    }
}
