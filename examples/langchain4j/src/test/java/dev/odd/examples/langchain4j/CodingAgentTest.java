package dev.odd.examples.langchain4j;

import static org.assertj.core.api.Assertions.assertThat;

import dev.langchain4j.model.anthropic.AnthropicChatModel;
import dev.langchain4j.model.chat.ChatModel;
import dev.odd.framework.test.LoopbackModelServer;
import dev.odd.framework.test.TestProject;
import dev.odd.testkit.ScriptedModel;
import dev.odd.testkit.Step;
import dev.odd.testkit.Step.Say;
import dev.odd.testkit.Step.Write;
import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CodingAgentTest {
    @AutoClose
    private final LoopbackModelServer server = new LoopbackModelServer();

    @Test
    void answerEndsWithReportOfObservedRun(@TempDir Path root) {
        TestProject.create(root).writeFile("test.sh", "grep -q hello greeting.txt");
        server.setScript(new ScriptedModel(
                new Write("greeting.txt", "hello"),
                new Step.Shell("sh test.sh"),
                new Say("Fixed."),
                new Say("Risk: none")));

        ChatModel model = AnthropicChatModel.builder()
                .baseUrl(server.getUrl())
                .apiKey("test")
                .modelName("test")
                .build();
        String answer = CodingAgent.create(root, model).chat("conversation-1", "Fix the greeting.");

        assertThat(answer)
                .startsWith("Risk: none")
                .contains("`test.sh`: passed")
                .doesNotContain("Not verified");
    }
}
