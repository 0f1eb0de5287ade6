package dev.odd.langchain4j;

import dev.langchain4j.agent.tool.SearchBehavior;
import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.agent.tool.ToolSpecification;
import dev.langchain4j.invocation.InvocationContext;
import dev.langchain4j.service.tool.ToolExecutionResult;
import dev.langchain4j.service.tool.ToolExecutor;
import dev.langchain4j.service.tool.ToolProvider;
import dev.langchain4j.service.tool.ToolProviderRequest;
import dev.langchain4j.service.tool.ToolProviderResult;
import dev.odd.framework.AgentTurn;
import dev.odd.session.ToolDefinition;
import java.util.concurrent.CompletableFuture;

/** Offers the {@code odd} tool to each invocation whose turn has it. */
record OddToolProvider(InvocationRegistry invocations) implements ToolProvider {

    @Override
    public ToolProviderResult provideTools(ToolProviderRequest request) {
        AgentTurn turn =
                invocations.get(request.invocationContext().invocationId()).getTurn();
        ToolProviderResult.Builder tools = ToolProviderResult.builder();
        turn.tool().ifPresent(tool -> tools.add(toSpecification(tool), new OddToolExecutor(turn)));
        return tools.build();
    }

    private static ToolSpecification toSpecification(ToolDefinition tool) {
        return ToolSpecification.fromJson("{\"name\":\"" + tool.name() + "\",\"parameters\":" + tool.schema() + "}")
                .toBuilder()
                .description(tool.description())
                .addMetadata(ToolSpecification.METADATA_SEARCH_BEHAVIOR, SearchBehavior.ALWAYS_VISIBLE)
                .build();
    }

    record OddToolExecutor(AgentTurn turn) implements ToolExecutor {

        @Override
        public String execute(ToolExecutionRequest request, Object memoryId) {
            return callTool(request).resultText();
        }

        @Override
        public ToolExecutionResult executeWithContext(ToolExecutionRequest request, InvocationContext context) {
            return callTool(request);
        }

        @Override
        public CompletableFuture<ToolExecutionResult> executeAsync(
                ToolExecutionRequest request, InvocationContext context) {
            return CompletableFuture.completedFuture(callTool(request));
        }

        private ToolExecutionResult callTool(ToolExecutionRequest request) {
            return turn.callOddTool(GatedToolExecutor.getArguments(request), ToolResults.ADAPTER);
        }
    }
}
