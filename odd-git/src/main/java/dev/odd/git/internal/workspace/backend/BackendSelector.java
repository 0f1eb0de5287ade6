package dev.odd.git.internal.workspace.backend;

import dev.odd.git.internal.storage.RepositoryPaths;
import dev.odd.git.spi.CommandExecutor;
import dev.odd.spi.PortException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;

/** Runs a query on a backend that can read the repository. Nothing stays open between queries. */
public record BackendSelector(CommandExecutor executor, boolean prefersJGit) {
    /** A function of a backend. It may be run again on another backend. */
    public interface Query<T> {
        T run(GitBackend backend) throws IOException;
    }

    /** Uses JGit, and the {@code git} executable wherever JGit fails or would disagree with it. */
    public static BackendSelector automatic() {
        return new BackendSelector(CommandExecutor.local(), true);
    }

    /** Never uses JGit. */
    public static BackendSelector executableOnly(CommandExecutor executor) {
        return new BackendSelector(executor, false);
    }

    /**
     * Returns the result of {@code query}.
     *
     * @throws PortException if no backend can read the repository
     */
    public <T> T run(RepositoryPaths paths, Query<T> query) {
        ExecutableBackend executable = new ExecutableBackend(paths.getWorkTree(), executor, TemporaryDirectories.LOCAL);
        try {
            return prefersJGit ? runPreferringJGit(paths, query, executable) : query.run(executable);
        } catch (IOException | UncheckedIOException e) {
            throw createReadError(paths.getWorkTree(), e);
        }
    }

    /** Like {@link #run}, with the {@code git} executable, for a worktree that this process cannot access. */
    public static <T> T runRemotely(
            Path workTree, CommandExecutor executor, TemporaryDirectories temporaryDirectories, Query<T> query) {
        try {
            return query.run(new ExecutableBackend(workTree, executor, temporaryDirectories));
        } catch (IOException | UncheckedIOException e) {
            throw createReadError(workTree, e);
        }
    }

    private static PortException createReadError(Path workTree, Exception cause) {
        return new PortException(
                "Can't read the git repository at " + workTree + ": " + cause.getMessage()
                        + ". Check that `git status` works there",
                cause);
    }

    private static <T> T runPreferringJGit(RepositoryPaths paths, Query<T> query, ExecutableBackend executable)
            throws IOException {
        try (JGitBackend backend = new JGitBackend(paths, executable::isInstalled)) {
            return query.run(backend);
        } catch (IOException | UncheckedIOException | IllegalArgumentException jgitFailure) {
            try {
                return query.run(executable);
            } catch (IOException e) {
                throw new IOException(
                        "JGit failed (" + jgitFailure.getMessage() + "), and so did git (" + e.getMessage() + ")", e);
            }
        }
    }
}
