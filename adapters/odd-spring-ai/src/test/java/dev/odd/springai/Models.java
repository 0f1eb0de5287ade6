package dev.odd.springai;

import org.springframework.ai.anthropic.AnthropicChatModel;
import org.springframework.ai.anthropic.AnthropicChatOptions;
import org.springframework.ai.chat.model.ChatModel;
import org.springframework.ai.openai.OpenAiChatModel;
import org.springframework.ai.openai.OpenAiChatOptions;

/** The providers' real clients, for a loopback server. */
final class Models {
    private Models() {}

    static ChatModel createAnthropic(String url) {
        return AnthropicChatModel.builder()
                .options(AnthropicChatOptions.builder()
                        .baseUrl(url)
                        .apiKey("test")
                        .model("test")
                        .maxTokens(100)
                        .build())
                .build();
    }

    static ChatModel createStrictOpenAi(String url) {
        return OpenAiChatModel.builder()
                .options(OpenAiChatOptions.builder()
                        .baseUrl(url + "/v1")
                        .apiKey("test")
                        .model("test")
                        .strict(true)
                        .build())
                .build();
    }
}
