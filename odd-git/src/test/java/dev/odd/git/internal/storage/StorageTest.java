package dev.odd.git.internal.storage;

import static dev.odd.testkit.FeatureAssert.assertThatFeature;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.odd.change.Checkout;
import dev.odd.change.FeaturePaths;
import dev.odd.document.LogEntry;
import dev.odd.document.Refusal;
import dev.odd.git.GitOdd;
import dev.odd.git.TestRepository;
import dev.odd.guard.Closing;
import dev.odd.session.Gate;
import dev.odd.session.Session;
import dev.odd.session.ToolCall;
import dev.odd.spi.DocumentStore;
import dev.odd.spi.InMemory;
import dev.odd.spi.Mirror;
import dev.odd.spi.PortException;
import dev.odd.spi.SessionStore;
import dev.odd.testkit.contract.DocumentStoreContract;
import dev.odd.testkit.contract.SessionStoreContract;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StorageTest {
    private static final String DOCUMENT = "## Tasks\n\n- [ ] T1: one.\n";
    private static final Map<String, Object> LOG = Map.of("op", "log", "feature", "export", "text", "noted");

    @TempDir
    Path directory;

    private TestRepository repository;

    @BeforeEach
    void createRepository() throws IOException {
        repository = TestRepository.init(directory.resolve("shop"));
    }

    @Nested
    class Documents extends DocumentStoreContract {
        @Override
        protected DocumentStore newStore() {
            return openDocumentStore();
        }
    }

    @Nested
    class Sessions extends SessionStoreContract {
        @Override
        protected SessionStore newStore() {
            return GitOdd.sessions(repository.root());
        }
    }

    @Test
    void concurrentProcessesLoseNoLogEntry() throws IOException {
        repository.write("odd/tasks/export.md", DOCUMENT);
        List<Process> writers = new ArrayList<>();
        for (int writer = 0; writer < 12; writer++) {
            writers.add(LogWriter.start(repository.root(), "writer " + writer, 3));
        }
        assertThat(writers).allMatch(writer -> writer.onExit().join().exitValue() == 0);
        List<LogEntry> log = assertThatFeature(repository.root().resolve("odd/tasks/export.md"))
                .isValid()
                .document()
                .log();
        assertThat(log).hasSize(36).extracting(LogEntry::text).doesNotHaveDuplicates();
    }

    @Test
    void externalEditDuringUpdateIsKept() throws IOException {
        Path file = repository.write("odd/tasks/export.md", "one").root().resolve("odd/tasks/export.md");
        openDocumentStore().update("export", old -> {
            if (old.orElseThrow().equals("one")) {
                overwriteFile(file, "one, by hand");
            }
            return old.orElseThrow() + ", two";
        });
        assertThat(file).hasContent("one, by hand, two");
        assertThat(file.getParent().toFile().list()).containsExactly("export.md");
    }

    @Test
    void failedWriteLeavesFileUnchanged() throws IOException, InterruptedException {
        repository.write("odd/tasks/export.md", DOCUMENT + "x".repeat(200_000));
        // A limit on the size of files fails a write part-way, as a full disk does.
        List<String> command = new ArrayList<>(List.of("sh", "-c", "trap '' XFSZ; ulimit -f 100; exec \"$@\"", "sh"));
        command.addAll(LogWriter.command(repository.root(), "writer", 1));
        Process writer = new ProcessBuilder(command).redirectErrorStream(true).start();
        assertThat(new String(writer.getInputStream().readAllBytes(), UTF_8))
                .contains("Nothing was written: Can't write", "export.md", "free space");
        assertThat(writer.waitFor()).isOne();
        assertThat(repository.read("odd/tasks/export.md")).hasSize(DOCUMENT.length() + 200_000);
        assertThat(repository.root().resolve("odd/tasks").toFile().list()).containsExactly("export.md");
    }

    @Test
    void readOnlyDirectoryReportsPermissionDenied() throws IOException {
        File tasks = repository
                .write("odd/tasks/export.md", DOCUMENT)
                .root()
                .resolve("odd/tasks")
                .toFile();
        Assumptions.assumeTrue(tasks.setWritable(false) && !tasks.canWrite(), "root can write anywhere");
        assertThat(repository.openSession("s").callTool(LOG).text()).contains("permission denied");
        assertThat(repository.read("odd/tasks/export.md")).isEqualTo(DOCUMENT);
        assertThat(tasks.setWritable(true)).isTrue();
    }

    @Test
    void writeOutsideDocumentDirectoryIsRefused() throws IOException {
        Path outside = Files.writeString(
                Files.createDirectories(directory.resolve("outside")).resolve("export.md"), DOCUMENT);
        Path tasks = Files.createDirectories(repository.root().resolve("odd")).resolve("tasks");
        Files.createSymbolicLink(tasks, outside.getParent());
        assertThat(repository.openSession("s").callTool(LOG).text()).contains("leads outside");
        Files.delete(tasks);
        Files.createSymbolicLink(Files.createDirectory(tasks).resolve("export.md"), outside);
        assertThat(repository.openSession("s").callTool(LOG).text()).contains("leads outside");
        assertThatThrownBy(() -> openDocumentStore().update("../../../outside/export", old -> "x"))
                .isInstanceOf(PortException.class);
        assertThat(outside).hasContent(DOCUMENT);
    }

    @Test
    void nonUtf8FileIsReportedAndLeftUnchanged() throws IOException {
        repository
                .write("odd/tasks/a.md", DOCUMENT)
                .write(".loomcoding/odd/b.md", DOCUMENT)
                .write("odd/tasks/README.md", "x");
        Path latin = Files.write(repository.root().resolve("odd/tasks/export.md"), new byte[] {(byte) 0xF1});
        assertThat(GitOdd.at(repository.root()).build().features())
                .extracting(feature -> feature.path() + " "
                        + (feature.file() instanceof Refusal<?> refusal ? refusal.message() : "ok"))
                .containsExactly(
                        "odd/tasks/a.md ok",
                        ".loomcoding/odd/b.md ok",
                        "odd/tasks/export.md odd/tasks/export.md: The file is not UTF-8. Save it as UTF-8.");
        assertThat(repository.openSession("s").callTool(LOG).text()).contains("not UTF-8");
        assertThat(latin).hasSize(1);
    }

    @Test
    void externalDocumentDirectoryKeepsGitStatusClean() throws IOException {
        Session session =
                GitOdd.at(repository.root(), directory.resolve("plans")).build().session("../../s");
        session.startTurn("Build the export");
        session.callTool(Map.of(
                "op",
                "create",
                "feature",
                "export",
                "objective",
                "x",
                "specs",
                List.of(Map.of("text", "\"export\"")),
                "tasks",
                List.of(Map.of("text", "a", "specs", List.of("S1")))));
        assertThat(session.endTurn("Done.")).isInstanceOf(Closing.SendBack.class);
        assertThatFeature(directory.resolve("plans/export.md")).isValid();
        assertThat(repository.runGit("status", "--porcelain", "--ignored")).isEmpty();
        try (Stream<Path> state = Files.walk(repository.root().resolve(".git/odd"))) {
            assertThat(state)
                    .allSatisfy(file -> assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                            .endsWith("------"));
        }
    }

    @Test
    void damagedStateIsSetAside() throws IOException {
        SessionStore store = GitOdd.sessions(repository.root());
        store.update("s", "head", old -> Map.of("RUNS", "1"));
        store.append("s", "runs", Map.of("id", "E1"));
        Path state = getSessionDirectory("s");
        Files.writeString(
                state.resolve("head.json"),
                Files.readString(state.resolve("head.json")).replace("\"1\"", "\"x\""));
        Files.writeString(state.resolve("runs.jsonl"), "\n{\"version\":1,\"che", StandardOpenOption.APPEND);
        store.append("s", "runs", Map.of("id", "E2"));
        assertThat(store.read("s", "head")).isEmpty();
        assertThat(state.resolve("head.damaged")).exists();
        assertThat(store.entries("s", "runs")).containsExactly(Map.of("id", "E1"), Map.of("id", "E2"));
    }

    @Test
    void formatOneStateOpens() throws IOException {
        Path head = Files.createDirectories(getSessionDirectory("s")).resolve("head.json");
        Files.writeString(head, "\n{\"version\":1,\"check\":\"32cdcef9e756ef2e\",\"data\":{\"FEATURE\":\"export\"}}");
        assertThat(GitOdd.sessions(repository.root()).read("s", "head")).isEqualTo(Map.of("FEATURE", "export"));
    }

    @Test
    void newerStateFormatIsLeftUnchanged() throws IOException {
        Path head = Files.createDirectories(getSessionDirectory("s")).resolve("head.json");
        Files.writeString(head, "{\"version\":2}");
        assertThatThrownBy(() -> GitOdd.sessions(repository.root()).update("s", "head", old -> Map.of()))
                .hasMessageContaining("newer ODD");
        assertThat(head).exists();
    }

    @Test
    void sessionsIdleForThirtyDaysAreRemoved() throws IOException {
        for (int days : List.of(29, 31)) {
            repository.openSession("idle " + days).startTurn("Hello");
            try (Stream<Path> files = Files.walk(getSessionDirectory("idle " + days))) {
                files.forEach(file ->
                        file.toFile().setLastModified(System.currentTimeMillis() - TimeUnit.DAYS.toMillis(days)));
            }
        }
        repository.openSession("new").startTurn("Hello");
        assertThat(getSessionDirectory("idle 29")).exists();
        assertThat(getSessionDirectory("idle 31")).doesNotExist();
    }

    @Test
    void resolvingWorktreeConflictKeepsBackup() throws IOException {
        repository.write("odd/tasks/export.md", DOCUMENT).commitAll();
        repository.runGit("worktree", "add", "-q", "../linked");
        Mirror mirror = InMemory.mirror();
        assertThat(GitOdd.at(repository.root())
                        .mirror(mirror)
                        .build()
                        .session("s")
                        .callTool(LOG)
                        .text())
                .contains("Mirror: synced");
        Session linked =
                GitOdd.at(directory.resolve("linked")).mirror(mirror).build().session("s");
        assertThat(linked.callTool(Map.of("op", "start", "feature", "export", "task", "T1"))
                        .text())
                .contains("Mirror: conflict");
        assertThat(linked.callTool(Map.of("op", "resolve", "keep", "mirror")).text())
                .contains("Mirror: synced");
        try (Stream<Path> kept = Files.list(repository.root().resolve(".git/worktrees/linked/odd/conflicts"))) {
            assertThat(kept).anySatisfy(copy -> assertThat(copy).content().contains("[~] T1"));
        }
    }

    @Test
    void sessionFailsOpenOutsideRepository() {
        Session session = GitOdd.at(directory).build().session("s");
        assertThat(session.beforeTool(ToolCall.write("A.java"))).isInstanceOf(Gate.Proceed.class);
        assertThat(session.endTurn("Done.").text()).contains("git init");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "not JSON", "{\"version\":1,\"che", "{\"version\":99999999999999}", "\0\0\0\0\0"})
    void malformedRecordIsSetAside(String text) throws IOException {
        Path state = Files.createDirectories(getSessionDirectory("s"));
        Files.writeString(state.resolve("head.json"), text);
        assertThat(GitOdd.sessions(repository.root()).read("s", "head")).isEmpty();
        assertThat(state.resolve("head.damaged")).exists();
    }

    @Test
    void sessionStateIsSharedByWorktrees() throws IOException {
        GitOdd.sessions(addWorktree()).update("s", "head", _ -> Map.of("key", "value"));
        assertThat(GitOdd.sessions(repository.root()).read("s", "head")).containsEntry("key", "value");
    }

    @Test
    void stateInLinkedGitDirectoryOpensFromEveryWorktree() throws IOException {
        Path linked = addWorktree();
        GitOdd.sessions(linked).update("s", "head", _ -> Map.of("key", "value"));
        Files.move(repository.root().resolve(".git/odd"), repository.root().resolve(".git/worktrees/linked/odd"));
        assertThat(List.of(linked, repository.root()))
                .allSatisfy(root ->
                        assertThat(GitOdd.sessions(root).read("s", "head")).containsEntry("key", "value"));
    }

    @Test
    void idleNamespaceEntryIsRemoved() throws IOException {
        SessionStore store = GitOdd.sessions(repository.root()).namespace("attempts");
        store.append("idle", "runs", Map.of("id", "E1"));
        try (Stream<Path> files = Files.walk(repository.root().resolve(".git/odd"))) {
            files.forEach(file -> file.toFile().setLastModified(1_000));
        }
        GitOdd.sessions(repository.root()).namespace("attempts").append("new", "runs", Map.of("id", "E1"));
        assertThat(store.entries("idle", "runs")).isEmpty();
    }

    @Test
    void forCheckoutUsesThatWorktreesDocuments() throws IOException {
        Path linked = addWorktree();
        openDocumentStore().forCheckout(Checkout.at(linked.toString())).update("other", _ -> DOCUMENT);
        assertThat(linked.resolve("odd/tasks/other.md")).hasContent(DOCUMENT);
        assertThat(openDocumentStore().read("other")).isEmpty();
    }

    @Test
    void forCheckoutKeepsExternalDocumentDirectory() throws IOException {
        DocumentStore store =
                new FileDocumentStore(RepositoryPaths.of(repository.root()), directory.resolve("plans"), true);
        assertThat(store.forCheckout(Checkout.at(addWorktree().toString()))).isSameAs(store);
    }

    @Test
    void worktreeInsideGitDirectoryHasDocuments() throws IOException {
        repository.write("A.java", "class A {}").commitAll();
        repository.runGit("worktree", "add", "-q", ".git/linked");
        DocumentStore store = openDocumentStore()
                .forCheckout(
                        Checkout.at(repository.root().resolve(".git/linked").toString()));

        store.update("export", _ -> DOCUMENT);

        assertThat(store.read("export")).contains(DOCUMENT);
    }

    @Test
    void moveIsRetriedWhileTargetIsInUse() throws IOException {
        AtomicInteger attemptCount = new AtomicInteger();
        AtomicFiles.retryMove(3, () -> {
            if (attemptCount.incrementAndGet() < 3) {
                throw new AccessDeniedException("target");
            }
        });
        assertThat(attemptCount).hasValue(3);
    }

    @Test
    void moveFailsAfterLastAttempt() {
        assertThatThrownBy(() -> AtomicFiles.retryMove(2, () -> {
                    throw new AccessDeniedException("target");
                }))
                .isInstanceOf(AccessDeniedException.class);
    }

    private Path addWorktree() throws IOException {
        repository.write("A.java", "class A {}").commitAll();
        repository.runGit("worktree", "add", "-q", "../linked");
        return repository.root().resolveSibling("linked");
    }

    private DocumentStore openDocumentStore() {
        return new FileDocumentStore(
                RepositoryPaths.of(repository.root()),
                repository.root().resolve(FeaturePaths.DEFAULT_DIRECTORY),
                false);
    }

    private Path getSessionDirectory(String id) {
        return repository.root().resolve(".git/odd/sessions").resolve(FileNames.encode(id));
    }

    private static void overwriteFile(Path file, String text) {
        try {
            Files.writeString(file, text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
