package dev.odd.langchain4j;

import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.model.chat.response.CompleteToolCall;
import dev.langchain4j.model.chat.response.PartialResponse;
import dev.langchain4j.model.chat.response.PartialResponseContext;
import dev.langchain4j.model.chat.response.PartialThinking;
import dev.langchain4j.model.chat.response.PartialThinkingContext;
import dev.langchain4j.model.chat.response.PartialToolCall;
import dev.langchain4j.model.chat.response.PartialToolCallContext;
import dev.langchain4j.model.chat.response.StreamingChatResponseHandler;

/** Forwards a streamed response, and passes its end through an {@link Invocation}. */
record TurnResponseHandler(StreamingChatResponseHandler delegate, Invocation invocation)
        implements StreamingChatResponseHandler {

    @Override
    public void onCompleteResponse(ChatResponse response) {
        Invocation.ProcessedResponse processed = invocation.processResponse(response);
        if (!processed.streamedText().isEmpty()) {
            delegate.onPartialResponse(processed.streamedText());
        }
        delegate.onCompleteResponse(processed.response());
    }

    @Override
    public void onPartialResponse(String text) {
        delegate.onPartialResponse(text);
    }

    @Override
    public void onPartialResponse(PartialResponse response, PartialResponseContext context) {
        delegate.onPartialResponse(response, context);
    }

    @Override
    public void onPartialThinking(PartialThinking thinking) {
        delegate.onPartialThinking(thinking);
    }

    @Override
    public void onPartialThinking(PartialThinking thinking, PartialThinkingContext context) {
        delegate.onPartialThinking(thinking, context);
    }

    @Override
    public void onPartialToolCall(PartialToolCall call) {
        delegate.onPartialToolCall(call);
    }

    @Override
    public void onPartialToolCall(PartialToolCall call, PartialToolCallContext context) {
        delegate.onPartialToolCall(call, context);
    }

    @Override
    public void onCompleteToolCall(CompleteToolCall call) {
        delegate.onCompleteToolCall(call);
    }

    @Override
    public void onUnmappedRawEvent(Object event) {
        delegate.onUnmappedRawEvent(event);
    }

    @Override
    public void onError(Throwable error) {
        delegate.onError(error);
    }
}
