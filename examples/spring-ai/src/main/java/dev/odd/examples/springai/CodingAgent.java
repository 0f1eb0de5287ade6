package dev.odd.examples.springai;

import dev.odd.examples.project.Project;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.springframework.ai.chat.client.ChatClient;
import org.springframework.ai.chat.client.advisor.api.MemoryAdvisor;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.autoconfigure.SpringBootApplication;

/** A Spring Boot application under ODD. Only its {@code application.properties} and its dependency mention ODD. */
@SpringBootApplication(proxyBeanMethods = false)
public class CodingAgent {
    private final ChatClient client;

    CodingAgent(ChatClient.Builder builder, @Value("${odd.project}") String project) {
        client = builder.defaultTools(new ProjectTools(new Project(Path.of(project))))
                .build();
    }

    /** Runs one turn, and returns the answer with the closing report. */
    public @Nullable String chat(String conversationId, String message) {
        return client.prompt(message)
                .advisors(advisors -> advisors.param(MemoryAdvisor.CONVERSATION_ID, conversationId))
                .call()
                .content();
    }
}
