package dev.odd.langchain4j;

import dev.langchain4j.model.ModelProvider;
import dev.langchain4j.model.chat.Capability;
import dev.langchain4j.model.chat.ChatRequestOptions;
import dev.langchain4j.model.chat.StreamingChatModel;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.request.ChatRequestParameters;
import dev.langchain4j.model.chat.response.ChatModelStreamingEvent;
import dev.langchain4j.model.chat.response.CompleteResponse;
import dev.langchain4j.model.chat.response.PartialResponse;
import dev.langchain4j.model.chat.response.StreamingChatResponseHandler;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Flow;
import mutiny.zero.ZeroPublisher;
import mutiny.zero.operators.Spread;

/** Passes each request and response of a streaming model through its {@link Invocation}. */
record TurnStreamingChatModel(StreamingChatModel delegate, InvocationRegistry invocations)
        implements StreamingChatModel {

    @Override
    public void chat(ChatRequest request, StreamingChatResponseHandler handler) {
        Invocation invocation = invocations.get(ChatRequestOptions.EMPTY);
        delegate.chat(invocation.processRequest(request), new TurnResponseHandler(handler, invocation));
    }

    @Override
    public void chat(ChatRequest request, ChatRequestOptions options, StreamingChatResponseHandler handler) {
        Invocation invocation = invocations.get(options);
        delegate.chat(invocation.processRequest(request), options, new TurnResponseHandler(handler, invocation));
    }

    @Override
    public Flow.Publisher<ChatModelStreamingEvent> chat(ChatRequest request) {
        Invocation invocation = invocations.get(ChatRequestOptions.EMPTY);
        return new Spread<>(
                delegate.chat(invocation.processRequest(request)),
                event -> ZeroPublisher.fromIterable(processEvent(invocation, event)),
                /* concurrency= */ 1,
                /* prefetch= */ 1);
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

    private static List<ChatModelStreamingEvent> processEvent(Invocation invocation, ChatModelStreamingEvent event) {
        if (!(event instanceof CompleteResponse complete)) {
            return List.of(event);
        }
        Invocation.ProcessedResponse processed = invocation.processResponse(complete.chatResponse());
        CompleteResponse end = new CompleteResponse(processed.response());
        return processed.streamedText().isEmpty()
                ? List.of(end)
                : List.of(new PartialResponse(processed.streamedText()), end);
    }
}
