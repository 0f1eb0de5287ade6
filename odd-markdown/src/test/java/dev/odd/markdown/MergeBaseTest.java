package dev.odd.markdown;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.odd.validation.Validator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MergeBaseTest {
    private static final String BASE = """
            ## Specs
            - S1. "export invoices"
            ## Tasks
            - [x] T1 (S1): encoder. Commit: 1234abc
            - [x] T2 (S1): endpoint
            - [ ] T3 (S1): guide
            ## Log
            - L1 (user): "export all invoices"
            """;

    private TestRepository repository;

    @BeforeEach
    void commitBase(@TempDir Path directory) throws IOException {
        repository = TestRepository.create(directory);
        repository.commitDocument(BASE);
        repository.runGit("checkout", "-b", "topic");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            all invoices    | all orders             | rewritten-log-entry:8
            L1 (user)       | L2 (user)              | rewritten-log-entry:1
            export invoices | export orders          | unlogged-spec-change:2
            [ ] T3          | [x] T3                 | done-without-evidence:6
            guide           | guide. Commit: 7654321 | unknown-commit:6
            """)
    void reportsOnlyWhatChangeIntroduced(String before, String after, String expected) throws IOException {
        assertThat(validate(BASE.replace(before, after))).containsExactly(expected);
    }

    @Test
    void ignoresFindingsThatOnlyMoved() throws IOException {
        assertThat(validate("# Export\n\n" + BASE)).isEmpty();
    }

    @Test
    void acceptsSpecChangeWithNewEntry() throws IOException {
        assertThat(validate(BASE.replace("export invoices", "export orders") + "- L2: S1 revised\n"))
                .isEmpty();
    }

    @Test
    void acceptsExistingCommit() throws IOException {
        assertThat(validate(BASE.replace("guide", "guide. Commit: " + repository.runGit("rev-parse", "HEAD"))))
                .isEmpty();
    }

    @Test
    void ignoresLaterCommitsOfOtherBranch() throws IOException {
        repository.runGit("checkout", "main");
        repository.commitDocument(BASE + "- L2: later\n");
        repository.runGit("checkout", "topic");

        assertThat(validate(BASE)).isEmpty();
    }

    @Test
    void rejectsUnknownRevision() {
        assertThatThrownBy(() -> MergeBase.find(repository.root(), "--all"))
                .hasMessageContaining("no merge base with \"--all\"");
    }

    private List<String> validate(String text) throws IOException {
        Files.writeString(repository.getDocument(), text);
        return MergeBase.find(repository.root(), "main")
                .validate(repository.getDocument(), Validator.standard())
                .stream()
                .map(finding -> finding.code() + ":" + finding.line())
                .toList();
    }
}
