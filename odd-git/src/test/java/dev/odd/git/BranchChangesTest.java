package dev.odd.git;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.odd.change.CoverageSource;
import dev.odd.change.FileChange;
import dev.odd.spi.PortException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BranchChangesTest {
    private static final String DOCUMENT = """
            # Cart

            ## Tasks

            - [x] T1: Sum. Risk: item 1 (an old migration)
            """;

    @TempDir
    Path root = Path.of("");

    /** JGit reads a SHA-1 repository, and the git executable a SHA-256 one. */
    @ParameterizedTest
    @ValueSource(strings = {"sha1", "sha256"})
    void diffAndRiskLinesAreReadFromMergeBase(String objectFormat) throws IOException {
        TestRepository repository = TestRepository.init(root, "--object-format=" + objectFormat);
        repository.write("odd/tasks/cart.md", DOCUMENT).commitAll();
        repository.runGit("branch", "topic");
        repository.runGit("checkout", "-b", "target");
        repository.write("target.txt", "").commitAll();
        repository.runGit("commit", "--allow-empty", "-m", "On the base", "-m", "Risk: item 3 (a route)");
        repository.runGit("checkout", "topic");
        repository.runGit("commit", "--allow-empty", "-m", "Lock", "-m", "Risk: item 4 (a lock)");
        repository.runGit("commit", "--allow-empty", "-m", "Tidy", "-m", "Risk: none");
        repository
                .write("odd/tasks/cart.md", DOCUMENT + "- [x] T2: Log in. Risk: item 2 (a password)\n")
                .commitAll();

        BranchChanges branch = GitOdd.branchChanges(root, "target", Optional.of("topic"));

        assertThat(branch.changes().files()).extracting(FileChange::path).containsExactly("odd/tasks/cart.md");
        assertThat(branch.declared()).hasToString("Risk: item 2 (a password), item 4 (a lock)");
    }

    @Test
    void squashedCommitDeclaresEachOfItsRiskLines() throws IOException {
        TestRepository repository = TestRepository.init(root);
        String base = repository.write("a.txt", "").commitAll();
        repository.runGit("commit", "--allow-empty", "-m", """
                Add login

                * Check the password

                Risk: item 2 (a password)

                * Lock the account

                Risk: item 4 (a lock)

                * Update the manual

                > Risk: item 1 (a quotation)

                Risk: none
                """);

        assertThat(GitOdd.branchChanges(root, base, Optional.empty()).declared())
                .hasToString("Risk: item 2 (a password), item 4 (a lock)");
    }

    @Test
    void unrelatedHistoriesHaveNoMergeBase() throws IOException {
        TestRepository repository = TestRepository.init(root);
        String first = repository.write("a.txt", "").commitAll();
        repository.runGit("checkout", "--orphan", "other");
        repository.write("b.txt", "").commitAll();
        assertThatThrownBy(() -> GitOdd.branchChanges(root, first, Optional.empty()))
                .isInstanceOf(PortException.class)
                .hasMessageContaining("no merge base");
    }

    @ParameterizedTest
    @CsvSource({"committed(), true", "edited(), false"})
    void coverageAppliesToCommitOnlyIfFilesAreUnmodified(String workingText, boolean isMeasured) throws IOException {
        TestRepository repository = TestRepository.init(root);
        String base = repository.write("a.js", "old()").commitAll();
        repository.write("a.js", "committed()").commitAll();
        repository.write("a.js", workingText).write("lcov.info", "SF:a.js\nDA:1,0\nend_of_record\n");
        Files.setLastModifiedTime(
                root.resolve("a.js"), FileTime.from(Instant.now().minusSeconds(60)));
        CoverageSource coverage =
                GitOdd.branchChanges(root, base, Optional.of("HEAD")).changes().coverage();
        assertThat(coverage.read(Set.of("a.js"), List.of()).files().containsKey("a.js"))
                .isEqualTo(isMeasured);
    }
}
