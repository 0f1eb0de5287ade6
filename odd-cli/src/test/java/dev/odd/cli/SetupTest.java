package dev.odd.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class SetupTest {
    private static final String SETTINGS_PATH = ".claude/settings.json";
    private static final String LOCAL_SETTINGS_PATH = ".claude/settings.local.json";
    private static final String CODEX_CONFIG_PATH = ".codex/config.toml";

    private TestProject project;

    @BeforeEach
    void createProject(@TempDir Path directory) throws IOException {
        project = TestProject.init(directory);
    }

    @Test
    void initKeepsExistingMembers() throws IOException {
        project.writeFile(SETTINGS_PATH, """
                {"x": 1.50, "hooks": {"Stop": [{"hooks": [{"command": "mine"}]}]}}""").writeFile(".mcp.json", "{\"mcpServers\": {\"other\": {}}}");
        assertThat(project.runOdd("init", "claude-code").out()).contains("Added ODD's hooks", "Added the odd server");
        assertThat(project.readFile(SETTINGS_PATH)).containsSubsequence("\"x\": 1.50", "mine", "PostToolUseFailure");
        assertThat(project.readFile(".mcp.json")).contains("other", "\"mcp\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"claude-code", "codex", "gemini", "copilot"})
    void secondInitChangesNothing(String host) {
        project.runOdd("init", host);
        assertThat(project.runOdd("init", host).out()).contains("nothing changed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"claude-code", "codex", "gemini", "copilot"})
    void uninstallRemovesFilesThatInitCreated(String host) {
        project.runOdd("init", host);
        assertThat(project.runOdd("uninstall", host).out()).contains("Removed ODD's hooks");
        assertThat(project.root().toFile().list()).containsExactly(".git");
    }

    @Test
    void uninstallRestoresOriginalBytes() throws IOException {
        String original = "{\r\n\t\"hooks\": {}, \"x\": [1,2]\r\n}";
        project.writeFile(SETTINGS_PATH, original).runOdd("init", "claude-code");
        project.runOdd("uninstall", "claude-code");
        assertThat(project.readFile(SETTINGS_PATH)).isEqualTo(original);
    }

    @Test
    void uninstallKeepsLaterEdits() throws IOException {
        project.writeFile(SETTINGS_PATH, "{\"x\": 1}").runOdd("init", "claude-code");
        project.writeFile(SETTINGS_PATH, project.readFile(SETTINGS_PATH).replace("\"x\": 1", "\"x\": 2"))
                .runOdd("uninstall", "claude-code");
        assertThat(project.readFile(SETTINGS_PATH)).isEqualTo("{\n  \"x\": 2\n}\n");
    }

    @Test
    void uninstallKeepsServerThatAnotherHostUses() throws IOException {
        project.runOdd("init", "claude-code");
        project.runOdd("init", "copilot");
        project.runOdd("uninstall", "claude-code");
        assertThat(project.readFile(".mcp.json")).contains("\"odd\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"{broken", "[]", "{\"mcpServers\": 1}"})
    void invalidFileLeavesEveryFileUnchanged(String servers) throws IOException {
        TestProject.Output output = project.writeFile(".mcp.json", servers).runOdd("init", "claude-code");
        assertThat(output.status()).isOne();
        assertThat(output.err()).contains(".mcp.json");
        assertThat(project.root().resolve(SETTINGS_PATH)).doesNotExist();
    }

    @Test
    void initReplacesHookOfEarlierVersionAndOtherPath() throws IOException {
        project.writeFile(SETTINGS_PATH, """
                {"hooks": {"PreToolUse": [{"hooks": [
                  {"type": "command", "command": "'/other path/bin/odd' hook claude-code", "timeout": 30},
                  {"type": "command", "command": "mine"}]}]}}""");
        assertThat(project.runOdd("init", "claude-code").out()).contains("Updated ODD's hooks");
        assertThat(project.readFile(SETTINGS_PATH)).contains("mine", "mcp_tool").doesNotContain("other path");
    }

    @ParameterizedTest
    @ValueSource(strings = {"notify hook claude-code", "java -jar /opt/odd/notify.jar hook claude-code"})
    void hookOfAnotherProgramIsKept(String command) throws IOException {
        project.writeFile(SETTINGS_PATH, """
                {"hooks": {"Stop": [{"hooks": [{"command": "%s"}]}]}}""".formatted(command)).runOdd("init", "claude-code");
        assertThat(project.readFile(SETTINGS_PATH)).contains(command);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "git branch --show-current; odd status --line",
                "pwd;/usr/bin/odd status --line",
                "todd status --line",
                "java -jar other.jar status --line"
            })
    void statusLineThatRunsAnotherProgramIsKept(String command) throws IOException {
        project.writeFile(LOCAL_SETTINGS_PATH, "{\"statusLine\": {\"command\": \"" + command + "\"}}")
                .runOdd("init", "claude-code");
        assertThat(project.readFile(LOCAL_SETTINGS_PATH)).contains(command);
    }

    @ParameterizedTest
    @ValueSource(strings = {"odd", "/old/bin/odd", "'/old path/bin/odd'", "java -jar /old/odd.jar"})
    void statusLineOfAnotherInstallationIsUpdated(String launcher) throws IOException {
        project.writeFile(LOCAL_SETTINGS_PATH, "{\"statusLine\": {\"command\": \"" + launcher + " status --line\"}}");
        assertThat(project.runOdd("init", "claude-code").out()).contains("Updated the status line");
    }

    @ParameterizedTest
    @CsvSource({
        "init, ./lint.sh && odd hook claude-code",
        "init, ODD_ENGRAM_URL=http://127.0.0.1:7437 odd hook claude-code",
        "uninstall, odd hook claude-code; ./notify.sh"
    })
    void hookThatUserHasExtendedIsNotOverwritten(String subcommand, String hookCommand) throws IOException {
        String settings = "{\"hooks\": {\"Stop\": [{\"hooks\": [{\"command\": \"" + hookCommand + "\"}]}]}}";

        TestProject.Output output = project.writeFile(SETTINGS_PATH, settings).runOdd(subcommand, "claude-code");

        assertThat(output.err()).contains("a Stop hook runs odd with another command");
        assertThat(project.readFile(SETTINGS_PATH)).isEqualTo(settings);
    }

    @Test
    void uninstallRemovesExcludeOfRestoredFile() throws IOException {
        project.writeFile(LOCAL_SETTINGS_PATH, "{\"x\": 1}").runOdd("init", "claude-code");
        project.runOdd("uninstall", "claude-code");
        assertThat(project.readFile(".git/info/exclude")).doesNotContain(LOCAL_SETTINGS_PATH);
    }

    @ParameterizedTest
    @ValueSource(strings = {"model = \"a\"\r\n", "[mcp_servers.odd]\r\ncommand = \"/old/odd\"\r\n"})
    void codexConfigMayHaveByteOrderMark(String text) throws IOException {
        project.writeFile(CODEX_CONFIG_PATH, "\uFEFF" + text).runOdd("init", "codex");
        assertThat(project.readFile(CODEX_CONFIG_PATH))
                .startsWith("\uFEFF")
                .containsOnlyOnce("[mcp_servers.odd]")
                .contains("required = true\r\n");
    }

    @Test
    void personalSettingsStayOutOfGit() throws IOException {
        project.runOdd("init", "claude-code");
        assertThat(project.readFile(LOCAL_SETTINGS_PATH)).contains("mcp__odd__odd", "status --line");
        assertThat(project.runShell("git status --porcelain -uall").out())
                .contains(SETTINGS_PATH)
                .doesNotContain("local");
    }

    @ParameterizedTest
    @ValueSource(strings = {SETTINGS_PATH, LOCAL_SETTINGS_PATH, ".git/home/.claude/settings.json"})
    void usersStatusLineIsKept(String path) throws IOException {
        project.writeFile(path, "{\"statusLine\": {\"command\": \"mine\"}}").runOdd("init", "claude-code");
        assertThat(project.readFile(LOCAL_SETTINGS_PATH)).doesNotContain("status --line");
    }

    @Test
    void codexServerTableKeepsCommentsAndOtherKeys() throws IOException {
        project.writeFile(CODEX_CONFIG_PATH, """
                # Ours
                [mcp_servers.odd]
                command = "/old/odd"
                args = [
                  "mcp",
                ]
                env = { A = "1" }

                # Theirs
                [mcp_servers.other]
                command = "other"
                """).runOdd("init", "codex");
        assertThat(project.readFile(CODEX_CONFIG_PATH))
                .containsSubsequence(
                        "# Ours", "required = true", "env = { A = \"1\" }", "# Theirs", "command = \"other\"")
                .doesNotContain("/old/odd");
    }

    @Test
    void uninstallKeepsTomlAddedAfterServerTable() throws IOException {
        project.writeFile(CODEX_CONFIG_PATH, "model = \"a\"\n").runOdd("init", "codex");
        project.writeFile(CODEX_CONFIG_PATH, project.readFile(CODEX_CONFIG_PATH) + "\n# Mine\n[tools]\nx = 1\n")
                .runOdd("uninstall", "codex");
        assertThat(project.readFile(CODEX_CONFIG_PATH)).isEqualTo("model = \"a\"\n\n# Mine\n[tools]\nx = 1\n");
    }

    @Test
    void pluginHasHooksThatInitWrites() throws IOException {
        project.runOdd("init", "claude-code");
        JsonNode expected = JsonMapper.shared()
                .readTree(project.readFile(SETTINGS_PATH)
                        .replaceAll("\"command\": \".* hook ", "\"command\": \"ODD hook ")
                        .replace("\"server\": \"odd\"", "\"server\": \"plugin:odd:odd\""));
        JsonNode actual = JsonMapper.shared()
                .readTree(Files.readString(Path.of("../claude-plugin/hooks/hooks.json"))
                        .replace("\\\"${CLAUDE_PLUGIN_ROOT}/scripts/odd\\\"", "ODD"));
        assertThat(actual).isEqualTo(expected);
    }

    @Test
    void doctorPassesAfterInit() {
        project.runOdd("init", "claude-code");
        TestProject.Output output = project.runOdd("doctor");
        assertThat(output.out()).contains("claude-code: set up", "gemini: not set up");
        assertThat(output.status()).isZero();
    }

    @Test
    void doctorReportsStaleLauncher() throws IOException {
        project.runOdd("init", "claude-code");
        TestProject.Output output = project.writeFile(
                        ".mcp.json", "{\"mcpServers\": {\"odd\": {\"command\": \"/gone/odd\"}}}")
                .runOdd("doctor");
        assertThat(output.out()).containsSubsequence("FAIL  claude-code", "Fix: Run", "init claude-code");
        assertThat(output.status()).isOne();
    }

    @Test
    void doctorReportsUntrustedCodexHooks() {
        project.runOdd("init", "codex");
        assertThat(project.runOdd("doctor").out()).contains("FAIL  codex: the hooks are not trusted");
    }

    @Test
    void doctorReportsMissingRepository(@TempDir Path directory) {
        assertThat(new TestProject(directory).runOdd("doctor").out())
                .containsSubsequence("FAIL  repository", "git init");
    }

    @Test
    void doctorReportsInvalidMirror() {
        assertThat(project.withVariable("ODD_ENGRAM_URL", "not a url")
                        .runOdd("doctor")
                        .out())
                .contains("FAIL  mirror");
    }
}
