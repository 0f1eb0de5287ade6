package dev.odd.examples.langchain4j;

import dev.langchain4j.memory.chat.MessageWindowChatMemory;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.service.MemoryId;
import dev.langchain4j.service.UserMessage;
import dev.odd.examples.project.Project;
import dev.odd.framework.ToolMapping;
import dev.odd.git.GitOdd;
import dev.odd.langchain4j.OddAiServices;
import java.nio.file.Path;

/** A LangChain4j AI service under ODD. */
public interface CodingAgent {

    /** Runs one turn, and returns the answer with the closing report. */
    String chat(@MemoryId String conversationId, @UserMessage String message);

    /** Returns an agent that works on {@code project}, a directory in a git repository. */
    static CodingAgent create(Path project, ChatModel model) {
        ToolMapping tools = ToolMapping.EMPTY
                .withRead("readFile")
                .withWrite("writeFile", "path")
                .withShell("runCommand", "command");
        return OddAiServices.of(GitOdd.at(project).build(), tools)
                .builder(CodingAgent.class)
                .chatModel(model)
                .chatMemoryProvider(_ -> MessageWindowChatMemory.withMaxMessages(200))
                .tools(new ProjectTools(new Project(project)))
                .build();
    }
}
