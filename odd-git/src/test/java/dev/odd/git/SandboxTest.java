package dev.odd.git;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.odd.git.internal.sandbox.Sandbox;
import dev.odd.git.internal.sandbox.SandboxDocumentStore;
import dev.odd.git.internal.storage.FileSyncStore;
import dev.odd.git.internal.storage.StateLocations;
import dev.odd.git.internal.workspace.SandboxWorkspace;
import dev.odd.git.spi.CommandExecutor;
import dev.odd.operation.Operation;
import dev.odd.operation.SpecDraft;
import dev.odd.operation.TaskDraft;
import dev.odd.session.Gate;
import dev.odd.session.Odd;
import dev.odd.session.Session;
import dev.odd.session.ToolCall;
import dev.odd.session.ToolResult;
import dev.odd.spi.DocumentStore;
import dev.odd.spi.InMemory;
import dev.odd.spi.Mirror;
import dev.odd.spi.MirrorStatus;
import dev.odd.spi.PortException;
import dev.odd.spi.Workspace;
import dev.odd.testkit.FeatureAssert;
import dev.odd.testkit.contract.DocumentStoreContract;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The sandbox ports, through an executor whose paths do not exist for this process. */
class SandboxTest {
    private static final Path REMOTE_PROJECT = Path.of("/nonexistent-sandbox/shop");

    private static final String DOCUMENT = """
            # Cart

            ## Specs

            - S1: The cart shows the amount due.

            ## Tasks

            - [ ] T1: Sum the prices (S1)

            ## Log
            """;

    @TempDir
    private Path directory;

    private TestRepository repository;

    @BeforeEach
    void createRepository() throws IOException {
        repository = TestRepository.init(directory.resolve("shop"));
    }

    @Nested
    class Workspaces extends GitWorkspaceContractTest.GitContract {
        @Override
        protected Fixture newFixture() {
            return createFixture(
                    repository,
                    root -> new SandboxWorkspace(
                            new Sandbox(CommandExecutor.local(), root), StateLocations.of(directory.resolve("state"))));
        }
    }

    @Nested
    class Documents extends DocumentStoreContract {
        @Override
        protected DocumentStore newStore() {
            return createStore();
        }
    }

    @Test
    void featureIsFinishedAcrossRestartWithoutLocalFileAccess() throws IOException {
        repository.write("test.sh", "grep -q hello greeting.txt\n");
        repository.commitAll();
        Session session = startSession();
        session.startTurn("Add a greeting.");
        session.execute(new Operation.Create(
                        "greeting",
                        "greet",
                        List.of(SpecDraft.of("\"Add a greeting.\"")),
                        List.of(TaskDraft.of("greeting", "S1"))))
                .orThrow();
        session.runTool(ToolCall.shell("sh test.sh"), () -> ToolResult.exited(1, ""));
        runCommand(session, "./generate.sh", "Lock.java", "class Lock { synchronized void acquire() {} }");

        Session restarted = startSession();
        restarted.runTool(ToolCall.shell("sh test.sh"), () -> ToolResult.exited(0, ""));
        restarted.execute(new Operation.Done("T1")).orThrow();

        assertThat(restarted.endTurn("Risk: none").text()).contains("Lock.java:1");
        FeatureAssert.assertThatFeature(repository.root().resolve("odd/tasks/greeting.md"))
                .isComplete()
                .hasEvidenceForEveryDoneTask();
    }

    @Test
    void editOfDirtySubmoduleChangesFingerprint() throws IOException {
        TestRepository nested = TestRepository.init(repository.root().resolve("library"));
        nested.write("A.java", "class A {}");
        nested.commitAll();
        Workspace workspace = new SandboxWorkspace(createSandbox(), StateLocations.of(directory.resolve("state")));
        long before = workspace.snapshot(_ -> true).fingerprint();

        nested.write("A.java", "class B {}");

        assertThat(workspace.snapshot(_ -> true).fingerprint())
                .isNotEqualTo(before)
                .isEqualTo(
                        GitOdd.workspace(repository.root()).snapshot(_ -> true).fingerprint());
    }

    @Test
    void unusualFileNamesGiveSameSnapshotAsLocalWorkspace() throws IOException {
        for (String path : List.of("-n", "a b.txt", "it's $(x).txt", "two\nlines", "*")) {
            repository.write(path, path);
        }
        Files.createSymbolicLink(repository.root().resolve("dangling"), Path.of("missing"));

        assertThat(new SandboxWorkspace(createSandbox(), StateLocations.of(directory.resolve("state")))
                        .snapshot(_ -> true))
                .isEqualTo(GitOdd.workspace(repository.root()).snapshot(_ -> true));
    }

    @Test
    void syncStateSurvivesRestart() throws IOException {
        Mirror mirror = InMemory.mirror();
        repository.write("odd/tasks/cart.md", DOCUMENT);
        createMirroredOdd(mirror).session("first").callTool(Map.of("op", "resume", "feature", "cart"));
        repository.write("odd/tasks/cart.md", DOCUMENT.replace("Sum", "Total"));

        Odd restarted = createMirroredOdd(mirror);
        restarted.session("second").callTool(Map.of("op", "resume", "feature", "cart"));

        assertThat(restarted.features().getFirst().mirror()).containsInstanceOf(MirrorStatus.Synced.class);
    }

    @Test
    void conflictBackupIsKeptInStateDirectory() {
        Path stateDirectory = directory.resolve("state");

        Path backup = Path.of(FileSyncStore.inDirectory(stateDirectory).keep("old/cart", DOCUMENT));

        assertThat(backup).startsWith(stateDirectory).hasContent(DOCUMENT);
    }

    @Test
    void unreadableDirectoryFailsListingButNotReading() throws IOException {
        repository.write("odd/tasks/cart.md", DOCUMENT);
        Path denied = Files.createDirectory(repository.root().resolve("odd/tasks/old"));
        Files.setPosixFilePermissions(denied, Set.of());
        assumeFalse(Files.isReadable(denied), "The superuser ignores permissions");

        assertThatThrownBy(createStore()::features)
                .isInstanceOf(PortException.class)
                .hasMessageContaining("odd/tasks/old");
        assertThat(createStore().read("cart")).contains(DOCUMENT);
    }

    @Test
    void settingsAreWrittenInSandbox() {
        startSession().flow("odd off").orThrow();

        assertThat(GitOdd.settings(repository.root(), "odd.toml").read().enabled())
                .isFalse();
        assertThat(startSession().tool()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"../../outside", "link/outside"})
    void documentOutsideItsDirectoryIsRefused(String feature) throws IOException {
        Files.createSymbolicLink(
                Files.createDirectories(repository.root().resolve("odd/tasks")).resolve("link"), repository.root());

        assertThatThrownBy(() -> createStore().update(feature, _ -> "text")).isInstanceOf(PortException.class);
        assertThat(repository.root().resolve("outside.md")).doesNotExist();
    }

    @Test
    void unreachableSandboxIsReportedAndDeniesNothing() {
        CommandExecutor offline = (_, _) -> {
            throw new IOException("connection refused");
        };
        Session session = GitOdd.inSandbox(REMOTE_PROJECT, offline, directory.resolve("state"))
                .build()
                .session("id");
        session.startTurn("Fix the greeting.");

        assertThat(session.beforeTool(ToolCall.write("greeting.txt"))).isInstanceOf(Gate.Proceed.class);
        assertThat(session.endTurn("Risk: none").text()).contains("connection refused");
    }

    private void runCommand(Session session, String command, String writtenPath, String text) {
        session.runTool(ToolCall.shell(command), () -> {
            repository.write(writtenPath, text);
            return ToolResult.exited(0, "");
        });
    }

    private Session startSession() {
        return GitOdd.inSandbox(REMOTE_PROJECT, this::executeTranslated, directory.resolve("state"))
                .build()
                .session("id");
    }

    private Odd createMirroredOdd(Mirror mirror) {
        return GitOdd.inSandbox(REMOTE_PROJECT, this::executeTranslated, directory.resolve("state"))
                .mirror(mirror)
                .build();
    }

    private Sandbox createSandbox() {
        return new Sandbox(this::executeTranslated, REMOTE_PROJECT);
    }

    private DocumentStore createStore() {
        return new SandboxDocumentStore(createSandbox());
    }

    /** Maps {@link #REMOTE_PROJECT} to the repository in a command, and back in its output. */
    private CommandExecutor.Exit executeTranslated(CommandExecutor.Command command, OutputStream output)
            throws IOException {
        String local = repository.root().toString();
        UnaryOperator<String> toLocal = text -> text.replace(REMOTE_PROJECT.toString(), local);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        CommandExecutor.Exit exit = CommandExecutor.local()
                .execute(
                        new CommandExecutor.Command(
                                command.arguments().stream().map(toLocal).toList(),
                                Path.of(toLocal.apply(command.workingDirectory().toString())),
                                command.environment(),
                                command.input()),
                        bytes);
        output.write(bytes.toString(ISO_8859_1)
                .replace(local, REMOTE_PROJECT.toString())
                .getBytes(ISO_8859_1));
        return exit;
    }
}
