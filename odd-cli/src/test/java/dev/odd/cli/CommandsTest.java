package dev.odd.cli;

import static dev.odd.cli.TestProject.CREATE_ARGUMENTS;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.json.JsonMapper;

class CommandsTest {
    private static final String DONE_ARGUMENTS = "{\"op\": \"done\", \"task\": \"T1\"}";

    private TestProject project;

    @BeforeEach
    void createProject(@TempDir Path directory) throws IOException {
        project = TestProject.init(directory);
    }

    @Test
    void usageErrorExitsWithTwo() {
        assertThat(List.of(
                        project.runOdd("check", "--format", "xml"),
                        project.runOdd(),
                        project.runOdd("tool", "--session", " "),
                        project.runOdd("risk", "--line", "fine")))
                .extracting(TestProject.Output::status)
                .containsOnly(2);
    }

    @Test
    void doneIsRefusedAfterFailingRun() throws IOException {
        project.writeFile("test.sh", "exit 3").callTool(CREATE_ARGUMENTS);
        assertThat(project.runOdd("run", "--session", "s", "--", "sh", "test.sh")
                        .status())
                .isEqualTo(3);
        TestProject.Output output = project.callTool(DONE_ARGUMENTS);
        assertThat(output.out()).contains("\"ok\":false", "\"code\":\"run-failed\"");
        assertThat(output.status()).isOne();
    }

    @Test
    void showPrintsDocumentAsText() throws IOException {
        completeFirstTask();
        assertThat(project.runOdd("show", "odd/tasks/export.md").out())
                .contains("Objective: año", "T1     done        one [S1]");
    }

    @Test
    void showPrintsDocumentAsJson() throws IOException {
        completeFirstTask();
        assertThat(project.runOdd("show", "odd/tasks/export.md", "--json").out())
                .contains(
                        "\"objective\": \"año\"",
                        "\"status\": \"done\"",
                        "\"text\": \"Add the año export\"",
                        "\"reason\": null");
    }

    @Test
    void statusPrintsProgressAndNextTask() throws IOException {
        completeFirstTask();
        assertThat(project.runOdd("status").out()).isEqualTo("export  █████░░░░░ 1/2\n  next: T2 two\n");
    }

    @Test
    void statusLinePrintsLabelOfHostSession() throws IOException {
        completeFirstTask();
        assertThat(project.runOddWithInput("{\"session_id\": \"s\"}", "status", "--line")
                        .out())
                .matches("ODD · \\w+ \\(1/2\\)\n");
    }

    @Test
    void statusLineOutsideHostPrintsFeatureInProgress() throws IOException {
        completeFirstTask();
        assertThat(project.runOdd("status", "--line").out()).isEqualTo("ODD · implementing (1/2)\n");
    }

    @Test
    void runTakesSessionFromHost() throws IOException {
        project.writeFile("test.sh", "exit 3").callTool(CREATE_ARGUMENTS);
        project.withVariable("CODEX_SESSION_ID", "s").runOdd("run", "sh", "test.sh");
        assertThat(project.finishTask()).isEqualTo("run-failed");
    }

    @Test
    void runReportsThatItCannotRecord() throws IOException {
        TestProject.Output output =
                project.writeFile(".git/odd", "not a directory").runOdd("run", "--session", "s", "sh", "-c", "exit 3");
        assertThat(output.status()).isEqualTo(3);
        assertThat(output.err()).contains("this run was not recorded", "sandbox");
    }

    @Test
    void invalidMirrorUrlDoesNotStopRun() {
        TestProject.Output output =
                project.withVariable("ODD_ENGRAM_URL", "not a url").runOdd("run", "--session", "s", "echo", "started");

        assertThat(output.status()).isZero();
        assertThat(output.out()).isEqualTo("started\n");
        assertThat(output.err()).contains("Invalid Engram configuration");
    }

    @Test
    void statusJsonHasDocumentedMembers() throws IOException {
        completeFirstTask();
        assertThat(project.runOdd("status", "--json").parseJson().path("features"))
                .singleElement()
                .isEqualTo(JsonMapper.shared().readTree("""
                {"name": "export", "path": "odd/tasks/export.md", "error": null, "done": 1, "total": 2, "next": "T2",
                 "blocked": [], "decisions": [], "mirror": null}"""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"[1]", "{", "{\"op\": \"resume\"} x", "{\"op\": \"resume\", \"op\": \"log\"}"})
    void toolRefusesInputThatIsNotOneObject(String input) {
        assertThat(project.callTool(input).out()).contains("\"code\":\"bad-arguments\"", "one JSON object");
    }

    @Test
    void toolRefusesFeatureNameOutsideDirectory() {
        assertThat(project.callTool(CREATE_ARGUMENTS.replace("\"export\"", "\"../x\""))
                        .out())
                .contains("\"code\":\"bad-feature-name\"");
        assertThat(project.root().toFile().list()).containsExactly(".git");
    }

    @Test
    void runOfMissingProgramExitsWith127() {
        assertThat(project.runOdd("run", "--session", "s", "no-such-program").status())
                .isEqualTo(127);
    }

    @Test
    void flowWithoutArgumentsWritesNothing() {
        assertThat(project.runOdd("flow").out()).startsWith("odd: on");
        assertThat(project.root().resolve("odd.toml")).doesNotExist();
    }

    @Test
    void flowOffDisablesToolAndHooks() {
        project.runOdd("flow", "odd", "off");
        assertThat(project.callTool(CREATE_ARGUMENTS).out()).contains("\"code\":\"off\"");
        assertThat(project.sendHookEvent("SessionStart", Map.of())).isEmpty();
    }

    @Test
    void flowReportsMisspelledSetting() throws IOException {
        TestProject.Output output =
                project.writeFile("odd.toml", "[flows.odd]\nenabeld = false\n").runOdd("flow");
        assertThat(output.out()).startsWith("odd: on");
        assertThat(output.err()).contains("`flows.odd.enabeld` is not a setting");
    }

    @Test
    void unreachableMirrorIsPending() throws IOException {
        int closedPort;
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            closedPort = socket.getLocalPort();
        }
        project.writeFile("odd.toml", "[mirror.engram]\nurl = \"http://127.0.0.1:" + closedPort + "\"\n");
        assertThat(project.callTool(CREATE_ARGUMENTS).out()).contains("\"ok\":true", "Mirror: pending");
        assertThat(project.runOdd("status").out()).contains("mirror: pending");
    }

    private void completeFirstTask() throws IOException {
        project.writeFile("test.sh", "test -f fixed").callTool(CREATE_ARGUMENTS);
        project.runOdd("run", "--session", "s", "--", "sh", "test.sh");
        project.writeFile("fixed", "").runOdd("run", "--session", "s", "--", "sh", "test.sh");
        assertThat(project.callTool(DONE_ARGUMENTS).out()).contains("\"ok\":true");
    }
}
