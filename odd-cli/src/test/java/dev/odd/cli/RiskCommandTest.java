package dev.odd.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class RiskCommandTest {
    private static final String MIGRATION_PATH = "db/migration/V1__a.sql";
    private static final String ADD_SOURCE = """
            exports.add = (a, b) => {
              if (a > 100) {
                return %s;
              }
              return %s;
            };
            """;
    private static final String ADD_TEST = """
            require('node:test')('adds', () => require('node:assert').equal(require('./add').add(2, 3), 5));
            """;

    private TestProject project = new TestProject(Path.of(""));

    @BeforeEach
    void createProject(@TempDir Path root) throws IOException {
        project = TestProject.init(root)
                .writeFile("add.js", ADD_SOURCE.formatted("a", "a + b"))
                .writeFile("add.test.js", ADD_TEST)
                .writeFile(".gitignore", "*.info\n");
        commitAll("Start");
        project.runShell("git branch base");
    }

    @Test
    void headWithNoParentIsExplained() {
        TestProject.Output output = project.runOdd("risk", "--head", "HEAD");

        assertThat(output.status()).isOne();
        assertThat(output.err()).contains("HEAD has no parent").doesNotContain("HEAD^");
    }

    @Test
    void jsonNamesTheRuleAndSuggestsALine() throws IOException {
        project.writeFile(MIGRATION_PATH, "DROP TABLE a;");
        JsonNode report = project.runOdd("risk", "--json").parseJson();
        assertThat(report.path("items").toString()).isEqualTo("[1]");
        assertThat(report.at("/signals/0/rule").asString()).isEqualTo("migration-file");
        assertThat(report.path("line").asString()).isEqualTo("Risk: item 1 (a migration)");
    }

    @ParameterizedTest
    @CsvSource({"Risk: none, 1", "Risk: item 1 (a table), 0"})
    void lineOptionMustNameEachStrongItem(String line, int expectedStatus) throws IOException {
        project.writeFile(MIGRATION_PATH, "DROP TABLE a;");
        assertThat(project.runOdd("risk", "--line", line).status()).isEqualTo(expectedStatus);
    }

    @ParameterizedTest
    @CsvSource({"No line, 1", "Risk: none, 1", "Risk: item 1 (a table), 0"})
    void commitMessagesSinceTheBaseMustNameEachStrongItem(String message, int expectedStatus) throws IOException {
        project.writeFile(MIGRATION_PATH, "DROP TABLE a;");
        commitAll(message);
        assertThat(project.runOdd("risk", "--base", "base").status()).isEqualTo(expectedStatus);
    }

    @Test
    void changeOnTheBaseBranchIsNotAssessed() throws IOException {
        project.writeFile(MIGRATION_PATH, "DROP TABLE a;");
        commitAll("Drop a");
        project.runShell("git branch target && git checkout -q base");
        project.writeFile("NOTES.md", "A note.");
        commitAll("Add a note");
        assertThat(findItems("--base", "target", "--head", "HEAD")).isEqualTo("[]");
    }

    @Test
    void unknownRevisionFails() {
        assertThat(project.runOdd("risk", "--base", "nope").status()).isOne();
    }

    @Test
    void removedTestRaisesItem6() throws IOException {
        project.writeFile("add.test.js", "");
        assertThat(findItems()).isEqualTo("[6]");
    }

    @ParameterizedTest
    @CsvSource({"a * 2 + b, a + b, [6]", "a, Number(a) + b, []"})
    void coverageReportOfNodeDecidesItem6(String uncovered, String covered, String expectedItems) throws IOException {
        project.writeFile("odd.toml", "[risk]\ncoverage = [\"unit.info\"]\n")
                .writeFile("add.js", ADD_SOURCE.formatted(uncovered, covered));
        String command =
                "node --test --experimental-test-coverage --test-reporter=lcov --test-reporter-destination=unit.info";
        assertThat(project.runShell(command).status()).isZero();
        assertThat(findItems()).isEqualTo(expectedItems);
    }

    @Test
    void markdownOutsideThePassiveDocsIsAssessed() throws IOException {
        project.writeFile("odd.toml", "[flows.odd]\npassive_docs = [\"docs/\"]\n")
                .writeFile(".github/workflows/triage.md", "Triage issues.");
        assertThat(findItems()).isEqualTo("[5]");
    }

    private String findItems(String... options) {
        String[] arguments =
                Stream.concat(Stream.of("risk", "--json"), Stream.of(options)).toArray(String[]::new);
        return project.runOdd(arguments).parseJson().path("items").toString();
    }

    private void commitAll(String message) throws IOException {
        String commit = "git -c user.name=t -c user.email=t@example.invalid -c commit.gpgsign=false commit -qF -";
        assertThat(project.runProcess(message, List.of("sh", "-c", "git add -A && " + commit))
                        .status())
                .isZero();
    }
}
