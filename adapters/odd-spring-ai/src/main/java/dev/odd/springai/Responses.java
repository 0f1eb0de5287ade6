package dev.odd.springai;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.springframework.ai.chat.client.ChatClientResponse;
import org.springframework.ai.chat.messages.AssistantMessage;
import org.springframework.ai.chat.model.ChatResponse;
import org.springframework.ai.chat.model.Generation;

/** Reads and changes the answer of a response, which is its first generation. */
final class Responses {
    private Responses() {}

    static String getText(ChatClientResponse response) {
        return Optional.ofNullable(response.chatResponse())
                .map(ChatResponse::getResult)
                .map(generation -> generation.getOutput().getText())
                .orElse("");
    }

    static ChatClientResponse appendText(ChatClientResponse response, String suffix) {
        return suffix.isEmpty()
                ? response
                : updateAnswer(
                        response,
                        answer -> answer.mutate()
                                .content(getText(response) + suffix)
                                .build());
    }

    /** Applies {@code update} to the answer, or to an empty message if the response has no generation. */
    static ChatClientResponse updateAnswer(ChatClientResponse response, UnaryOperator<AssistantMessage> update) {
        ChatResponse original =
                Objects.requireNonNullElseGet(response.chatResponse(), () -> new ChatResponse(List.of()));
        List<Generation> generations = new ArrayList<>(original.getResults());
        Generation answer =
                generations.isEmpty() ? new Generation(new AssistantMessage("")) : generations.removeFirst();
        generations.addFirst(new Generation(update.apply(answer.getOutput()), answer.getMetadata()));
        return response.mutate()
                .chatResponse(new ChatResponse(generations, original.getMetadata()))
                .build();
    }

    /** Returns a chunk with the metadata of {@code previous}, because applications read the usage from the last chunk. */
    static ChatClientResponse createChunk(ChatClientResponse previous, AssistantMessage message) {
        ChatResponse.Builder chunk = ChatResponse.builder();
        Optional.ofNullable(previous.chatResponse()).ifPresent(chunk::from);
        return previous.mutate()
                .chatResponse(
                        chunk.generations(List.of(new Generation(message))).build())
                .build();
    }
}
