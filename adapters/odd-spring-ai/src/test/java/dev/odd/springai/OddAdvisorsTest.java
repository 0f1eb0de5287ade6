package dev.odd.springai;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.framework.test.LoopbackModelServer;
import dev.odd.framework.test.ModelReply;
import dev.odd.framework.test.ModelRequest;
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
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.ai.chat.client.ChatClient;
import org.springframework.ai.chat.client.advisor.ToolCallingAdvisor;
import org.springframework.ai.chat.client.advisor.api.MemoryAdvisor;
import org.springframework.ai.chat.model.ChatResponse;
import org.springframework.ai.model.tool.ToolCallDecisions;
import org.springframework.ai.model.tool.ToolCallingManager;
import org.springframework.ai.support.ToolCallbacks;
import org.springframework.ai.tool.ToolCallbackProvider;
import org.springframework.ai.tool.annotation.Tool;

class OddAdvisorsTest {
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

    record Summary(String text) {}

    static class ConfirmedTools {
        @Tool(description = "Deploys.", requiresConfirmation = true)
        String deploy() {
            return "Deployed.";
        }

        @Tool(description = "Finishes.", returnDirect = true)
        int finish() {
            return 42;
        }
    }

    @Test
    void requestWithoutToolsIsUnchanged() {
        server.setScript(new ScriptedModel(new Say("Hello.")));

        createClient(OddAdvisors.of(odd, TestProject.MAPPING))
                .prompt("Hello.")
                .call()
                .content();

        assertThat(server.getLastRequest().listItems())
                .containsExactly(new ModelRequest.Item(ModelRequest.Kind.USER, "Hello."));
        assertThat(server.getLastRequest().getTools()).isEmpty();
    }

    @Test
    void requestWithoutConversationIdLeavesNoSession() {
        server.setScript(new ScriptedModel(FIX, new Say("Fixed."), CLOSE));

        String answer = createClient(OddAdvisors.of(odd, TestProject.MAPPING))
                .prompt("Fix the greeting.")
                .tools(tools)
                .call()
                .content();

        assertThat(answer).contains("Not verified");
        assertThat(odd.sessionIds()).isEmpty();
    }

    @Test
    void structuredAnswerIsParsedAndItsReportIsHandled() {
        server.setScript(new ScriptedModel(FIX, new Say("{\"text\": \"Fixed.\"}")));

        Summary summary = createClient(createReportingAdvisors())
                .prompt("Fix the greeting.")
                .tools(tools)
                .call()
                .entity(Summary.class);

        assertThat(summary).isEqualTo(new Summary("Fixed."));
        assertThat(reports).singleElement().matches(close -> close.report().contains("Risk"));
    }

    @Test
    void sendBackDoesNotResetToolCallLimit() {
        server.setScript(new ScriptedModel(FIX, new Say("Fixed."), FIX, FIX));
        ToolCallingManager manager =
                ToolCallingManager.builder().maxCallsPerTool(2).build();

        String answer = createClient(OddAdvisors.of(odd, TestProject.MAPPING))
                .prompt("Fix the greeting.")
                .advisors(
                        ToolCallingAdvisor.builder().toolCallingManager(manager).build())
                .tools(tools)
                .call()
                .content();

        assertThat(answer).contains("limit", "Not verified");
    }

    @Test
    void directResultIsUnchanged() {
        server.enqueueReply(ModelReply.of(new ModelReply.Call("writeFile", Map.of("path", "a.txt", "text", "a"))));
        server.enqueueReply(ModelReply.of(new ModelReply.Call("finish", Map.of())));

        String answer = createClient(OddAdvisors.of(odd, TestProject.MAPPING))
                .prompt("Fix the greeting.")
                .tools(tools, new ConfirmedTools())
                .call()
                .content();

        assertThat(answer).isEqualTo("42");
    }

    @Test
    void confirmationKeepsTurnOpenAndWrappedToolsKeepItsGate() {
        server.enqueueReply(ModelReply.of(new ModelReply.Call("deploy", Map.of())));
        OddAdvisors advisors = createReportingAdvisors();

        ChatResponse response = createClient(advisors)
                .prompt("What does the greeting say?")
                .advisors(spec -> spec.param(MemoryAdvisor.CONVERSATION_ID, "id"))
                .tools(tools, new ConfirmedTools())
                .call()
                .chatResponse();
        String result = advisors.wrapTools("id", List.of(ToolCallbacks.from(tools))).stream()
                .filter(tool -> tool.getToolDefinition().name().equals("writeFile"))
                .findFirst()
                .orElseThrow()
                .call("{\"path\": \"greeting.txt\", \"text\": \"hello\"}");

        assertThat(ToolCallDecisions.isAwaitingDecision(response)).isTrue();
        assertThat(reports).isEmpty();
        assertThat(result).contains("authorize");
    }

    @Test
    void toolOfProviderIsGated() {
        server.setScript(new ScriptedModel(FIX, new Say("Nothing.")));

        createClient(createReportingAdvisors())
                .prompt("What does the greeting say?")
                .tools(ToolCallbackProvider.from(ToolCallbacks.from(tools)))
                .call()
                .content();

        assertThat(root.resolve("greeting.txt")).doesNotExist();
    }

    @Test
    void advisorsAddedTwiceApplyOnce() {
        server.setScript(new ScriptedModel(FIX, CLOSE));
        OddAdvisors advisors = createReportingAdvisors();

        createClient(advisors)
                .prompt("Fix the greeting.")
                .advisors(advisors.toList())
                .tools(tools)
                .call()
                .content();

        assertThat(reports).hasSize(1);
        assertThat(server.getLastRequest().listItems().getFirst().text())
                .containsOnlyOnce("Organic Driven Development");
    }

    @Test
    void cancelledStreamLeavesChangePending() {
        server.setScript(new ScriptedModel(FIX, new Say("Fixed."), CLOSE));
        ChatClient client = createClient(createReportingAdvisors());

        client
                .prompt("Fix the greeting.")
                .advisors(spec -> spec.param(MemoryAdvisor.CONVERSATION_ID, "id"))
                .tools(tools)
                .stream()
                .content()
                .blockFirst();

        assertThat(reports).isEmpty();
        assertThat(odd.session("id").startTurn("Continue.")).contains("Risk");
    }

    private OddAdvisors createReportingAdvisors() {
        return OddAdvisors.of(odd, TestProject.MAPPING).withReportHandler((_, close) -> reports.add(close));
    }

    private ChatClient createClient(OddAdvisors advisors) {
        return ChatClient.builder(Models.createAnthropic(server.getUrl()))
                .defaultAdvisors(advisors.toList())
                .build();
    }
}
