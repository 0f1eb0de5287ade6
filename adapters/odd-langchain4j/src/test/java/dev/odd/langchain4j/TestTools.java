package dev.odd.langchain4j;

import dev.langchain4j.agent.tool.Tool;
import dev.odd.framework.test.TestProject;
import java.util.function.UnaryOperator;

/** The application's own tools. */
public record TestTools(TestProject project, UnaryOperator<String> subagent) {

    @Tool("Reads a file.")
    public String readFile(String path) {
        return project.readFile(path);
    }

    @Tool("Writes a file.")
    public String writeFile(String path, String text) {
        return project.writeFile(path, text);
    }

    @Tool("Runs a command.")
    public String runCommand(String command) {
        return project.runCommand(command);
    }

    @Tool("Runs a subagent.")
    public String runSubagent(String prompt) {
        return subagent.apply(prompt);
    }
}
