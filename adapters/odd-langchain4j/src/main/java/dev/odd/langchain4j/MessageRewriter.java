package dev.odd.langchain4j;

import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.data.message.SystemMessage;
import dev.langchain4j.data.message.TextContent;
import dev.langchain4j.data.message.ToolExecutionResultMessage;
import dev.langchain4j.data.message.UserMessage;
import dev.odd.framework.AgentTurn;
import dev.odd.framework.MessageTexts;
import dev.odd.framework.SendBackCall;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Converts between the messages that the framework keeps and those that the provider gets. */
final class MessageRewriter {
    private static final String REPORT_ATTRIBUTE = "odd_report";

    private MessageRewriter() {}

    static AiMessage addSendBack(AiMessage message, SendBackCall call) {
        ToolExecutionRequest request = ToolExecutionRequest.builder()
                .id(call.id())
                .name(call.toolName())
                .arguments(call.arguments())
                .build();
        return message.toBuilder().toolExecutionRequests(List.of(request)).build();
    }

    /** Appends the report, and keeps it in an attribute so that {@link #rewrite} can remove it. */
    static AiMessage addReport(AiMessage message, String suffix) {
        if (suffix.isEmpty()) {
            return message;
        }
        Map<String, Object> attributes = new HashMap<>(message.attributes());
        attributes.put(REPORT_ATTRIBUTE, suffix);
        return message.toBuilder()
                .text(Objects.requireNonNullElse(message.text(), "") + suffix)
                .attributes(attributes)
                .build();
    }

    /** Returns the messages for the provider: with ODD's text, each send-back as a user message, and no empty answer. */
    static List<ChatMessage> rewrite(List<ChatMessage> messages, AgentTurn.PromptAdditions additions) {
        List<ChatMessage> extended = new ArrayList<>(messages);
        addContext(extended, additions.context());
        addInstructions(extended, additions.instructions());
        return extended.stream()
                .flatMap(message -> toProviderMessage(message).stream())
                .toList();
    }

    private static void addContext(List<ChatMessage> messages, String context) {
        UserMessage.findLast(messages)
                .filter(_ -> !context.isEmpty())
                .ifPresent(user -> messages.set(
                        messages.lastIndexOf(user),
                        user.toBuilder()
                                .contents(Contents.appendText(user.contents(), context))
                                .build()));
    }

    private static void addInstructions(List<ChatMessage> messages, String instructions) {
        if (instructions.isEmpty()) {
            return;
        }
        SystemMessage.findFirst(messages)
                .ifPresentOrElse(
                        system -> messages.set(
                                messages.indexOf(system),
                                system.toBuilder()
                                        .text(MessageTexts.joinParagraphs(system.text(), instructions))
                                        .build()),
                        () -> messages.addFirst(SystemMessage.from(instructions)));
    }

    private static Optional<ChatMessage> toProviderMessage(ChatMessage message) {
        return switch (message) {
            case ToolExecutionResultMessage result
            when SendBackCall.isSendBack(result.id()) -> Optional.of(UserMessage.from(result.text()));
            case ToolExecutionResultMessage result
            when Boolean.TRUE.equals(result.isError()) && result.hasSingleText() ->
                Optional.of(result.toBuilder()
                        .contents(List.of(TextContent.from(MessageTexts.markAsError(result.text()))))
                        .build());
            case AiMessage answer -> toProviderAnswer(answer);
            default -> Optional.of(message);
        };
    }

    private static Optional<ChatMessage> toProviderAnswer(AiMessage answer) {
        List<ToolExecutionRequest> calls = answer.toolExecutionRequests().stream()
                .filter(call -> !SendBackCall.isSendBack(call.id()))
                .toList();
        String text = Objects.requireNonNullElse(answer.text(), "");
        Map<String, Object> attributes = new HashMap<>(answer.attributes());
        if (attributes.remove(REPORT_ATTRIBUTE) instanceof String report && text.endsWith(report)) {
            text = text.substring(0, text.length() - report.length());
        }
        if (text.isBlank() && calls.isEmpty() && answer.images().isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(answer.toBuilder()
                .text(text.isBlank() ? null : text)
                .toolExecutionRequests(calls)
                .attributes(attributes)
                .build());
    }
}
