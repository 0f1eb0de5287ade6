package dev.odd.langchain4j;

import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.invocation.InvocationContext;
import dev.langchain4j.service.tool.ToolExecutionResult;
import dev.langchain4j.service.tool.ToolExecutor;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;

/** Runs one of the application's tools under a turn. Its exceptions reach the application's error handlers unchanged. */
record GatedToolExecutor(ToolExecutor delegate, Invocation invocation) implements ToolExecutor {

    @Override
    public String execute(ToolExecutionRequest request, Object memoryId) {
        return executeWithContext(
                        request,
                        InvocationContext.builder().chatMemoryId(memoryId).build())
                .resultText();
    }

    @Override
    public ToolExecutionResult executeWithContext(ToolExecutionRequest request, InvocationContext context) {
        invocation.recordToolCall();
        return invocation
                .getTurn()
                .runTool(
                        request.name(),
                        getArguments(request),
                        () -> delegate.executeWithContext(request, context),
                        ToolResults.ADAPTER);
    }

    @Override
    public CompletableFuture<ToolExecutionResult> executeAsync(
            ToolExecutionRequest request, InvocationContext context) {
        invocation.recordToolCall();
        return invocation
                .getTurn()
                .runToolAsync(
                        request.name(),
                        getArguments(request),
                        () -> delegate.executeAsync(request, context),
                        ToolResults.ADAPTER);
    }

    static String getArguments(ToolExecutionRequest request) {
        return Objects.requireNonNullElse(request.arguments(), "");
    }
}
