package dev.odd.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.markdown.MergeDriver;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TeamCommandsTest {
    private static final String PATH = "odd/tasks/export.md";
    private static final String COMMIT = "git add -A && git commit -qm change";
    private static final String BASE = """
            ## Specs
            - S1. "export"
            ## Tasks
            - [ ] T1 (S1): encoder
            ## Log
            - L1 (user): "export"
            """;
    private static final String COMBINED = """
            ## Specs
            - S1. "export"
            - S2. "rounding"
            - S3. "quoting"
            ## Tasks
            - [ ] T1 (S1): encoder
            - [ ] T2 (S2): rounding
            - [x] T3 (S3): quoting
            ## Log
            - L1 (user): "export"
            - L2: T2 is for rounding
            - L3: T3 is for quoting
            - L4: T3 done
            """;

    private static final List<String> LAUNCHER = List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-cp",
            System.getProperty("java.class.path"),
            Main.class.getName());

    private TestProject project;

    @BeforeEach
    void commitBase(@TempDir Path directory) throws IOException {
        project = TestProject.init(directory).writeFile(PATH, BASE);
        MergeDriver.install(project.root(), LAUNCHER);
        runShell("git config user.name Test && git config user.email test@example.com && git checkout -qb main && "
                + COMMIT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"git checkout -q main && git merge --no-edit topic", "git rebase main"})
    void gitCombinesAdditionsOfBothBranches(String command) throws IOException {
        project.writeFile(PATH, extendBase("rounding"));
        runShell("git branch topic && " + COMMIT + " && git checkout -q topic");
        project.writeFile(PATH, extendBase("quoting"));
        runShell(COMMIT);
        project.writeFile(PATH, extendBase("quoting").replace("[ ] T2", "[x] T2") + "- L3: T2 done\n");
        runShell(COMMIT);

        runShell(command);

        assertThat(project.root().resolve(PATH)).hasContent(COMBINED);
    }

    @Test
    void mergeExitsWithOneOnConflict() throws IOException {
        project.writeFile("ours", BASE.replace("[ ]", "[x]")).writeFile("theirs", BASE.replace("[ ]", "[~]"));

        TestProject.Output output = project.runOdd("merge", PATH, "ours", "theirs");

        assertThat(output.status()).isOne();
        assertThat(output.err()).contains("Both sides changed T1.");
    }

    @Test
    void initGitDefinesMergeDriver() throws IOException {
        runShell("git config --unset merge.odd.driver");

        assertThat(project.runOdd("init", "git").status()).isZero();
        assertThat(project.runShell("git config merge.odd.driver").out()).contains("merge %O %A %B");
    }

    @Test
    void checkAgainstBaseReportsOnlyRewrittenEntry() throws IOException {
        project.writeFile(PATH, BASE.replace("(user): \"export\"", "(user): \"import\""));

        TestProject.Output output = project.runOdd("check", "--base", "main");

        assertThat(output.status()).isOne();
        assertThat(output.out().lines()).singleElement().asString().startsWith(PATH + ":6: error rewritten-log-entry");
    }

    @Test
    void checkAgainstBaseIgnoresGitDirOfCallingHook() throws IOException {
        project.writeFile(PATH, BASE.replace("(user): \"export\"", "(user): \"import\""));
        List<String> command =
                new ArrayList<>(List.of("env", "GIT_DIR=" + project.root().resolve(".git")));
        command.addAll(LAUNCHER);
        command.addAll(List.of("check", "--base", "main"));

        assertThat(project.runProcess("", command).out()).contains("rewritten-log-entry");
    }

    @Test
    void checkPrintsCountForEachCode() {
        assertThat(project.runOdd("check").err().lines())
                .containsExactly("1 document, 0 errors, 1 warning", "  warning missing-header-field: 1");
    }

    @Test
    void markdownFormatOmitsUnchangedDocument() throws IOException {
        project.writeFile("odd/tasks/new.md", BASE);

        assertThat(project.runOdd("check", "--base", "main", "--format", "markdown")
                        .out())
                .contains("## odd/tasks/new.md")
                .doesNotContain(PATH);
    }

    @Test
    void sarifHasDescribedRulesAndRepositoryRelativeUris() {
        assertThat(project.runOdd("check", project.root().resolve(PATH).toString(), "--format", "sarif")
                        .out())
                .contains("\"uri\": \"" + PATH + "\"", "\"shortDescription\"", "\"fullDescription\"", "\"help\"");
    }

    private static String extendBase(String topic) {
        return BASE.replace("## Tasks", "- S2. \"" + topic + "\"\n## Tasks")
                        .replace("## Log", "- [ ] T2 (S2): " + topic + "\n## Log")
                + "- L2: T2 is for " + topic + "\n";
    }

    private void runShell(String command) throws IOException {
        TestProject.Output output = project.runShell(command);
        assertThat(output.status()).as(output.out() + output.err()).isZero();
    }
}
