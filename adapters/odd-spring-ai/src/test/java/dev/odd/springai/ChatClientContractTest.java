package dev.odd.springai;

import dev.odd.framework.test.FrameworkContract;
import dev.odd.framework.test.TestProject;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Nested;
import org.springframework.ai.chat.client.ChatClient;
import org.springframework.ai.chat.client.advisor.MessageChatMemoryAdvisor;
import org.springframework.ai.chat.client.advisor.ToolCallingAdvisor;
import org.springframework.ai.chat.client.advisor.api.Advisor;
import org.springframework.ai.chat.client.advisor.api.MemoryAdvisor;
import org.springframework.ai.chat.memory.MessageWindowChatMemory;
import org.springframework.ai.chat.model.ChatModel;

/** Runs the contract blocking and streaming, with memory outside and inside the tool loop. */
@SuppressWarnings("removal") // The chat memory that most applications have.
class ChatClientContractTest {

    @Nested
    class BlockingWithAnthropic extends Contract {
        BlockingWithAnthropic() {
            super(Models::createAnthropic, false, Advisor.DEFAULT_CHAT_MEMORY_PRECEDENCE_ORDER);
        }
    }

    @Nested
    class StreamingWithAnthropic extends Contract {
        StreamingWithAnthropic() {
            super(Models::createAnthropic, true, Advisor.DEFAULT_CHAT_MEMORY_PRECEDENCE_ORDER);
        }
    }

    @Nested
    class StreamingWithStrictOpenAiAndMemoryInsideLoop extends Contract {
        StreamingWithStrictOpenAiAndMemoryInsideLoop() {
            super(Models::createStrictOpenAi, true, ToolCallingAdvisor.DEFAULT_ORDER + 100);
        }
    }

    abstract static class Contract extends FrameworkContract {
        private final Function<String, ChatModel> modelFactory;
        private final boolean isStreaming;
        private final int memoryOrder;

        Contract(Function<String, ChatModel> modelFactory, boolean isStreaming, int memoryOrder) {
            this.modelFactory = modelFactory;
            this.isStreaming = isStreaming;
            this.memoryOrder = memoryOrder;
        }

        @Override
        protected Application createApplication(Setup setup) {
            OddAdvisors plain = OddAdvisors.of(setup.odd(), TestProject.MAPPING);
            OddAdvisors advisors =
                    setup.reportHandler().map(plain::withReportHandler).orElse(plain);
            ChatModel model = modelFactory.apply(setup.modelUrl());
            ChatClient subagent = ChatClient.builder(model)
                    .defaultAdvisors(advisors.toList())
                    .defaultTools(new TestTools(setup.project(), UnaryOperator.identity()))
                    .build();
            ChatClient client = ChatClient.builder(model)
                    .defaultSystem(SYSTEM_PROMPT)
                    .defaultAdvisors(advisors.toList())
                    .defaultAdvisors(MessageChatMemoryAdvisor.builder(MessageWindowChatMemory.builder()
                                    .maxMessages(100)
                                    .build())
                            .order(memoryOrder)
                            .build())
                    .defaultTools(new TestTools(setup.project(), prompt -> readAnswer(subagent.prompt(prompt))))
                    .build();
            return (id, message) ->
                    readAnswer(client.prompt(message).advisors(spec -> spec.param(MemoryAdvisor.CONVERSATION_ID, id)));
        }

        private String readAnswer(ChatClient.ChatClientRequestSpec request) {
            return isStreaming
                    ? request.stream().content().collect(Collectors.joining()).block()
                    : request.call().content();
        }
    }
}
