package dev.odd.langchain4j;

import dev.langchain4j.observability.api.event.AiServiceEvent;
import dev.langchain4j.observability.api.listener.AiServiceCancelledListener;
import dev.langchain4j.observability.api.listener.AiServiceCompletedListener;
import dev.langchain4j.observability.api.listener.AiServiceErrorListener;
import dev.langchain4j.service.AiServiceContext;
import dev.langchain4j.service.AiServices;
import dev.odd.framework.TurnFactory;

/**
 * Collects an application's configuration, then decorates its models and tools. It takes none of the builder's single
 * slots, such as the request transformer, from the application.
 */
final class ServiceBuilder<T> extends AiServices<T> {
    private final InvocationRegistry invocations;
    private boolean isBuilt;

    ServiceBuilder(AiServiceContext context, TurnFactory turns) {
        super(context);
        invocations = new InvocationRegistry(turns, context);
        context.toolService = new GatedToolService(invocations);
    }

    @Override
    public T build() {
        if (isBuilt) {
            throw new IllegalStateException("This builder has built its service. Call OddAiServices.builder again.");
        }
        isBuilt = true;
        if (context.chatModel != null) {
            context.chatModel = new TurnChatModel(context.chatModel, invocations);
        }
        if (context.streamingChatModel != null) {
            context.streamingChatModel = new TurnStreamingChatModel(context.streamingChatModel, invocations);
        }
        toolProvider(new OddToolProvider(invocations));
        registerListeners(
                (AiServiceCompletedListener)
                        event -> invocations.find(event.invocationContext()).ifPresent(Invocation::complete),
                (AiServiceErrorListener) this::interruptTurn,
                (AiServiceCancelledListener) this::interruptTurn);
        return AiServices.<T>builder(context).build();
    }

    private void interruptTurn(AiServiceEvent event) {
        invocations
                .find(event.invocationContext())
                .ifPresent(invocation -> invocation.getTurn().interrupt());
    }
}
