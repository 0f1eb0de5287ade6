package dev.odd.examples.springai;

import static org.assertj.core.api.Assertions.assertThat;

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
import org.springframework.boot.SpringApplication;
import org.springframework.context.ConfigurableApplicationContext;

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

        try (ConfigurableApplicationContext context = SpringApplication.run(
                CodingAgent.class,
                "--odd.project=" + root,
                "--spring.ai.anthropic.base-url=" + server.getUrl(),
                "--spring.ai.anthropic.api-key=test",
                "--spring.main.banner-mode=off",
                "--logging.level.root=warn")) {
            String answer = context.getBean(CodingAgent.class).chat("conversation-1", "Fix the greeting.");

            assertThat(answer)
                    .startsWith("Risk: none")
                    .contains("`test.sh`: passed")
                    .doesNotContain("Not verified");
        }
    }
}
