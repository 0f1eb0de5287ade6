package dev.odd.springai;

import dev.odd.framework.test.TestProject;
import java.util.function.UnaryOperator;
import org.springframework.ai.tool.annotation.Tool;

/** The application's own tools. */
public record TestTools(TestProject project, UnaryOperator<String> subagent) {

    @Tool(description = "Reads a file.")
    public String readFile(String path) {
        return project.readFile(path);
    }

    @Tool(description = "Writes a file.")
    public String writeFile(String path, String text) {
        return project.writeFile(path, text);
    }

    @Tool(description = "Runs a command.")
    public String runCommand(String command) {
        return project.runCommand(command);
    }

    @Tool(description = "Runs a subagent.")
    public String runSubagent(String prompt) {
        return subagent.apply(prompt);
    }
}
