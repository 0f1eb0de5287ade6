package dev.odd.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CheckCommandTest {
    private static final String UNKNOWN_SPEC = "## Tasks\n- [ ] T1 (S9): x";
    private static final String ONLY_WARNINGS = "## Tasks\n- [ ] T1 x";

    private TestProject project;

    @BeforeEach
    void createProject(@TempDir Path directory) throws IOException {
        project = TestProject.init(directory);
    }

    @Test
    void unreadableFileDoesNotHideOtherFindings() throws IOException {
        project.writeFile("odd/tasks/a b.md", UNKNOWN_SPEC).writeFile("odd/tasks/README.md", "x");
        Files.write(project.root().resolve("odd/tasks/latin.md"), new byte[] {(byte) 0xF1});
        TestProject.Output output = project.runOdd("check");
        assertThat(output.status()).isOne();
        assertThat(output.out())
                .contains(
                        "odd/tasks/a b.md:2: error unknown-spec: T1 links S9",
                        "odd/tasks/latin.md:1: error unreadable: The file is not UTF-8")
                .doesNotContain("README");
    }

    @Test
    void checkAndStatusBothFindUpperCaseExtension() throws IOException {
        project.writeFile("odd/tasks/UP.MD", ONLY_WARNINGS);
        assertThat(project.runOdd("check").out()).contains("odd/tasks/UP.MD");
        assertThat(project.runOdd("status", "--json").out()).contains("odd/tasks/UP.MD", "T1");
    }

    @Test
    void jsonFormatReportsMissingFile() {
        assertThat(project.runOdd("check", "missing.md", "--format", "json")
                        .parseJson()
                        .path("findings"))
                .singleElement()
                .asString()
                .startsWith(
                        "{\"path\":\"missing.md\",\"line\":1,\"severity\":\"error\",\"code\":\"unreadable\",\"message\":")
                .contains("\"fix\":");
    }

    @Test
    void sarifFormatEncodesUris() throws IOException {
        project.writeFile("odd/tasks/a b.md", UNKNOWN_SPEC);
        assertThat(project.runOdd("check", "--format", "sarif").out())
                .contains(
                        "\"$schema\": ",
                        "\"version\": \"2.1.0\"",
                        "\"uri\": \"odd/tasks/a%20b.md\"",
                        "\"ruleId\": \"unknown-spec\"",
                        "\"startLine\": 2");
    }

    @Test
    void documentNamedTwiceCountsOnce() throws IOException {
        project.writeFile("a.md", ONLY_WARNINGS);
        assertThat(project.runOdd("check", "a.md", "a.md").err()).startsWith("1 document,");
    }

    @Test
    void warningsFailOnlyStrictCheck() throws IOException {
        project.writeFile("a.md", ONLY_WARNINGS);
        assertThat(project.runOdd("check", "a.md").status()).isZero();
        assertThat(project.runOdd("check", ".", "--strict").status()).isOne();
    }

    @ParameterizedTest
    @ValueSource(strings = {"odd/tasks", "odd/tasks/archive", "odd/tasks/archive/old.md", "."})
    void excludedDocumentIsSkippedForAnyOperand(String operand) throws IOException {
        project.writeFile("odd.toml", "[check]\nexclude = [\"archive/\"]\n")
                .writeFile("odd/tasks/archive/old.md", UNKNOWN_SPEC);

        assertThat(project.runOdd("check", operand))
                .isEqualTo(new TestProject.Output(0, "", "0 documents, 0 errors, 0 warnings\n"));
    }

    @Test
    void anchoredPatternDoesNotExcludeNamedFileInSubdirectory() throws IOException {
        project.writeFile("odd.toml", "[check]\nexclude = [\"/old.md\"]\n")
                .writeFile("odd/tasks/sub/old.md", UNKNOWN_SPEC);

        assertThat(project.runOdd("check", "odd/tasks/sub/old.md").status()).isOne();
    }

    @Test
    void missingFileIsErrorAndNoDocument() {
        assertThat(project.runOdd("check", "missing.md").err()).startsWith("0 documents, 1 error,");
    }

    @Test
    void findingsOfManyDocumentsAreSortedByPath() throws IOException {
        for (int number = 10; number < 60; number++) {
            project.writeFile("odd/tasks/" + number + ".md", UNKNOWN_SPEC);
        }

        assertThat(project.runOdd("check")
                        .out()
                        .lines()
                        .filter(line -> line.contains("unknown-spec"))
                        .toList())
                .hasSize(50)
                .isSorted();
    }

    @Test
    void controlCharacterInPathIsNotPrinted() throws IOException {
        project.writeFile("odd/tasks/a\033[2J.md", UNKNOWN_SPEC);

        assertThat(project.runOdd("check").out()).contains("a\uFFFD[2J.md").doesNotContain("\033");
    }

    @Test
    void showWarnsOfFileWithNoItems() throws IOException {
        project.writeFile("notes.txt", "Only prose.");

        assertThat(project.runOdd("show", "notes.txt").err()).contains("notes.txt has no spec and no task");
    }

    @Test
    void invalidSettingFailsCheck() throws IOException {
        project.writeFile("odd.toml", "[check.severity]\nno-taks = \"off\"\n");
        TestProject.Output output = project.runOdd("check");
        assertThat(output.status()).isOne();
        assertThat(output.err()).contains("`check.severity.no-taks` is not a finding code");
    }
}
