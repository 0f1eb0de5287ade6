package dev.odd.langchain4j;

import dev.langchain4j.memory.chat.MessageWindowChatMemory;
import dev.langchain4j.model.chat.StreamingChatModel;
import dev.langchain4j.service.MemoryId;
import dev.langchain4j.service.TokenStream;
import dev.langchain4j.service.UserMessage;
import dev.langchain4j.service.tool.ToolExecutionErrorHandler;
import dev.odd.framework.test.FrameworkContract;
import dev.odd.framework.test.ModelRequest;
import dev.odd.framework.test.TestProject;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Flow;
import java.util.function.UnaryOperator;
import mutiny.zero.PublisherHelpers;
import org.junit.jupiter.api.Nested;

/** Runs the contract for each kind of service method. */
class ServiceContractTest {

    interface Assistant {
        String chat(@MemoryId String id, @UserMessage String message);

        CompletableFuture<String> chatAsync(@MemoryId String id, @UserMessage String message);

        TokenStream stream(@MemoryId String id, @UserMessage String message);

        Flow.Publisher<String> publish(@MemoryId String id, @UserMessage String message);
    }

    interface Subagent {
        String run(String prompt);
    }

    @Nested
    class BlockingWithAnthropic extends Contract {
        @Override
        String chat(Assistant assistant, String id, String message) {
            return assistant.chat(id, message);
        }
    }

    @Nested
    class FutureWithAnthropic extends Contract {
        @Override
        String chat(Assistant assistant, String id, String message) {
            return assistant.chatAsync(id, message).join();
        }
    }

    @Nested
    class TokenStreamWithStrictOpenAi extends Contract {
        @Override
        StreamingChatModel createStreamingModel(String url) {
            return Models.createStreamingStrictOpenAi(url);
        }

        @Override
        protected ModelRequest.Kind getErrorResultKind() {
            return ModelRequest.Kind.RESULT;
        }

        @Override
        String chat(Assistant assistant, String id, String message) {
            StringBuilder text = new StringBuilder();
            CompletableFuture<String> result = new CompletableFuture<>();
            assistant.stream(id, message)
                    .onPartialResponse(text::append)
                    .onCompleteResponse(_ -> result.complete(text.toString()))
                    .onError(result::completeExceptionally)
                    .start();
            return result.join();
        }
    }

    @Nested
    class PublisherWithAnthropic extends Contract {
        @Override
        String chat(Assistant assistant, String id, String message) {
            return String.join(
                    "",
                    PublisherHelpers.collectToList(assistant.publish(id, message))
                            .toCompletableFuture()
                            .join());
        }
    }

    abstract static class Contract extends FrameworkContract {
        abstract String chat(Assistant assistant, String id, String message);

        StreamingChatModel createStreamingModel(String url) {
            return Models.createStreamingAnthropic(url);
        }

        @Override
        protected ModelRequest.Kind getErrorResultKind() {
            return ModelRequest.Kind.ERROR_RESULT;
        }

        @Override
        protected Application createApplication(Setup setup) {
            OddAiServices plain = OddAiServices.of(setup.odd(), TestProject.MAPPING);
            OddAiServices services =
                    setup.reportHandler().map(plain::withReportHandler).orElse(plain);
            Subagent subagent = services.builder(Subagent.class)
                    .chatModel(Models.createStrictOpenAi(setup.modelUrl()))
                    .tools(new TestTools(setup.project(), UnaryOperator.identity()))
                    .build();
            Assistant assistant = services.builder(Assistant.class)
                    .chatModel(Models.createAnthropic(setup.modelUrl()))
                    .streamingChatModel(createStreamingModel(setup.modelUrl()))
                    .systemMessage(SYSTEM_PROMPT)
                    .chatMemoryProvider(_ -> MessageWindowChatMemory.withMaxMessages(100))
                    .tools(new TestTools(setup.project(), subagent::run))
                    .toolExecutionErrorHandler(ToolExecutionErrorHandler.sendExceptionMessageToLlm())
                    .executeToolsConcurrently()
                    .build();
            return (id, message) -> chat(assistant, id, message);
        }
    }
}
