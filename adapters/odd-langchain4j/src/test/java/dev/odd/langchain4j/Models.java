package dev.odd.langchain4j;

import dev.langchain4j.model.anthropic.AnthropicChatModel;
import dev.langchain4j.model.anthropic.AnthropicStreamingChatModel;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.StreamingChatModel;
import dev.langchain4j.model.openai.OpenAiChatModel;
import dev.langchain4j.model.openai.OpenAiStreamingChatModel;

/** The providers' real clients, for a loopback server. */
final class Models {
    private Models() {}

    static ChatModel createAnthropic(String url) {
        return AnthropicChatModel.builder()
                .baseUrl(url + "/v1")
                .apiKey("test")
                .modelName("test")
                .build();
    }

    static StreamingChatModel createStreamingAnthropic(String url) {
        return AnthropicStreamingChatModel.builder()
                .baseUrl(url + "/v1")
                .apiKey("test")
                .modelName("test")
                .build();
    }

    static ChatModel createStrictOpenAi(String url) {
        return OpenAiChatModel.builder()
                .baseUrl(url + "/v1")
                .apiKey("test")
                .modelName("test")
                .strictTools(true)
                .build();
    }

    static StreamingChatModel createStreamingStrictOpenAi(String url) {
        return OpenAiStreamingChatModel.builder()
                .baseUrl(url + "/v1")
                .apiKey("test")
                .modelName("test")
                .strictTools(true)
                .build();
    }
}
