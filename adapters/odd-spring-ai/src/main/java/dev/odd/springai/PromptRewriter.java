package dev.odd.springai;

import dev.odd.framework.AgentTurn;
import dev.odd.framework.MessageTexts;
import dev.odd.framework.SendBackCall;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.ai.chat.client.ChatClientRequest;
import org.springframework.ai.chat.messages.AssistantMessage;
import org.springframework.ai.chat.messages.Message;
import org.springframework.ai.chat.messages.ToolResponseMessage;
import org.springframework.ai.chat.messages.UserMessage;
import org.springframework.ai.chat.messages.part.MessagePart;
import org.springframework.ai.chat.messages.part.TextPart;
import org.springframework.ai.chat.messages.part.ToolResultPart;
import org.springframework.ai.chat.prompt.Prompt;

/** Converts the messages that the framework keeps into those that the provider gets. */
final class PromptRewriter {

    private PromptRewriter() {}

    /** Returns the request with ODD's text, each send-back as a user message, errors marked, and no empty answer. */
    static ChatClientRequest rewrite(ChatClientRequest request, ChatTurn chat) {
        AgentTurn.PromptAdditions additions = chat.getTurn().start();
        Prompt prompt = request.prompt();
        if (!additions.instructions().isEmpty()) {
            prompt = prompt.augmentSystemMessage(system -> system.mutate()
                    .text(extendText(system, additions.instructions()))
                    .build());
        }
        if (!additions.context().isEmpty()) {
            prompt = prompt.augmentUserMessage(user ->
                    user.mutate().text(extendText(user, additions.context())).build());
        }
        List<Message> messages = prompt.getInstructions().stream()
                .flatMap(message -> toProviderMessage(message, chat.getErrorTexts()).stream())
                .toList();
        // Advisors that were added twice must apply once.
        Map<String, @Nullable Object> context = new HashMap<>(request.context());
        context.remove(ChatTurn.CONTEXT_KEY);
        return new ChatClientRequest(new Prompt(messages, prompt.getOptions()), context);
    }

    private static String extendText(Message message, String addition) {
        return MessageTexts.joinParagraphs(Objects.requireNonNullElse(message.getText(), ""), addition);
    }

    private static Optional<Message> toProviderMessage(Message message, Set<String> errorTexts) {
        return switch (message) {
            case AssistantMessage answer -> toProviderAnswer(answer);
            case ToolResponseMessage results -> Optional.of(toProviderResults(results, errorTexts));
            default -> Optional.of(message);
        };
    }

    private static Optional<Message> toProviderAnswer(AssistantMessage answer) {
        List<AssistantMessage.ToolCall> calls = answer.getToolCalls().stream()
                .filter(call -> !SendBackCall.isSendBack(call.id()))
                .toList();
        if (calls.isEmpty()
                && answer.getMedia().isEmpty()
                && Objects.requireNonNullElse(answer.getText(), "").isBlank()) {
            return Optional.empty();
        }
        return Optional.of(
                calls.equals(answer.getToolCalls())
                        ? answer
                        : answer.mutate().toolCalls(calls).build());
    }

    private static Message toProviderResults(ToolResponseMessage message, Set<String> errorTexts) {
        for (ToolResponseMessage.ToolResponse response : message.getResponses()) {
            if (SendBackCall.isSendBack(response.id())) {
                return new UserMessage(response.responseData());
            }
        }
        return ToolResponseMessage.builder()
                .parts(message.getParts().stream()
                        .map(part -> markError(part, errorTexts))
                        .toList())
                .metadata(message.getMetadata())
                .build();
    }

    private static MessagePart markError(MessagePart part, Set<String> errorTexts) {
        if (!(part instanceof ToolResultPart result)) {
            return part;
        }
        String text = Objects.requireNonNullElse(result.toToolResponse().responseData(), "");
        if (errorTexts.contains(text)) {
            return new ToolResultPart(
                    result.id(),
                    result.name(),
                    List.of(TextPart.of(MessageTexts.markAsError(text))),
                    true,
                    result.payload(),
                    result.attributes());
        }
        return part;
    }
}
