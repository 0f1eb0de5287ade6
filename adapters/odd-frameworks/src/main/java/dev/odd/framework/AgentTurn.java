package dev.odd.framework;

import static dev.odd.framework.MessageTexts.PARAGRAPH_SEPARATOR;

import dev.odd.guard.Closing;
import dev.odd.session.Session;
import dev.odd.session.ToolDefinition;
import dev.odd.session.ToolReply;
import dev.odd.session.TurnEnd;
import dev.odd.spi.PortException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** One turn of a conversation, for an adapter to drive from a framework's tool loop. Tools may run concurrently. */
public final class AgentTurn {

    private final Conversation conversation;
    private final Session session;
    private final Optional<String> userMessage;
    private final AnswerFormat answerFormat;
    private final ToolRunner toolRunner;
    private final Optional<ReportHandler> reportHandler;
    private final Optional<ToolDefinition> tool;
    private @Nullable PromptAdditions promptAdditions;
    private boolean isEnded;

    /**
     * The text that ODD adds to each request of a turn. Neither part belongs in the framework's memory.
     *
     * @param instructions for the system message; may be empty
     * @param context for the user's message; often empty
     */
    public record PromptAdditions(String instructions, String context) {}

    /** What follows a model's message that calls no tool. */
    public sealed interface Decision {
        /**
         * The loop continues.
         *
         * @param call to add to the model's message
         * @param separator to stream before the model's next message; may be empty
         */
        record Continue(SendBackCall call, String separator) implements Decision {}

        /**
         * The turn has closed.
         *
         * @param suffix to append to the answer: the report with a separator, or an empty string
         */
        record Finish(String suffix) implements Decision {}
    }

    AgentTurn(
            Conversation conversation,
            Optional<String> userMessage,
            AnswerFormat answerFormat,
            ToolRunner toolRunner,
            Optional<ReportHandler> reportHandler) {
        this.conversation = conversation;
        this.session = conversation.session();
        this.userMessage = userMessage;
        this.answerFormat = answerFormat;
        this.toolRunner = toolRunner;
        this.reportHandler = reportHandler;
        this.tool = session.tool().map(ToolDefinition::withStrictSchema);
    }

    /** Returns the {@code odd} tool. Empty while ODD is off, and for a worker. */
    public Optional<ToolDefinition> tool() {
        return tool;
    }

    /** Starts the turn unless it has started, and returns the text to add to a request. */
    public synchronized PromptAdditions start() {
        if (promptAdditions == null) {
            promptAdditions = new PromptAdditions(
                    session.instructions(), userMessage.map(session::startTurn).orElse(""));
        }
        return promptAdditions;
    }

    /** Runs a call of the {@code odd} tool. A refusal is an error result. */
    public <T> T callOddTool(String jsonArguments, ResultAdapter<T> adapter) {
        Map<String, ?> arguments;
        try {
            arguments = ToolJson.parseArguments(jsonArguments);
        } catch (IllegalArgumentException e) {
            return adapter.createError(String.valueOf(e.getMessage()));
        }
        return SendBackCall.findMessage(arguments).map(adapter::createSuccess).orElseGet(() -> {
            ToolReply reply = session.callTool(arguments);
            return reply.ok() ? adapter.createSuccess(reply.text()) : adapter.createError(reply.text());
        });
    }

    /** Runs one of the application's tools unless it is denied. An exception from it is recorded, and propagates. */
    public <T> T runTool(String toolName, String jsonArguments, Supplier<T> action, ResultAdapter<T> adapter) {
        return Futures.joinUnwrapped(
                runToolAsync(toolName, jsonArguments, () -> CompletableFuture.completedFuture(action.get()), adapter));
    }

    /** Like {@link #runTool}, for an asynchronous tool. */
    public <T> CompletableFuture<T> runToolAsync(
            String toolName, String jsonArguments, Supplier<CompletableFuture<T>> action, ResultAdapter<T> adapter) {
        return toolRunner.runTool(session, toolName, jsonArguments, action, adapter);
    }

    /** Decides whether the turn closes with {@code answer}, the model's final message. */
    public synchronized Decision decide(String answer) {
        Closing closing =
                answerFormat == AnswerFormat.TEXT && tool.isPresent() ? session.endTurn(answer) : forceClose(answer);
        return switch (closing) {
            case Closing.SendBack sendBack ->
                new Decision.Continue(
                        SendBackCall.create(tool.orElseThrow().name(), sendBack.message()),
                        answer.isBlank() ? "" : PARAGRAPH_SEPARATOR);
            case Closing.Close close ->
                new Decision.Finish(deliverReport(close, answerFormat)
                        .map(report -> answer.isEmpty() ? report : PARAGRAPH_SEPARATOR + report)
                        .orElse(""));
        };
    }

    /**
     * Closes a turn that the framework has ended without a final message, as at a limit. It does nothing to a turn that
     * has ended.
     *
     * @param resultFormat the format of what the framework returns in place of the answer
     * @return the text to append, or an empty string
     */
    public synchronized String closeWithoutAnswer(AnswerFormat resultFormat) {
        if (isEnded) {
            return "";
        }
        return deliverReport(forceClose(""), answerFormat == AnswerFormat.TEXT ? resultFormat : answerFormat)
                .map(report -> PARAGRAPH_SEPARATOR + report)
                .orElse("");
    }

    /** Ends a turn that failed or was cancelled. Its change stays pending. It does nothing to one that is not running. */
    public synchronized void interrupt() {
        if (promptAdditions == null || isEnded) {
            return;
        }
        // File channels close themselves on an interrupted thread.
        boolean isInterrupted = Thread.interrupted();
        try {
            session.endTurn(new TurnEnd("", true, List.of()));
            recordEnd();
        } finally {
            if (isInterrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    /** Send-backs are limited, and the report after the last one lists what is outstanding. */
    private Closing.Close forceClose(String answer) {
        while (true) {
            if (session.endTurn(answer) instanceof Closing.Close close) {
                return close;
            }
        }
    }

    /** Passes the report to the handler or the logger, or returns it if it is to be appended to the answer. */
    private Optional<String> deliverReport(Closing.Close close, AnswerFormat format) {
        recordEnd();
        if (conversation.kind() == Conversation.Kind.WORKER) {
            return Optional.empty();
        }
        if (reportHandler.isPresent()) {
            reportHandler.get().handleReport(conversation.id(), close);
            return Optional.empty();
        }
        Optional<String> report = Optional.of(close.report()).filter(text -> !text.isEmpty());
        if (format == AnswerFormat.TEXT) {
            return report;
        }
        report.ifPresent(text -> LoggerFactory.getLogger("odd.report").info("{}", text));
        return Optional.empty();
    }

    private void recordEnd() {
        isEnded = true;
        if (conversation.kind() == Conversation.Kind.SINGLE_TURN) {
            try {
                session.delete();
            } catch (PortException | UnsupportedOperationException e) {
                LoggerFactory.getLogger("odd").warn("The session {} was not deleted", conversation.id(), e);
            }
        }
    }
}
