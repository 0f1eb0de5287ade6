package dev.odd.testkit;

import static dev.odd.testkit.FeatureAssert.assertThatFeature;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.odd.document.TaskStatus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FeatureAssertTest {
    private static final String CANONICAL = Forms.text("canonical.md");
    private static final String DONE_WITHOUT_EVIDENCE = "## Tasks\n- [x] T1 encoder\n";

    @TempDir
    Path directory;

    @Test
    void canonicalDocumentPassesAssertions() {
        assertThatFeature(CANONICAL).hasNoFindings().coversEverySpec().hasTask("T4", TaskStatus.BLOCKED);
    }

    @Test
    void failureShowsPathLineAndFix() throws IOException {
        Path file = writeFile("export.md", CANONICAL.replace("After: T2", "After: T9"));

        assertThatThrownBy(assertThatFeature(file)::isValid)
                .hasMessageContaining(file + ":16: error bad-dependency")
                .hasMessageContaining("\n    - [ ] T3 (S1-S3): user guide")
                .hasMessageContaining("Fix: Name a task that exists.");
    }

    @Test
    void isCompleteFailsOnUnfinishedTask() {
        assertThatThrownBy(assertThatFeature(CANONICAL)::isComplete).hasMessageContaining("T2 is in_progress");
    }

    @Test
    void isCompleteFailsOnUnclosedFence() {
        assertThatThrownBy(assertThatFeature(DONE_WITHOUT_EVIDENCE + "```\n")::isComplete)
                .hasMessageContaining("unclosed-fence");
    }

    @Test
    void hasTaskFailsOnOtherStatus() {
        assertThatThrownBy(() -> assertThatFeature(CANONICAL).hasTask("T4", TaskStatus.DONE))
                .hasMessageContaining("blocked, not done");
    }

    @Test
    void hasFindingFailsWithoutThatFinding() {
        assertThatThrownBy(() -> assertThatFeature(CANONICAL).hasFinding("no-tasks"))
                .hasMessageContaining("expected a finding no-tasks");
    }

    @Test
    void evidenceAssertionFailsOnDoneTaskWithoutEvidence() {
        assertThatThrownBy(assertThatFeature(DONE_WITHOUT_EVIDENCE)::hasEvidenceForEveryDoneTask)
                .hasMessageContaining("T1 is done");
    }

    @Test
    void missingFileFailsWithItsPath() {
        assertThatThrownBy(() -> assertThatFeature(Path.of("missing.md"))).hasMessageContaining("missing.md");
    }

    @Test
    void pathGivenAsStringIsRejected() {
        assertThatThrownBy(() -> assertThatFeature("odd/tasks/x.md"))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("Path.of(\"odd/tasks/x.md\")");
    }

    @Test
    void fileAssertionUsesSeveritiesOfProjectSettings() throws IOException {
        writeFile("odd.toml", "[check.severity]\ndone-without-evidence = \"error\"\n");
        Path file = writeFile("odd/tasks/export.md", DONE_WITHOUT_EVIDENCE);

        assertThatThrownBy(assertThatFeature(file)::isValid).hasMessageContaining("error done-without-evidence");
    }

    @Test
    void misspelledSettingFails() throws IOException {
        writeFile("odd.toml", "[check.severity]\ndone-without-evidense = \"error\"\n");

        assertThatThrownBy(() -> FeatureTests.in(directory)).hasMessageContaining("done-without-evidense");
    }

    @Test
    void directoryGivesOneTestPerDocumentThatSettingsDoNotExclude() throws IOException {
        writeFile("odd.toml", "[check]\nexclude = [\"skip.md\"]\n");
        for (String name : List.of("a.md", "UP.MD", "README.md", "old/b.md", "old/skip.md")) {
            writeFile("odd/tasks/" + name, CANONICAL);
        }

        assertThat(FeatureTests.in(directory.resolve("odd/tasks")))
                .extracting(DynamicTest::getDisplayName)
                .containsExactly("UP.MD", "a.md", "old/b.md");
    }

    @Test
    void testOfUnreadableDocumentFails() throws IOException {
        Files.write(directory.resolve("latin.md"), new byte[] {(byte) 0xF1});

        assertThatThrownBy(FeatureTests.in(directory).findFirst().orElseThrow().getExecutable()::execute)
                .hasMessageContaining("not UTF-8");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "missing"})
    void emptyOrMissingDirectoryGivesFailingTest(String name) {
        Path path = directory.resolve(name);

        assertThatThrownBy(FeatureTests.in(path).findFirst().orElseThrow().getExecutable()::execute)
                .hasMessageContaining(path.toString());
    }

    @Test
    void isValidSinceFailsOnRewrittenEntry() throws IOException, InterruptedException {
        writeFile("export.md", CANONICAL);
        for (List<String> arguments : List.of(List.of("init"), List.of("add", "."), List.of("commit", "-m", "base"))) {
            List<String> command =
                    new ArrayList<>(List.of("git", "-c", "user.name=Test", "-c", "user.email=test@example.com"));
            command.addAll(arguments);
            assertThat(new ProcessBuilder(command)
                            .directory(directory.toFile())
                            .start()
                            .waitFor())
                    .isZero();
        }
        Path file = writeFile("export.md", CANONICAL.replace("Add a CSV export", "Add an import"));

        assertThatThrownBy(() -> assertThatFeature(file).isValidSince("HEAD"))
                .hasMessageContaining("rewritten-log-entry");
    }

    private Path writeFile(String path, String text) throws IOException {
        Files.createDirectories(directory.resolve(path).getParent());
        return Files.writeString(directory.resolve(path), text);
    }
}
