package dev.odd.examples.langchain4j;

import dev.langchain4j.agent.tool.Tool;
import dev.odd.examples.project.Project;

/** The application's own tools, which do not depend on ODD. */
public record ProjectTools(Project project) {

    @Tool("Reads a text file of the project.")
    public String readFile(String path) {
        return project.readFile(path);
    }

    @Tool("Creates or replaces a text file of the project.")
    public void writeFile(String path, String text) {
        project.writeFile(path, text);
    }

    @Tool("Runs a command with sh, in the project's directory.")
    public Project.CommandResult runCommand(String command) {
        return project.runCommand(command);
    }
}
