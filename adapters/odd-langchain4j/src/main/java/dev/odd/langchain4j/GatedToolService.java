package dev.odd.langchain4j;

import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.data.message.UserMessage;
import dev.langchain4j.invocation.InvocationContext;
import dev.langchain4j.observability.api.AiServiceListenerRegistrar;
import dev.langchain4j.service.tool.ToolExecutionRound;
import dev.langchain4j.service.tool.ToolExecutor;
import dev.langchain4j.service.tool.ToolService;
import dev.langchain4j.service.tool.ToolServiceContext;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** Registers each invocation, and wraps the executors of each round, so that tools of every origin pass ODD's gate. */
final class GatedToolService extends ToolService {
    private final InvocationRegistry invocations;

    GatedToolService(InvocationRegistry invocations) {
        this.invocations = invocations;
    }

    @Override
    public ToolServiceContext createContext(
            InvocationContext context, UserMessage userMessage, List<ChatMessage> messages) {
        invocations.register(context);
        return super.createContext(context, userMessage, messages);
    }

    @Override
    public ToolExecutionRound startRound(
            ToolServiceContext tools,
            InvocationContext context,
            AiServiceListenerRegistrar listeners,
            CompletableFuture<?> cancellation) {
        Invocation invocation = invocations.get(context.invocationId());
        Map<String, ToolExecutor> executors = new HashMap<>(tools.toolExecutors());
        // The framework's own tool search has an executor but is not among the tools.
        executors.replaceAll((name, executor) ->
                tools.tools().containsKey(name) && !(executor instanceof OddToolProvider.OddToolExecutor)
                        ? new GatedToolExecutor(executor, invocation)
                        : executor);
        return super.startRound(tools.toBuilder().toolExecutors(executors).build(), context, listeners, cancellation);
    }
}
