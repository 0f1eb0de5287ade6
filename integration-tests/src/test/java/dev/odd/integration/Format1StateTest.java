package dev.odd.integration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.document.FeatureDocument;
import dev.odd.document.LogEntry;
import dev.odd.document.Progress;
import dev.odd.git.GitOdd;
import dev.odd.guard.Closing;
import dev.odd.operation.Operation;
import dev.odd.session.Feature;
import dev.odd.session.Odd;
import dev.odd.session.Session;
import dev.odd.session.ToolCall;
import dev.odd.session.ToolResult;
import dev.odd.spi.InMemory;
import dev.odd.spi.Mirror;
import dev.odd.spi.MirrorCopy;
import dev.odd.spi.MirrorStatus;
import dev.odd.testkit.FeatureAssert;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Finishes a feature from the files that the first release stored in mid-feature: T1 is done, T2 has a RED run, a
 * question is open, the change has no Risk line yet, and the mirror is pending.
 */
class Format1StateTest {
    private static final Path RECORDING = Path.of("src/test/resources/format-1");
    private static final String DOCUMENT_PATH = "odd/tasks/sum.md";

    private final Mirror mirror = InMemory.mirror();
    private TestRepository repository;
    private Odd odd;
    private Session session;

    @BeforeEach
    void restoreRecording(@TempDir Path directory) throws IOException {
        repository = TestRepository.create(
                directory, Map.of("Sum.java", "class Sum { int add(int a, int b) { return a - b; } }\n"));
        copyDirectory(RECORDING.resolve("work-tree"), repository.getRoot());
        copyDirectory(RECORDING.resolve("state"), repository.getRoot().resolve(".git/odd"));
        odd = GitOdd.at(repository.getRoot()).mirror(mirror).build();
        session = odd.session("recorded");
    }

    @Test
    void pendingMirrorIsStillPending() {
        assertThat(odd.features())
                .extracting(Feature::mirror)
                .containsExactly(Optional.of(new MirrorStatus.Pending("connection refused")));
    }

    @Test
    void featureIsFinishedWithRecordedRed() {
        assertThat(session.startTurn("Throw.")).contains("open at 1/2", "still owed its Risk line");
        repository.editFile(
                session,
                "Sum.java",
                "class Sum { synchronized int add(int a, int b) { return Math.addExact(a, b); } }\n");
        session.runTool(
                ToolCall.shell("mvn test"),
                () -> ToolResult.exited(0, "[INFO] Tests run: 2, Failures: 0, Errors: 0, Skipped: 0"));

        assertThat(session.execute(new Operation.Done("T2")).orThrow().value().evidence())
                .isEqualTo("RED: 1/2 failed; GREEN: 2/2 (`mvn test`)");
        assertThat(session.endTurn("Risk: none").text()).contains("item 4: Sum.java:1");
        assertThat(session.endTurn("Risk: item 4 (lock)")).isInstanceOf(Closing.Close.class);
        FeatureDocument document = FeatureAssert.assertThatFeature(
                        repository.getRoot().resolve(DOCUMENT_PATH))
                .isComplete()
                .hasNoFindings()
                .document();
        assertThat(document.log().getLast())
                .extracting(LogEntry::replyTo, LogEntry::text)
                .containsExactly("L2", "Throw.");
        assertThat(mirror.load("sum", Duration.ZERO).map(MirrorCopy::text))
                .contains(repository.readFile(DOCUMENT_PATH));
    }

    @Test
    void pendingChangeSurvivesPrunedBaselineCommit() {
        repository.runShell(
                "git commit -q --amend -m renamed && git reflog expire --expire=now --all && git gc -q --prune=now");

        assertThat(session.startTurn("Throw.")).contains("open at 1/2", "still owed its Risk line");
    }

    @Test
    void damagedStateIsSetAside() throws IOException {
        Path head;
        try (Stream<Path> files = Files.walk(repository.getRoot().resolve(".git/odd"))) {
            head = files.filter(file -> file.endsWith("head.json")).findFirst().orElseThrow();
        }
        Files.writeString(head, Files.readString(head).replace("\"sum\"", "\"sun\""));

        assertThat(session.execute(new Operation.Resume()).orThrow().value().progress())
                .isEqualTo(new Progress(1, 2));
        assertThat(head.resolveSibling("head.damaged")).content().contains("\"sun\"");
    }

    private static void copyDirectory(Path source, Path target) throws IOException {
        try (Stream<Path> files = Files.walk(source)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy = target.resolve(source.relativize(file));
                Files.createDirectories(copy.getParent());
                Files.write(copy, Files.readAllBytes(file));
            }
        }
    }
}
