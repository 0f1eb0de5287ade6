package dev.odd.framework.test;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.framework.ToolMapping;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The file and shell access behind the tools of a test. */
public record TestProject(Path root) {
    /** The mapping of the tools that {@link LoopbackModelServer} calls for the steps of a script. */
    public static final ToolMapping MAPPING = ToolMapping.EMPTY
            .withRead("readFile")
            .withWrite("writeFile", "path")
            .withShell("runCommand", "command")
            .withDelegate("runSubagent", "prompt");

    /** Creates an empty git repository in {@code root}. */
    public static TestProject create(Path root) {
        TestProject project = new TestProject(root);
        assertThat(project.runCommand("git init -q")).endsWith("Exit status: 0");
        return project;
    }

    /** Returns a file's text. */
    public String readFile(String path) {
        try {
            return Files.readString(root.resolve(path));
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + path, e);
        }
    }

    /** Creates or replaces a file. */
    public String writeFile(String path, String text) {
        try {
            Files.writeString(root.resolve(path), text);
            return "Written.";
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot write " + path, e);
        }
    }

    /** Returns a command's output, then a line with its exit status. */
    public String runCommand(String command) {
        try {
            Process process = new ProcessBuilder("sh", "-c", command)
                    .directory(root.toFile())
                    .redirectErrorStream(true)
                    .start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            return output + "\nExit status: " + process.onExit().join().exitValue();
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot run " + command, e);
        }
    }
}
