package dev.odd.cli;

import static dev.odd.cli.TestProject.CREATE_ARGUMENTS;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.json.JsonMapper;

/** What only a real process can show: the launcher, the locale, the jar's content and MCP over standard streams. */
class PackagedJarIT {
    private static final String LAUNCHER =
            Path.of("../bin/odd").toAbsolutePath().toString();

    private TestProject project;

    @BeforeEach
    void createProject(@TempDir Path directory) throws IOException {
        project = TestProject.init(directory);
    }

    @Test
    void inputAndOutputAreUtf8InCLocale() throws IOException {
        assertThat(runLauncher(CREATE_ARGUMENTS, "tool", "--session", "s").status())
                .isZero();
        assertThat(runLauncher("", "show", "odd/tasks/export.md", "--json").out())
                .contains("\"objective\": \"año\"");
    }

    @Test
    void runPassesOnStreamsExitStatusAndLocale() throws IOException {
        project.writeFile("test.sh", "echo out; echo \"locale=$LC_ALL\" >&2; exit 3")
                .callTool(CREATE_ARGUMENTS);
        assertThat(runLauncher("", "run", "--session", "s", "--", "sh", "test.sh"))
                .isEqualTo(new TestProject.Output(
                        3, "out\n", "locale=C\nODD: run E1 (`test.sh`): failed, by exit status only.\n"));
    }

    @Test
    void hookCommandWrittenByInitRuns() throws IOException {
        runLauncher("", "init", "claude-code");
        String command = JsonMapper.shared()
                .readTree(project.root().resolve(".claude/settings.json"))
                .at("/hooks/SessionStart/0/hooks/0/command")
                .asString();
        assertThat(project.runProcess(project.formatHookEvent("SessionStart", Map.of()), List.of("sh", "-c", command))
                        .out())
                .contains("Organic Driven");
    }

    @Test
    @Timeout(300)
    void sigtermEndsChildAndIsNoPass() throws IOException, InterruptedException {
        project.writeFile("test.sh", "trap 'exit 0' TERM; sleep 600 & echo $!; wait")
                .callTool(CREATE_ARGUMENTS);
        Process process = new ProcessBuilder(LAUNCHER, "run", "--session", "s", "--", "sh", "test.sh")
                .directory(project.root().toFile())
                .start();
        ProcessHandle grandchild = ProcessHandle.of(
                        Long.parseLong(process.inputReader(UTF_8).readLine()))
                .orElseThrow();
        process.toHandle().destroy();
        assertThat(process.onExit().join().exitValue()).isNotZero();
        assertThat(process.errorReader(UTF_8).lines()).anyMatch(line -> line.contains("neither RED nor GREEN"));
        // An exited process has no command, also before it is reaped.
        while (grandchild.info().command().isPresent()) {
            Thread.sleep(10);
        }
    }

    @Test
    void copiedJarRuns() throws IOException {
        Files.copy(TestProject.JAR, project.root().resolve("copy.jar"));
        assertThat(project.runProcess(
                        CREATE_ARGUMENTS, List.of(TestProject.JAVA, "-jar", "copy.jar", "tool", "--session", "s")))
                .extracting(TestProject.Output::status, TestProject.Output::err)
                .containsExactly(0, "");
    }

    @Test
    void mcpServerWithoutHooksTakesEvidenceFromOddRun() {
        Map<String, Object> create = new HashMap<>(Map.of(
                "op",
                "create",
                "feature",
                "export",
                "objective",
                "x",
                "specs",
                List.of(Map.of("text", "\"the export\"")),
                "tasks",
                List.of(Map.of("text", "one", "specs", List.of("S1")))));
        try (McpTestClient server = McpTestClient.start(project.root(), "alone")) {
            assertThat(server.client().getServerInstructions()).contains("seven steps", " run --session alone --");
            assertThat(server.client().listTools().tools())
                    .singleElement()
                    .satisfies(tool -> assertThat(tool.inputSchema()).asString().contains("verdicts"));
            assertThat(server.callTool(create)).startsWith("Error: ").contains("`request`");
            create.put("request", "Build the export");
            server.callTool(create);
            project.runOdd("run", "--session", "alone", "--", "git", "fsck");
            assertThat(server.callTool(Map.of("op", "done", "task", "T1", "exception", "no runner")))
                    .contains("Checked: `git fsck`");
        }
    }

    private TestProject.Output runLauncher(String input, String... arguments) throws IOException {
        return project.runProcess(
                input, Stream.concat(Stream.of(LAUNCHER), Stream.of(arguments)).toList());
    }
}
