package dev.odd.examples.springai;

import dev.odd.examples.project.Project;
import org.springframework.ai.tool.annotation.Tool;

/** The application's own tools, which do not depend on ODD. */
public record ProjectTools(Project project) {

    @Tool(description = "Reads a text file of the project.")
    public String readFile(String path) {
        return project.readFile(path);
    }

    @Tool(description = "Creates or replaces a text file of the project.")
    public void writeFile(String path, String text) {
        project.writeFile(path, text);
    }

    @Tool(description = "Runs a command with sh, in the project's directory.")
    public Project.CommandResult runCommand(String command) {
        return project.runCommand(command);
    }
}
