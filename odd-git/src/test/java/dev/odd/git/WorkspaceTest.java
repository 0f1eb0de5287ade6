package dev.odd.git;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.odd.change.Changes;
import dev.odd.change.FileChange;
import dev.odd.change.Snapshot;
import dev.odd.git.spi.CommandExecutor;
import dev.odd.spi.PortException;
import dev.odd.spi.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorkspaceTest {
    @TempDir
    Path directory;

    private TestRepository repository;

    @BeforeEach
    void createRepository() throws IOException {
        repository = TestRepository.init(directory.resolve("shop"));
        repository
                .write("A.java", "class A {}\n")
                .write("B.java", "class B {}\n")
                .write(".gitignore", "target/\n*.log\n!keep.log\n");
    }

    @Test
    void repositoryWithoutCommitHasOnlyAdditions() {
        assertThat(formatPaths(GitOdd.changes(repository.root(), "HEAD")))
                .containsExactly(">.gitignore", ">A.java", ">B.java");
        assertThat(repository.openWorkspace().branch()).isEqualTo("main");
        assertThat(repository.openWorkspace().commit("HEAD")).isEmpty();
    }

    @Test
    void changesIncludeStagedUnstagedAndUntrackedFiles() throws IOException {
        repository.write("gone.py", "x").write("old/C.java", "class C {}").commitAll();
        repository.write("A.java", "staged").runGit("add", "A.java");
        repository
                .write("B.java", "unstaged")
                .write("my dir/new.sql", "y")
                .write("target/A.class", "x")
                .write("run.log", "x")
                .write("logo.bin", "\0");
        repository.write("big.txt", "x".repeat(FileChange.MAX_BYTES + 1)).runGit("mv", "old/C.java", "D.java");
        Files.delete(repository.root().resolve("gone.py"));
        Changes changes = GitOdd.changes(repository.root(), "HEAD");
        assertThat(formatPaths(changes))
                .containsExactly(
                        "A.java>A.java",
                        "B.java>B.java",
                        "old/C.java>D.java",
                        ">big.txt",
                        "gone.py>",
                        ">logo.bin",
                        ">my dir/new.sql");
        assertThat(changes.files().get(1)).isEqualTo(FileChange.modified("B.java", "class B {}\n", "unstaged"));
        assertThat(changes.files())
                .filteredOn(file -> !file.readable())
                .extracting(FileChange::path)
                .containsExactly("big.txt", "logo.bin");
    }

    @Test
    void changesBetweenCommitsIgnoreWorkingTree() throws IOException {
        repository.commitAll();
        String head = repository.write("A.java", "class A { int a; }").commitAll();
        repository.write("B.java", "uses nothing");
        Changes changes = GitOdd.changes(repository.root(), "HEAD~1", head);
        assertThat(formatPaths(changes)).containsExactly("A.java>A.java");
        assertThat(changes.search().find(Set.of("B", "uses"), path -> path.startsWith("B")))
                .isEqualTo(Map.of("B.java", Set.of("B")));
        assertThatThrownBy(() -> GitOdd.changes(repository.root(), "nope", head))
                .isInstanceOf(PortException.class)
                .hasMessageContaining("no commit \"nope\"");
    }

    @Test
    void fingerprintDependsOnlyOnSource() throws IOException {
        long fingerprint = repository.takeSnapshot().fingerprint();
        repository.commitAll();
        repository.write("README.md", "x").write("odd/tasks/a.md", "x").write("target/x", "x");
        assertThat(repository.takeSnapshot().fingerprint()).isEqualTo(fingerprint);
        repository.write("A.java", "class X {}\n");
        assertThat(repository.takeSnapshot().fingerprint()).isNotEqualTo(fingerprint);
        repository.runGit("checkout", "A.java");
        assertThat(repository.takeSnapshot().fingerprint()).isEqualTo(fingerprint);
    }

    @Test
    void editWithSameSizeAndModificationTimeIsDetected() throws IOException {
        Path file = repository.root().resolve("A.java");
        FileTime longAgo = FileTime.fromMillis(1_000_000_000_000L);
        Files.setLastModifiedTime(file, longAgo);
        repository.commitAll();
        Files.setLastModifiedTime(Files.writeString(file, "class X {}\n"), longAgo);
        assertThat(repository.takeSnapshot().dirty()).containsOnlyKeys("A.java");
    }

    @Test
    void crlfCheckoutIsClean() throws IOException {
        repository.runGit("config", "core.autocrlf", "true");
        repository.commitAll();
        repository.write("A.java", "class A {}\r\n");
        assertThat(repository.takeSnapshot().dirty()).isEmpty();
    }

    @Test
    void editInSubmoduleIsUnreadableChange() throws IOException {
        TestRepository library = TestRepository.init(directory.resolve("library"));
        library.write("L.java", "x").commitAll();
        repository.runGit("submodule", "add", "-q", library.root().toString(), "lib");
        repository.commitAll();
        assertThat(repository.takeSnapshot().dirty()).isEmpty();
        repository.write("lib/L.java", "edited");
        assertThat(GitOdd.changes(repository.root(), "HEAD").files())
                .containsExactly(new FileChange("lib", "lib", "", "", false));
        repository.runGit("submodule", "deinit", "-q", "-f", "lib");
        assertThat(repository.takeSnapshot().dirty()).isEmpty();
    }

    @Test
    void linkedWorktreeHasOwnBranchAndSameProjectName() throws IOException {
        repository.commitAll();
        repository.runGit("worktree", "add", "-q", "-b", "feat/x", "../linked");
        TestRepository linked =
                new TestRepository(repository.root().resolveSibling("linked")).write("A.java", "edited");
        assertThat(linked.openWorkspace().branch()).isEqualTo("feat/x");
        assertThat(formatPaths(GitOdd.changes(linked.root(), "HEAD"))).containsExactly("A.java>A.java");
        assertThat(repository
                        .openWorkspace()
                        .commit(linked.commitAll())
                        .orElseThrow()
                        .inHistory())
                .isFalse();
        assertThat(GitOdd.projectName(linked.root())).isEqualTo("shop");
        repository.runGit("remote", "add", "origin", "git@example.invalid:team/store.git");
        assertThat(GitOdd.projectName(linked.root())).isEqualTo("store");
    }

    @Test
    void ignoreRulesApplyToMissingFiles() throws IOException {
        repository.write("web/.gitignore", "/dist\n").write("tracked.log", "x").runGit("add", "-f", "tracked.log");
        assertThat(listWorkspaces())
                .allSatisfy(workspace -> assertThat(Stream.of(
                                        "target/new/x",
                                        "a.log",
                                        "web/dist/a.js",
                                        "keep.log",
                                        "tracked.log",
                                        "dist/a.js",
                                        "C.java")
                                .filter(workspace::isIgnored))
                        .containsExactly("target/new/x", "a.log", "web/dist/a.js"));
    }

    @Test
    void monorepoPathsAreRelativeToRepository() throws IOException {
        repository.write("api/odd.toml", "").write("api/src/x", "");
        Workspace api = GitOdd.workspace(repository.root().resolve("api"));
        assertThat(Stream.of("src/A.java", "../web/a.ts", "../../outside", "../.git/config")
                        .map(path -> api.findLocation(path).map(Workspace.Location::path)))
                .containsExactly(
                        Optional.of("api/src/A.java"), Optional.of("web/a.ts"), Optional.empty(), Optional.empty());
        assertThat(GitOdd.findProject(repository.root().resolve("api/src")))
                .contains(repository.root().resolve("api"));
    }

    @Test
    void projectNameFollowsEngramsOrder() throws IOException {
        repository.runGit("remote", "add", "origin", "https://example.invalid/team/api.git");
        repository.write("web/index.html", "");
        Path subproject = repository.root().resolve("web");
        assertThat(GitOdd.projectName(subproject)).isEqualTo("api");

        repository.write(".git/engram-project-identity.json", "{\"version\": 1, \"project\": \"recorded\"}");
        assertThat(GitOdd.projectName(subproject)).isEqualTo("recorded");

        repository.write(".engram/config.json", "\uFEFF{\"project_name\": \"configured\"}");
        assertThat(GitOdd.projectName(subproject)).isEqualTo("configured");

        repository.write("web/.engram/config.json", "{");
        assertThatExceptionOfType(PortException.class)
                .isThrownBy(() -> GitOdd.projectName(subproject))
                .withMessageContaining("config.json");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "git@example.invalid:team/api.git",
                "ssh://git@example.invalid:22/team/api",
                "https://user:password@Example.invalid/team/api.git/"
            })
    void repositoryIdIgnoresHowOriginIsReached(String url) throws IOException {
        repository.runGit("remote", "add", "origin", url);

        assertThat(repository.openWorkspace().listRepositoryIds()).first().isEqualTo("example.invalid/team/api/");
    }

    @Test
    void localCloneSharesRepositoryId() throws IOException {
        repository.runGit("clone", "-q", ".", "../clone");

        assertThat(new TestRepository(repository.root().resolveSibling("clone"))
                        .openWorkspace()
                        .listRepositoryIds())
                .containsAll(repository.openWorkspace().listRepositoryIds());
    }

    @Test
    void originUrlIsParsedAsGitConfig() throws IOException {
        repository.write(".git/config", repository.read(".git/config") + """
                [Remote "origin"]
                \t# url = https://example.invalid/old.git
                \tpushurl = https://example.invalid/fork.git
                \tURL = "https://example.invalid/team/store.git/" ; comment
                """);
        assertThat(GitOdd.projectName(repository.root())).isEqualTo("store");
    }

    @Test
    void fingerprintIsThatOfFormatOneState() throws IOException {
        repository.write("run.sh", "exit 0\n").runShell("chmod +x run.sh");
        repository.commitAll();
        assertThat(repository.write("C.java", "class C {}\n").takeSnapshot().fingerprint())
                .isEqualTo(0xf30ac9cac6f77f3cL);
    }

    @Test
    void modeChangeChangesFingerprint() throws IOException {
        repository.commitAll();
        long fingerprint = repository.takeSnapshot().fingerprint();
        repository.runShell("chmod +x A.java");
        assertThat(repository.takeSnapshot().fingerprint()).isNotEqualTo(fingerprint);
    }

    @Test
    void committedNestedWorktreeIsNotSource() throws IOException {
        repository.commitAll();
        long fingerprint = repository.takeSnapshot().fingerprint();
        repository.runGit("worktree", "add", "-q", "nested");
        repository.commitAll();
        repository.write("nested/A.java", "edited");
        assertThat(repository.takeSnapshot())
                .extracting(Snapshot::fingerprint, Snapshot::dirty)
                .containsExactly(fingerprint, Map.of());
    }

    @Test
    void fileInNestedRepositoryHasContentId() throws IOException {
        TestRepository.init(repository.root().resolve("lib"))
                .write("L.java", "x")
                .commitAll();
        String expectedId = repository.runGit("hash-object", "lib/L.java");
        assertThat(listWorkspaces())
                .allSatisfy(workspace -> assertThat(workspace.getContentIds(List.of("lib/L.java")))
                        .containsEntry("lib/L.java", expectedId));
    }

    @Test
    void preservedContentIsOwnerOnlyAndNotInGitObjects() throws IOException {
        repository.commitAll();
        String objectCount =
                repository.write("A.java", "<password>hunter2</password>").runGit("count-objects");
        listWorkspaces().forEach(workspace -> workspace.preserve(workspace.snapshot(_ -> true)));
        assertThat(repository.runGit("count-objects")).isEqualTo(objectCount);
        try (Stream<Path> files = Files.walk(repository.root().resolve(".git/odd/content"))) {
            assertThat(files)
                    .hasSize(3)
                    .allSatisfy(file -> assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                            .endsWith("------"));
        }
    }

    @Test
    void earlierContentInGitObjectsIsRead() throws IOException {
        repository.commitAll();
        Snapshot baseline = repository.write("A.java", "dirty").takeSnapshot();
        repository.runGit("hash-object", "-w", "A.java");
        repository.write("A.java", "edited");
        assertThat(readChangesSince(baseline)).containsExactly(FileChange.modified("A.java", "dirty", "edited"));
    }

    @Test
    void unpreservedContentFallsBackToHead() throws IOException {
        repository.commitAll();
        Snapshot baseline = repository.write("A.java", "dirty").takeSnapshot();
        repository.write("A.java", "edited");
        assertThat(readChangesSince(baseline)).containsExactly(FileChange.modified("A.java", "class A {}\n", "edited"));
    }

    @Test
    void staleSnapshotDoesNotPreserveLaterContent() throws IOException {
        repository.commitAll();
        Snapshot baseline = repository.write("A.java", "dirty").takeSnapshot();
        repository.write("A.java", "edited").openWorkspace().preserve(baseline);
        assertThat(readChangesSince(baseline)).containsExactly(FileChange.modified("A.java", "class A {}\n", "edited"));
    }

    @Test
    void unchangedUntrackedFileIsHashedAndPreservedOnce() throws InterruptedException {
        List<String> arguments = new ArrayList<>();
        Workspace workspace = GitOdd.workspace(repository.root(), (command, output) -> {
            arguments.addAll(command.arguments());
            return CommandExecutor.local().execute(command, output);
        });
        // Files that were written within the last clock tick are not cached.
        Thread.sleep(50);
        Snapshot first = workspace.snapshot(_ -> true);
        workspace.preserve(first);
        assertThat(arguments).containsOnlyOnce("update-index");
        assertThat(workspace.snapshot(_ -> true)).isEqualTo(first);
        assertThat(arguments).containsOnlyOnce("update-index");
        arguments.clear();
        workspace.preserve(first);
        assertThat(arguments).isEmpty();
    }

    @Test
    void missingGitExecutableIsNamed() {
        Workspace workspace = GitOdd.workspace(repository.root(), (_, _) -> {
            throw new IOException("git is not installed");
        });
        assertThatThrownBy(() -> workspace.snapshot(_ -> true))
                .isInstanceOf(PortException.class)
                .hasMessageContaining("git is not installed");
    }

    private List<Workspace> listWorkspaces() {
        return List.of(repository.openWorkspace(), GitOdd.workspace(repository.root(), CommandExecutor.local()));
    }

    private List<FileChange> readChangesSince(Snapshot baseline) {
        Workspace workspace = repository.openWorkspace();
        return workspace
                .readChanges(workspace.compare(baseline, repository.takeSnapshot()))
                .files();
    }

    private static List<String> formatPaths(Changes changes) {
        return changes.files().stream()
                .map(file -> file.oldPath() + ">" + file.newPath())
                .toList();
    }
}
