package dev.odd.springai;

import dev.odd.framework.AgentTurn;
import dev.odd.framework.MessageTexts;
import dev.odd.framework.ResultAdapter;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.ai.chat.model.ToolContext;
import org.springframework.ai.tool.ToolCallback;
import org.springframework.ai.tool.definition.ToolDefinition;
import org.springframework.ai.tool.execution.ToolExecutionException;
import org.springframework.ai.tool.metadata.ToolMetadata;

/** The state of one request, which the two advisors share through its context. */
final class ChatTurn implements ResultAdapter<String> {
    static final String CONTEXT_KEY = ChatTurn.class.getName();

    private final AgentTurn turn;

    /** A {@link ToolCallback} gets no call id and returns only text, so an error result is recognized by its text. */
    private final Set<String> errorTexts = ConcurrentHashMap.newKeySet();

    private volatile String reportSuffix = "";

    ChatTurn(AgentTurn turn) {
        this.turn = turn;
    }

    AgentTurn getTurn() {
        return turn;
    }

    Set<String> getErrorTexts() {
        return errorTexts;
    }

    String getReportSuffix() {
        return reportSuffix;
    }

    void setReportSuffix(String reportSuffix) {
        this.reportSuffix = reportSuffix;
    }

    List<ToolCallback> wrapTools(List<ToolCallback> tools) {
        return Stream.<ToolCallback>concat(
                        tools.stream().map(tool -> new GatedTool(tool, this)),
                        turn.tool().stream()
                                .map(tool -> ToolDefinition.builder()
                                        .name(tool.name())
                                        .description(tool.description())
                                        .inputSchema(tool.schema())
                                        .build())
                                .map(definition -> new OddTool(definition, this)))
                .toList();
    }

    @Override
    public String getText(String result) {
        return result;
    }

    @Override
    public boolean isError(String result) {
        return false;
    }

    @Override
    public String createSuccess(String text) {
        return text;
    }

    @Override
    public String createError(String text) {
        errorTexts.add(text);
        return text;
    }

    @Override
    public String appendNote(String result, String note) {
        return MessageTexts.joinParagraphs(result, note);
    }

    private record OddTool(ToolDefinition definition, ChatTurn chat) implements ToolCallback {
        @Override
        public ToolDefinition getToolDefinition() {
            return definition;
        }

        @Override
        public String call(String arguments) {
            return chat.turn.callOddTool(arguments, chat);
        }

        @Override
        public String call(String arguments, @Nullable ToolContext context) {
            return call(arguments);
        }
    }

    /** An exception of {@code delegate} reaches the application's exception processor unchanged. */
    private record GatedTool(ToolCallback delegate, ChatTurn chat) implements ToolCallback {
        @Override
        public ToolDefinition getToolDefinition() {
            return delegate.getToolDefinition();
        }

        @Override
        public ToolMetadata getToolMetadata() {
            return delegate.getToolMetadata();
        }

        @Override
        public String call(String arguments) {
            return call(arguments, null);
        }

        @Override
        public String call(String arguments, @Nullable ToolContext context) {
            try {
                return chat.turn.runTool(
                        getToolDefinition().name(),
                        arguments,
                        () -> Objects.requireNonNullElse(delegate.call(arguments, context), ""),
                        chat);
            } catch (ToolExecutionException e) {
                Optional.ofNullable(e.getMessage()).ifPresent(chat.errorTexts::add);
                throw e;
            }
        }
    }
}
