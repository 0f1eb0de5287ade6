package dev.odd.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.document.LogEntry;
import dev.odd.document.Refusal;
import dev.odd.document.RefusalCode;
import dev.odd.document.Spec;
import dev.odd.document.Task;
import dev.odd.document.TaskStatus;
import dev.odd.fixture.ModelFormat;
import dev.odd.fixture.SessionFixture;
import dev.odd.operation.Operation;
import dev.odd.spi.DocumentStore;
import dev.odd.spi.InMemory;
import dev.odd.spi.PortException;
import dev.odd.spi.Settings;
import dev.odd.validation.Validator;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Which feature {@code resume} selects, and what it reports. */
class ResumeTest extends SessionFixture {
    private static final Task OPEN_TASK = Task.open("T1", "a", List.of());
    private static final Task DONE_TASK = OPEN_TASK.withStatus(TaskStatus.DONE, "");

    @Test
    void onlyUnfinishedFeatureIsSelected() {
        saveDocument("open", createDocument("other", OPEN_TASK));
        saveDocument("finished", createDocument("main", DONE_TASK));

        assertThat(executeForText(new Operation.Resume()))
                .startsWith("Resumed odd/tasks/open.md: 0/1 done. objective\n");
    }

    @Test
    void featureOfCurrentBranchIsSelected() {
        saveDocument("first", createDocument("", OPEN_TASK));
        saveDocument("second", createDocument("main", OPEN_TASK));

        assertThat(execute(new Operation.Resume()).header().branch()).isEqualTo("main");
    }

    @Test
    void severalCandidatesAreListed() {
        saveDocument("first", createDocument("", OPEN_TASK));
        documents.update("broken", _ -> ModelFormat.UNCLOSED_FENCE);
        saveDocument("finished", createDocument("", DONE_TASK));

        assertThat(expectRefusal(RefusalCode.AMBIGUOUS_FEATURE, new Operation.Resume()))
                .contains("- first: 0/1 done. objective", "- broken: The fence is not closed.")
                .doesNotContain("- finished");
    }

    @Test
    void noCandidateIsRefused() {
        expectRefusal(RefusalCode.NO_FEATURE, new Operation.Resume());
    }

    @Test
    void unreadableCandidateIsReported() {
        saveDocument("locked", createDocument("", OPEN_TASK));
        configure(builder -> builder.documents(createProxy(DocumentStore.class, (_, method, arguments) -> {
            if (method.getName().equals("read")) {
                throw new PortException("permission denied");
            }
            return method.invoke(documents, arguments);
        })));

        assertThat(expectRefusal(RefusalCode.UNREADABLE, new Operation.Resume()))
                .isEqualTo("permission denied");
        assertThat(odd.features())
                .containsExactly(new Feature(
                        "locked",
                        "odd/tasks/locked.md",
                        new Refusal<>(RefusalCode.UNREADABLE, "permission denied"),
                        Optional.empty()));
    }

    @Test
    void differencesFromRepositoryAreReported() {
        String knownCommit = workspace.commitAll().substring(0, 7);
        saveFile("src/A.java", "x");
        saveDocument(
                FEATURE,
                createDocument(
                                "topic",
                                DONE_TASK.withProof("", List.of("4be19c2", knownCommit), ""),
                                Task.open("T2", "b", List.of()).withStatus(TaskStatus.DONE, ""),
                                Task.open("T3", "c", List.of()).withStatus(TaskStatus.BLOCKED, "no key"),
                                Task.open("T4", "d", List.of("S2")))
                        .with(new Spec("S1", "unrelated", "assumption"))
                        .with(new Spec("S2", "An empty month", "assumption"))
                        .append(LocalDate.EPOCH, LogEntry.Kind.QUESTION, "Gzip?"));

        assertThat(executeForText(new Operation.Resume()))
                .containsSubsequence(
                        "branch is topic, but main is checked out",
                        "T1 cites 4be19c2, which is missing",
                        "Uncommitted changes: src/A.java",
                        "T2 is done, with no commit",
                        "Open decision L1: Gzip?",
                        "T3 is blocked: no key",
                        "S2. An empty month\nNext: T4 (S2)")
                .doesNotContain(knownCommit, "unrelated");
    }

    @Test
    void findingThatProjectDisablesIsNotReported() {
        configure(builder -> builder.settings(InMemory.settings(
                Settings.DEFAULT.withValidator(Validator.standard().ignoring("done-without-evidence")))));
        saveDocument(FEATURE, createDocument("main", DONE_TASK));

        assertThat(session.execute(FEATURE, new Operation.Resume())
                        .orThrow()
                        .text()
                        .lines())
                .hasSize(2);
    }
}
