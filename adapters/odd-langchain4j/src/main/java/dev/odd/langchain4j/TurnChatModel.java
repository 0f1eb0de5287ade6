package dev.odd.langchain4j;

import dev.langchain4j.model.ModelProvider;
import dev.langchain4j.model.chat.Capability;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.ChatRequestOptions;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.request.ChatRequestParameters;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.odd.framework.Futures;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** Passes each request and response of a blocking or asynchronous model through its {@link Invocation}. */
record TurnChatModel(ChatModel delegate, InvocationRegistry invocations) implements ChatModel {

    @Override
    public ChatResponse chat(ChatRequest request) {
        return call(request, ChatRequestOptions.EMPTY, delegate::chat);
    }

    @Override
    public ChatResponse chat(ChatRequest request, ChatRequestOptions options) {
        return call(request, options, processed -> delegate.chat(processed, options));
    }

    @Override
    public CompletableFuture<ChatResponse> chatAsync(ChatRequest request, ChatRequestOptions options) {
        Invocation invocation = invocations.get(options);
        CompletableFuture<ChatResponse> response = delegate.chatAsync(invocation.processRequest(request), options);
        return Futures.propagateCancellation(
                response.thenApply(value -> invocation.processResponse(value).response()), response);
    }

    @Override
    public ChatRequestParameters defaultRequestParameters() {
        return delegate.defaultRequestParameters();
    }

    @Override
    public ModelProvider provider() {
        return delegate.provider();
    }

    @Override
    public Set<Capability> supportedCapabilities() {
        return delegate.supportedCapabilities();
    }

    private ChatResponse call(
            ChatRequest request, ChatRequestOptions options, Function<ChatRequest, ChatResponse> model) {
        Invocation invocation = invocations.get(options);
        return invocation
                .processResponse(model.apply(invocation.processRequest(request)))
                .response();
    }
}
