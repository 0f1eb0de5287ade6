package dev.odd.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.odd.cli.command.OddCommand;
import dev.odd.cli.context.Console;
import dev.odd.cli.json.StreamingJson;
import dev.odd.git.spi.CommandExecutor;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Runs the common commands in a temporary repository, so that {@code bin/odd} can cache the classes that they load. */
final class AotTrainingRun {
    private static final String SESSION_ID = "training";
    private static final String CREATE_ARGUMENTS = """
            {"op": "create", "feature": "sample", "objective": "train", "runner": "mvn test",
             "specs": [{"text": "\\"a sample\\""}], "tasks": [{"text": "one", "specs": ["S1"]}, {"text": "two", "specs": ["S1"], "after": ["T1"]}]}""";

    private static final String SAMPLE_DOCUMENT = """
            # Sample

            Objective: train. Branch: `main`. Test runner: `mvn test`

            ## Specs

            - S1. "a sample"
            - S2. A `second` rule. Source: assumption.

            ## Tasks

            - [x] T1 (S1): one. Route: inline. RED: 1/2 failed; GREEN: 2/2 (`mvn test`). Commit: 4be19c2. Risk: none.
            - [x] T4 (S1): four. RED: 1/2 failed; GREEN: 2/2 (`mvn test`).
            - [x] T2 (S1, S2): two. After: T1.
            - [ ] T3 (S2): three.

            ## Log

            - L1 (2027-01-04, user):
              > Build a sample.
            """;

    private static final String FREEHAND_DOCUMENT = """
            # Freehand

            **Goal:** train the [other styles](other.md), año.

            ## Requirements

            1. **S1** — first. Second sentence.
            2. **S2** — *second*

            ## Tasks

            | ID | Task | Status |
            |---|---|---|
            | T1 | one (S1–S2) | done |

            ### T2: two (S3)

            - [~] T3 three
              - Evidence: `mvn test`, 3 passed

            ```sh
            mvn test
            ```
            """;

    private final Path project;

    private AotTrainingRun(Path project) {
        this.project = project;
    }

    /** Takes an empty directory, which the caller removes, and the cache to train: {@code check} or {@code odd}. */
    public static void main(String[] arguments) throws IOException {
        Path project = Path.of(arguments[0]).toAbsolutePath();
        if (arguments[1].equals("check")) {
            new AotTrainingRun(project).runChecks();
        } else {
            createRepository(project);
            new AotTrainingRun(project).runCommands();
        }
        Main.main(new String[] {"--version"});
    }

    /** With git installed, the repository has a packed commit, so that the classes that read one are cached too. */
    private static void createRepository(Path project) throws IOException {
        Files.createDirectories(project.resolve(".git/objects"));
        Files.createDirectories(project.resolve(".git/refs/heads"));
        Files.writeString(project.resolve(".git/HEAD"), "ref: refs/heads/main\n");
        Files.writeString(
                project.resolve(".git/config"),
                "[user]\nname = odd\nemail = odd@example.invalid\n[commit]\ngpgsign = false\n[core]\nhooksPath = none\n");
        Files.writeString(project.resolve(".gitignore"), "target/\n*.log\n");
        Files.writeString(project.resolve("Main.java"), "class Main { public void run() {} }\n");
        try {
            for (List<String> command : List.of(
                    List.of("git", "add", "."), List.of("git", "commit", "-m", "train"), List.of("git", "gc"))) {
                CommandExecutor.local()
                        .execute(
                                new CommandExecutor.Command(command, project, Map.of(), ""),
                                OutputStream.nullOutputStream());
            }
        } catch (IOException e) {
            System.err.println("Training without a commit: " + e.getMessage());
        }
    }

    private void runChecks() throws IOException {
        Files.writeString(Files.createDirectories(project.resolve("odd/tasks")).resolve("sample.md"), SAMPLE_DOCUMENT);
        runOdd("", "check");
        Files.writeString(project.resolve("odd/tasks/freehand.md"), FREEHAND_DOCUMENT);
        for (String format : List.of("text", "json", "sarif", "markdown")) {
            runOdd("", "check", "--format", format);
        }
        Files.writeString(project.resolve("odd.toml"), "[check]\nexclude = [\"archive/\"]\n");
        runOdd("", "check", "--strict", "--format", "json", "odd/tasks");
    }

    private void runCommands() throws IOException {
        sendEvent("SessionStart", Map.of("source", "startup"));
        sendEvent("UserPromptSubmit", Map.of("prompt", "Why is it slow?"));
        sendToolEvents("Write", Map.of("file_path", "Main.java"), "");
        sendEvent("UserPromptSubmit", Map.of("prompt", "Build a sample: token=1"));
        runOdd(CREATE_ARGUMENTS, "tool", "--session", SESSION_ID);
        sendToolEvents("Read", Map.of(), "");
        sendToolEvents("Bash", Map.of("command", "cd . && ls | wc -l"), "");
        sendToolEvents("Bash", Map.of("command", "mvn test"), "Tests run: 1, Failures: 1, Errors: 0, Skipped: 0");
        editFile("Main.java", "class Main { public synchronized void run() {} }\n");
        editFile("odd.toml", "[flows.odd]\nenabled = true\n");
        sendToolEvents("Bash", Map.of("command", "mvn test"), "Tests run: 1, Failures: 0, Errors: 0, Skipped: 0");
        sendToolEvents("mcp__odd__odd", Map.of("op", "done"), "");
        runOdd("{\"op\": \"done\", \"task\": \"T1\"}", "tool", "--session", SESSION_ID);
        sendEvent("Stop", Map.of("last_assistant_message", "Risk: none"));
        sendEvent("Stop", Map.of("last_assistant_message", "Risk: none"));
        sendEvent("UserPromptSubmit", Map.of("prompt", "Go on"));
        editFile("Main.java", "class Main {}\n");
        runOdd("", "show", "odd/tasks/sample.md", "--json");
        runOdd("", "status");
        runOdd("", "status", "--json");
        runOdd("{\"session_id\": \"" + SESSION_ID + "\"}", "status", "--line");
        runOtherHosts();
        runServer();
        runOdd("", "risk");
    }

    private void runOtherHosts() {
        for (String host : List.of("codex", "gemini", "copilot")) {
            for (String event : List.of("UserPromptSubmit", "BeforeAgent", "Stop")) {
                runOdd(
                        StreamingJson.format(Map.of(
                                "hook_event_name", event, "session_id", host, "sessionId", host, "prompt", "Go on")),
                        "hook",
                        host);
            }
        }
    }

    /** A known client would load an object mapper for its configuration, and every hook would load those classes. */
    private void runServer() {
        runOdd("""
                {"id": 1, "method": "initialize", "params": {"clientInfo": {"name": "training"}}}
                {"id": 2, "method": "tools/list"}
                {"id": 3, "method": "tools/call", "params": {"name": "odd", "arguments": {"op": "resume"}}}
                {"id": 4, "method": "tools/call", "params": {"name": "hook", "arguments": {"session_id": "s", "tool_use_id": "t"}}}
                """, "mcp");
    }

    private void editFile(String path, String text) throws IOException {
        Map<String, Object> call = Map.of("tool_name", "Edit", "tool_input", Map.of("file_path", path));
        sendEvent("PreToolUse", call);
        Files.writeString(project.resolve(path), text);
        sendEvent("PostToolUse", call);
    }

    private void sendToolEvents(String toolName, Map<String, Object> input, String output) {
        sendEvent("PreToolUse", Map.of("tool_name", toolName, "tool_input", input));
        sendEvent(
                "PostToolUse",
                Map.of(
                        "tool_name",
                        toolName,
                        "tool_input",
                        input,
                        "tool_response",
                        Map.of("stdout", output),
                        "duration_ms",
                        1));
    }

    private void sendEvent(String name, Map<String, Object> members) {
        Map<String, Object> event = new HashMap<>(members);
        event.putAll(Map.of("hook_event_name", name, "session_id", SESSION_ID, "cwd", project.toString()));
        runOdd(StreamingJson.format(event), "hook", "claude-code");
    }

    private void runOdd(String input, String... arguments) {
        PrintStream discarded = new PrintStream(OutputStream.nullOutputStream(), false, UTF_8);
        OddCommand.execute(
                List.of(arguments),
                new Console(new ByteArrayInputStream(input.getBytes(UTF_8)), discarded, discarded, project, Map.of()));
    }
}
