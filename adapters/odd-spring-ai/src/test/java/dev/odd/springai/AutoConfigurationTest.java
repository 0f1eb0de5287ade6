package dev.odd.springai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.odd.framework.test.LoopbackModelServer;
import dev.odd.framework.test.TestProject;
import dev.odd.springai.autoconfigure.OddProperties;
import dev.odd.testkit.ScriptedModel;
import dev.odd.testkit.Step;
import dev.odd.testkit.Step.Say;
import dev.odd.testkit.Step.Write;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.ai.chat.client.ChatClient;
import org.springframework.ai.chat.model.ChatModel;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.support.GenericApplicationContext;

class AutoConfigurationTest {
    @AutoClose
    private final LoopbackModelServer server = new LoopbackModelServer();

    @TempDir
    private Path root;

    @EnableAutoConfiguration
    static class Application {}

    @BeforeEach
    void createRepository() {
        TestProject.create(root);
    }

    @Test
    void propertiesMapToolsOfAutoConfiguredClient() {
        Step write = new Write("greeting.txt", "hello");
        ScriptedModel script = new ScriptedModel(write, new Say("Nothing."));
        server.setScript(script);

        try (ConfigurableApplicationContext context = startApplication("odd.tools.write.writeFile=path")) {
            context.getBean(ChatClient.Builder.class)
                    .build()
                    .prompt("What does the greeting say?")
                    .tools(new TestTools(new TestProject(root), UnaryOperator.identity()))
                    .call()
                    .content();
        }

        assertThat(script.answerTo(write)).contains("authorize");
    }

    @Test
    void toolNameKeepsItsUnderscoreAndLetterCase() {
        try (ConfigurableApplicationContext context = startApplication("odd.tools.write.move_File=from,to")) {
            assertThat(context.getBean(OddProperties.class).tools().write())
                    .isEqualTo(Map.of("move_File", List.of("from", "to")));
        }
    }

    @Test
    void disabledConfigurationAddsNoAdvisors() {
        try (ConfigurableApplicationContext context = startApplication("odd.enabled=false")) {
            assertThat(context.getBeansOfType(OddAdvisors.class)).isEmpty();
        }
    }

    @Test
    void unknownPropertyFailsStartup() {
        assertThatThrownBy(() -> startApplication("odd.tools.wirte.writeFile=path"))
                .hasStackTraceContaining("odd.tools.wirte");
    }

    @Test
    void projectOutsideRepositoryFailsStartup(@TempDir Path directory) {
        root = directory;

        assertThatThrownBy(() -> startApplication("odd.enabled=true"))
                .hasStackTraceContaining("not a directory in a git repository");
    }

    private ConfigurableApplicationContext startApplication(String property) {
        return new SpringApplicationBuilder(Application.class)
                .initializers((GenericApplicationContext context) ->
                        context.registerBean(ChatModel.class, () -> Models.createAnthropic(server.getUrl())))
                .properties(
                        "spring.main.banner-mode=off",
                        "spring.ai.model.chat=none",
                        "odd.project=" + root.toString().replace('\\', '/'),
                        property)
                .run();
    }
}
