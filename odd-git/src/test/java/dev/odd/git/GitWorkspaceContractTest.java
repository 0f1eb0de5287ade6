package dev.odd.git;

import dev.odd.git.internal.storage.RepositoryPaths;
import dev.odd.git.internal.workspace.GitWorkspace;
import dev.odd.git.internal.workspace.backend.BackendSelector;
import dev.odd.git.spi.CommandExecutor;
import dev.odd.spi.Workspace;
import dev.odd.testkit.contract.WorkspaceContract;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.io.TempDir;

class GitWorkspaceContractTest {
    @TempDir
    Path directory;

    @Nested
    class JGit extends GitContract {
        @Override
        protected Fixture newFixture() throws IOException {
            // With an executor that fails, the git executable can't mask a fault of the JGit backend.
            CommandExecutor missingGit = (_, _) -> {
                throw new IOException("git is not installed");
            };
            return createFixture(
                    TestRepository.init(directory.resolve("shop")),
                    root -> new GitWorkspace(RepositoryPaths.of(root), new BackendSelector(missingGit, true)));
        }
    }

    @Nested
    class Executable extends GitContract {
        @Override
        protected Fixture newFixture() throws IOException {
            return createFixture(
                    TestRepository.init(directory.resolve("shop")),
                    root -> GitOdd.workspace(root, CommandExecutor.local()));
        }
    }

    @Nested
    class Sha256 extends GitContract {
        @Override
        protected Fixture newFixture() throws IOException {
            return createFixture(
                    TestRepository.init(directory.resolve("shop"), "--object-format=sha256"), GitOdd::workspace);
        }
    }

    abstract static class GitContract extends WorkspaceContract {
        static Fixture createFixture(TestRepository repository, Function<Path, Workspace> workspaceFactory) {
            return new Fixture() {
                @Override
                public Workspace getWorkspace() {
                    return workspaceFactory.apply(repository.root());
                }

                @Override
                public void write(String path, String text) throws IOException {
                    repository.write(path, text);
                }

                @Override
                public void delete(String path) throws IOException {
                    Files.delete(repository.root().resolve(path));
                }

                @Override
                public String commitAll() throws IOException {
                    return repository.commitAll();
                }

                @Override
                public Fixture addCheckout(String path) throws IOException {
                    repository.runGit("worktree", "add", "-q", path);
                    return createFixture(
                            new TestRepository(repository.root().resolve(path).toRealPath()), workspaceFactory);
                }
            };
        }
    }
}
