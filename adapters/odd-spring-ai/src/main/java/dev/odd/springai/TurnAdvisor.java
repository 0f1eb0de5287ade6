package dev.odd.springai;

import dev.odd.framework.AnswerFormat;
import dev.odd.framework.TurnFactory;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.ai.chat.client.ChatClientAttributes;
import org.springframework.ai.chat.client.ChatClientRequest;
import org.springframework.ai.chat.client.ChatClientResponse;
import org.springframework.ai.chat.client.advisor.api.Advisor;
import org.springframework.ai.chat.client.advisor.api.CallAdvisor;
import org.springframework.ai.chat.client.advisor.api.CallAdvisorChain;
import org.springframework.ai.chat.client.advisor.api.MemoryAdvisor;
import org.springframework.ai.chat.client.advisor.api.StreamAdvisor;
import org.springframework.ai.chat.client.advisor.api.StreamAdvisorChain;
import org.springframework.ai.chat.client.advisor.api.ToolAdvisor;
import org.springframework.ai.chat.messages.AssistantMessage;
import org.springframework.ai.chat.messages.Message;
import org.springframework.ai.chat.messages.UserMessage;
import org.springframework.ai.chat.model.ChatResponse;
import org.springframework.ai.chat.prompt.Prompt;
import org.springframework.ai.model.tool.ToolCallDecisions;
import org.springframework.ai.model.tool.ToolCallingChatOptions;
import org.springframework.ai.model.tool.ToolExecutionResult;
import org.springframework.ai.tool.ToolCallback;
import org.springframework.core.Ordered;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

/** Starts and ends a turn. It precedes memory and retrieval, so it reads the user's own words, and no report is stored. */
record TurnAdvisor(TurnFactory turns) implements CallAdvisor, StreamAdvisor {

    @Override
    public String getName() {
        return "ODD Turn Advisor";
    }

    @Override
    public int getOrder() {
        return Ordered.HIGHEST_PRECEDENCE + 100;
    }

    @Override
    public ChatClientResponse adviseCall(ChatClientRequest request, CallAdvisorChain chain) {
        if (!appliesTo(request, chain.getCallAdvisors())) {
            return chain.nextCall(request);
        }
        ChatTurn chat = createTurn(request);
        ChatClientResponse response;
        try {
            response = chain.nextCall(addTools(request, chat));
        } catch (RuntimeException e) {
            chat.getTurn().interrupt();
            throw e;
        }
        return Responses.appendText(response, finishTurn(chat, response.chatResponse()));
    }

    @Override
    public Flux<ChatClientResponse> adviseStream(ChatClientRequest request, StreamAdvisorChain chain) {
        if (!appliesTo(request, chain.getStreamAdvisors())) {
            return chain.nextStream(request);
        }
        ChatTurn chat = createTurn(request);
        AtomicReference<ChatClientResponse> lastChunk =
                new AtomicReference<>(ChatClientResponse.builder().build());
        Mono<ChatClientResponse> report = Mono.fromCallable(() -> Objects.requireNonNull(lastChunk.get()))
                .publishOn(Schedulers.boundedElastic())
                .mapNotNull(last -> {
                    String suffix = finishTurn(chat, last.chatResponse());
                    return suffix.isEmpty() ? null : Responses.createChunk(last, new AssistantMessage(suffix));
                });
        return chain.nextStream(addTools(request, chat))
                .doOnNext(lastChunk::set)
                .concatWith(report)
                .onErrorResume(error -> interruptTurn(chat).then(Mono.error(error)))
                .doOnCancel(() -> interruptTurn(chat).subscribe());
    }

    /** Without a tool advisor the application runs the calls itself, and could not run those of the {@code odd} tool. */
    private static boolean appliesTo(ChatClientRequest request, List<? extends Advisor> advisors) {
        return !request.context().containsKey(ChatTurn.CONTEXT_KEY)
                && !getTools(request).isEmpty()
                && advisors.stream().anyMatch(ToolAdvisor.class::isInstance);
    }

    private ChatTurn createTurn(ChatClientRequest request) {
        List<Message> messages = request.prompt().getInstructions();
        Optional<String> userMessage = !messages.isEmpty() && messages.getLast() instanceof UserMessage user
                ? Optional.of(Objects.requireNonNullElse(user.getText(), ""))
                : Optional.empty();
        boolean isStructured = Stream.of(
                        ChatClientAttributes.OUTPUT_FORMAT, ChatClientAttributes.STRUCTURED_OUTPUT_SCHEMA)
                .anyMatch(attribute -> request.context().containsKey(attribute.getKey()));
        return new ChatTurn(turns.createTurn(
                Optional.ofNullable(request.context().get(MemoryAdvisor.CONVERSATION_ID))
                        .map(Object::toString),
                userMessage,
                isStructured ? AnswerFormat.STRUCTURED : AnswerFormat.TEXT));
    }

    private static ChatClientRequest addTools(ChatClientRequest request, ChatTurn chat) {
        ToolCallingChatOptions options =
                (ToolCallingChatOptions) Objects.requireNonNull(request.prompt().getOptions());
        return request.mutate()
                .prompt(new Prompt(
                        request.prompt().getInstructions(),
                        options.mutate()
                                .toolCallbacks(chat.wrapTools(getTools(request)))
                                .build()))
                .context(ChatTurn.CONTEXT_KEY, chat)
                .build();
    }

    private static List<ToolCallback> getTools(ChatClientRequest request) {
        return request.prompt().getOptions() instanceof ToolCallingChatOptions options
                ? Objects.requireNonNullElse(options.getToolCallbacks(), List.of())
                : List.of();
    }

    /** Returns the text to append. The loop may have ended at a limit or a direct result, or paused for a confirmation. */
    private static String finishTurn(ChatTurn chat, @Nullable ChatResponse response) {
        if (ToolCallDecisions.isAwaitingDecision(response)) {
            return "";
        }
        boolean isDirectResult = response != null
                && response.getResults().stream()
                        .anyMatch(result -> ToolExecutionResult.FINISH_REASON.equals(
                                result.getMetadata().getFinishReason()));
        return chat.getReportSuffix()
                + chat.getTurn().closeWithoutAnswer(isDirectResult ? AnswerFormat.STRUCTURED : AnswerFormat.TEXT);
    }

    private static Mono<Object> interruptTurn(ChatTurn chat) {
        return Mono.fromRunnable(chat.getTurn()::interrupt).subscribeOn(Schedulers.boundedElastic());
    }
}
