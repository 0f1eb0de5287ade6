package dev.odd.langchain4j;

import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.internal.CurrentInvocation;
import dev.langchain4j.invocation.InvocationContext;
import dev.langchain4j.model.chat.ChatRequestOptions;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.service.AiServiceContext;
import dev.langchain4j.service.AiServiceStreamingEvent;
import dev.langchain4j.service.TokenStream;
import dev.langchain4j.service.memory.ChatMemoryService;
import dev.langchain4j.service.tool.policy.ToolApprovalResponse;
import dev.odd.framework.AgentTurn;
import dev.odd.framework.AnswerFormat;
import dev.odd.framework.TurnFactory;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.WeakHashMap;

/** Holds the {@link Invocation} of each running call of one service. */
final class InvocationRegistry {
    private static final Set<Class<?>> TEXT_TYPES =
            Set.of(String.class, TokenStream.class, AiMessage.class, ChatResponse.class, AiServiceStreamingEvent.class);

    private final TurnFactory turns;
    private final AiServiceContext service;

    /** Every memory without an id of its own has the same one, so it cannot name a conversation. */
    private final String defaultConversationId = UUID.randomUUID().toString();

    /** The framework holds each key while its invocation runs, so a stream that is never started leaves no entry. */
    private final Map<UUID, Invocation> invocations = Collections.synchronizedMap(new WeakHashMap<>());

    InvocationRegistry(TurnFactory turns, AiServiceContext service) {
        this.turns = turns;
        this.service = service;
    }

    void register(InvocationContext context) {
        boolean isResumed = context.methodArguments().stream().anyMatch(ToolApprovalResponse.class::isInstance);
        Optional<String> userMessage = Optional.ofNullable(context.originalUserMessage())
                .filter(_ -> !isResumed)
                .map(message -> Contents.joinText(message.contents()));
        AnswerFormat format = isText(context.methodReturnType()) ? AnswerFormat.TEXT : AnswerFormat.STRUCTURED;
        AgentTurn turn = turns.createTurn(findConversationId(context), userMessage, format);
        invocations.put(context.invocationId(), new Invocation(turn));
    }

    Optional<Invocation> find(InvocationContext context) {
        return Optional.ofNullable(invocations.get(context.invocationId()));
    }

    /** Returns the invocation that a model call belongs to. */
    Invocation get(ChatRequestOptions options) {
        return get(CurrentInvocation.invocationId(options));
    }

    Invocation get(UUID invocationId) {
        return Objects.requireNonNull(
                invocations.get(invocationId),
                "LangChain4j called a model or a tool outside a service invocation. Use the version that odd-langchain4j declares.");
    }

    private Optional<String> findConversationId(InvocationContext context) {
        if (!ChatMemoryService.DEFAULT.equals(context.chatMemoryId())) {
            return Optional.of(context.chatMemoryId().toString());
        }
        if (!service.hasChatMemory()) {
            return Optional.empty();
        }
        Object memoryId = service.chatMemoryService
                .getOrCreateChatMemory(context.chatMemoryId())
                .id();
        return Optional.of(ChatMemoryService.DEFAULT.equals(memoryId) ? defaultConversationId : memoryId.toString());
    }

    /** Looks through wrappers such as {@code Result}, {@code CompletableFuture} and {@code Flux}. */
    private static boolean isText(Type type) {
        if (type instanceof ParameterizedType wrapper && wrapper.getRawType() instanceof Class<?> rawType) {
            return !Iterable.class.isAssignableFrom(rawType)
                    && wrapper.getActualTypeArguments().length == 1
                    && isText(wrapper.getActualTypeArguments()[0]);
        }
        return TEXT_TYPES.contains(type);
    }
}
