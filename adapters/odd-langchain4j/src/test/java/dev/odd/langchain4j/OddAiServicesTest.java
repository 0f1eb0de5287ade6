package dev.odd.langchain4j;

import static org.assertj.core.api.Assertions.assertThat;

import dev.langchain4j.agent.tool.ReturnBehavior;
import dev.langchain4j.agent.tool.Tool;
import dev.langchain4j.data.message.SystemMessage;
import dev.langchain4j.memory.ChatMemory;
import dev.langchain4j.memory.chat.MessageWindowChatMemory;
import dev.langchain4j.service.AiServices;
import dev.langchain4j.service.Result;
import dev.langchain4j.service.tool.ToolProvider;
import dev.langchain4j.service.tool.ToolProviderRequest;
import dev.langchain4j.service.tool.ToolProviderResult;
import dev.langchain4j.service.tool.ToolService;
import dev.langchain4j.service.tool.policy.ToolApprovalResponse;
import dev.langchain4j.service.tool.policy.ToolCallPolicy;
import dev.odd.framework.test.LoopbackModelServer;
import dev.odd.framework.test.ModelReply;
import dev.odd.framework.test.TestProject;
import dev.odd.git.GitOdd;
import dev.odd.guard.Closing;
import dev.odd.session.Odd;
import dev.odd.testkit.ScriptedModel;
import dev.odd.testkit.Step;
import dev.odd.testkit.Step.Say;
import dev.odd.testkit.Step.Write;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OddAiServicesTest {
    private static final Step FIX = new Write("greeting.txt", "hello");
    private static final Step CLOSE = new Say("Risk: none");

    @AutoClose
    private final LoopbackModelServer server = new LoopbackModelServer();

    private final List<Closing.Close> reports = new CopyOnWriteArrayList<>();

    @TempDir
    private Path root;

    private Odd odd;
    private TestTools tools;

    @BeforeEach
    void createProject() {
        tools = new TestTools(TestProject.create(root), UnaryOperator.identity());
        odd = GitOdd.at(root).build();
    }

    interface Assistant {
        String chat(String message);

        Summary summarize(String message);
    }

    interface SupervisedAssistant {
        Result<String> chat(String message);

        Result<String> resume(ToolApprovalResponse response);
    }

    record Summary(String text) {}

    static class FinishTool {
        @Tool(returnBehavior = ReturnBehavior.IMMEDIATE)
        String finish() {
            return "Finished.";
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void toolOfProviderIsGated(boolean isDynamic) {
        ToolProvider provider = new ToolProvider() {
            @Override
            public ToolProviderResult provideTools(ToolProviderRequest request) {
                return new ToolProviderResult(ToolService.findTools(tools));
            }

            @Override
            public boolean isDynamic() {
                return isDynamic;
            }
        };
        server.setScript(new ScriptedModel(FIX, FIX, new Say("Nothing.")));

        createBuilder(Assistant.class).toolProvider(provider).build().chat("What does the greeting say?");

        assertThat(root.resolve("greeting.txt")).doesNotExist();
    }

    @Test
    void serviceWithoutMemoryLeavesNoSession() {
        server.setScript(new ScriptedModel(FIX, new Say("Fixed."), CLOSE));

        String answer = createBuilder(Assistant.class).tools(tools).build().chat("Fix the greeting.");

        assertThat(answer).contains("Not verified");
        assertThat(odd.sessionIds()).isEmpty();
    }

    @Test
    void memoriesWithDefaultIdAreSeparateConversations() {
        server.setScript(new ScriptedModel(CLOSE, CLOSE, CLOSE));

        for (ChatMemory memory : List.of(
                MessageWindowChatMemory.withMaxMessages(10),
                MessageWindowChatMemory.withMaxMessages(10),
                MessageWindowChatMemory.builder().id("named").maxMessages(10).build())) {
            createBuilder(Assistant.class).chatMemory(memory).build().chat("Hello.");
        }

        assertThat(odd.sessionIds()).hasSize(3).contains("named");
    }

    @Test
    void structuredAnswerIsParsedAndItsReportIsHandled() {
        server.setScript(new ScriptedModel(FIX, new Say("{\"text\": \"Fixed.\"}")));

        Summary summary =
                createReportingBuilder(Assistant.class).tools(tools).build().summarize("Fix the greeting.");

        assertThat(summary).isEqualTo(new Summary("Fixed."));
        assertThat(reports).singleElement().matches(close -> close.report().contains("Risk"));
    }

    @Test
    void immediateResultClosesTurn() {
        server.enqueueReply(ModelReply.of(new ModelReply.Call("writeFile", Map.of("path", "a.txt", "text", "a"))));
        server.enqueueReply(ModelReply.of(new ModelReply.Call("finish", Map.of())));

        createReportingBuilder(SupervisedAssistant.class)
                .chatMemory(MessageWindowChatMemory.withMaxMessages(10))
                .tools(tools, new FinishTool())
                .build()
                .chat("Fix the greeting.");

        assertThat(reports).singleElement().matches(close -> close.report().contains("Not verified"));
    }

    @Test
    void approvalContinuesSuspendedTurn() {
        ScriptedModel script = new ScriptedModel(FIX, new Say("Fixed."), CLOSE);
        server.setScript(script);
        SupervisedAssistant assistant = createReportingBuilder(SupervisedAssistant.class)
                .chatMemory(MessageWindowChatMemory.withMaxMessages(20))
                .tools(tools)
                .toolCallPolicy(ToolCallPolicy.requireApprovalFor("writeFile"))
                .build();

        Result<String> suspended = assistant.chat("Fix the greeting.");
        assertThat(reports).isEmpty();
        assistant.resume(suspended.toolApprovalRequest().approveAll());

        assertThat(script.isFinished()).isTrue();
        assertThat(reports).singleElement().matches(close -> close.report().contains("Not verified"));
    }

    @Test
    void applicationKeepsItsRequestTransformerAndToolCallback() {
        List<String> calls = new CopyOnWriteArrayList<>();
        server.setScript(new ScriptedModel(FIX, CLOSE));

        createBuilder(Assistant.class)
                .tools(tools)
                .chatRequestTransformer(request -> request.toBuilder()
                        .messages(Stream.concat(
                                        Stream.of(SystemMessage.from("Transformed.")), request.messages().stream())
                                .toList())
                        .build())
                .afterToolExecution(execution -> calls.add(execution.request().name()))
                .build()
                .chat("Fix the greeting.");

        assertThat(calls).containsExactly("writeFile");
        assertThat(server.getLastRequest().listItems().getFirst().text()).startsWith("Transformed.");
    }

    private <T> AiServices<T> createBuilder(Class<T> type) {
        return OddAiServices.of(odd, TestProject.MAPPING)
                .builder(type)
                .chatModel(Models.createAnthropic(server.getUrl()));
    }

    private <T> AiServices<T> createReportingBuilder(Class<T> type) {
        return OddAiServices.of(odd, TestProject.MAPPING)
                .withReportHandler((_, close) -> reports.add(close))
                .builder(type)
                .chatModel(Models.createAnthropic(server.getUrl()));
    }
}
