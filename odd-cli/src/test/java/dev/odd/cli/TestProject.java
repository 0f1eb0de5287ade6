package dev.odd.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.cli.command.OddCommand;
import dev.odd.cli.context.Console;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A temporary repository. {@code odd} runs in this JVM, unless a test starts a process. */
record TestProject(Path root, Map<String, String> environment) {
    static final Path JAR = Path.of("target/odd.jar").toAbsolutePath();
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    static final String CREATE_ARGUMENTS = """
            {"op": "create", "feature": "export", "objective": "año", "runner": "sh test.sh", "request": "Add the año export",
             "specs": [{"text": "\\"año export\\""}], "tasks": [{"text": "one", "specs": ["S1"]}, {"text": "two", "specs": ["S1"]}]}""";

    static final String PASSING_SUMMARY = "Tests run: 1, Failures: 0, Errors: 0, Skipped: 0\nBUILD SUCCESS";
    static final String FAILING_SUMMARY = "Tests run: 1, Failures: 1, Errors: 0, Skipped: 0\nBUILD FAILURE";

    record Output(int status, String out, String err) {
        JsonNode parseJson() {
            return JsonMapper.shared().readTree(out);
        }
    }

    /** Creates a project whose user has no settings of their own. */
    TestProject(Path root) {
        this(root, Map.of("HOME", root.resolve(".git/home").toString()));
    }

    TestProject withVariable(String name, String value) {
        Map<String, String> updated = new HashMap<>(environment);
        updated.put(name, value);
        return new TestProject(root, updated);
    }

    String readFile(String path) throws IOException {
        return Files.readString(root.resolve(path));
    }

    static TestProject init(Path root) throws IOException {
        TestProject project = new TestProject(root.toRealPath());
        assertThat(project.runShell("git init -q").status()).isZero();
        return project;
    }

    TestProject writeFile(String path, String text) throws IOException {
        Files.createDirectories(root.resolve(path).getParent());
        Files.writeString(root.resolve(path), text);
        return this;
    }

    Output runOdd(String... arguments) {
        return runOddWithInput("", arguments);
    }

    Output runOddWithInput(String input, String... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = OddCommand.execute(
                List.of(arguments),
                new Console(
                        new ByteArrayInputStream(input.getBytes(UTF_8)),
                        new PrintStream(out, true, UTF_8),
                        new PrintStream(err, true, UTF_8),
                        root,
                        environment));
        return new Output(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** Calls the odd tool in the session "s". */
    Output callTool(String arguments) {
        return runOddWithInput(arguments, "tool", "--session", "s");
    }

    /** Sends one hook event in the session "s", and returns the response. */
    JsonNode sendHookEvent(String name, Map<String, ?> members) {
        return sendPayload("claude-code", formatHookEvent(name, members));
    }

    /** Sends {@code payload} to the hook of {@code host}, and returns the response. */
    JsonNode sendPayload(String host, String payload) {
        Output output = runOddWithInput(payload, "hook", host);
        assertThat(output).extracting(Output::status, Output::err).containsExactly(0, "");
        assertThat(output.out()).doesNotContain("\"allow\"");
        return output.parseJson();
    }

    String formatHookEvent(String name, Map<String, ?> members) {
        Map<String, Object> event = new HashMap<>(Map.of(
                "session_id", "s", "hook_event_name", name, "cwd", root.toString(), "unknown_member", List.of(1)));
        event.putAll(members);
        return JsonMapper.shared().writeValueAsString(event);
    }

    /** Creates the feature "export", with one task, from the request "Build the export". */
    void createFeature() {
        assertThat(callTool("""
                {"op": "create", "feature": "export", "objective": "x", "specs": [{"text": "\\"the export\\""}],
                 "tasks": [{"text": "one", "specs": ["S1"]}]}""").out()).contains("\"ok\":true");
    }

    /** Calls done for T1, and returns the refusal's code or else "accepted". */
    String finishTask() {
        JsonNode reply = callTool("{\"op\": \"done\", \"task\": \"T1\"}").parseJson();
        return reply.path("ok").asBoolean() ? "accepted" : reply.path("code").asString();
    }

    Output runShell(String command) throws IOException {
        return runProcess("", List.of("sh", "-c", command));
    }

    /** Runs {@code command} in the C locale. */
    Output runProcess(String input, List<String> command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command).directory(root.toFile());
        builder.environment()
                .keySet()
                .removeIf(name -> name.matches("(CLAUDE|CODEX|COPILOT|GEMINI)_.*")
                        || name.startsWith("ODD_")
                        || name.equals("JAVA_TOOL_OPTIONS"));
        builder.environment().putAll(Map.of("LC_ALL", "C", "JAVA_HOME", System.getProperty("java.home")));
        Process process = builder.start();
        try (OutputStream in = process.getOutputStream()) {
            in.write(input.getBytes(UTF_8));
        }
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
        return new Output(process.onExit().join().exitValue(), out, err);
    }
}
