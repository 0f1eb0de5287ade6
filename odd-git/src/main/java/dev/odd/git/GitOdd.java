package dev.odd.git;

import dev.odd.change.Changes;
import dev.odd.change.FeaturePaths;
import dev.odd.git.internal.report.JUnitReportSource;
import dev.odd.git.internal.sandbox.Sandbox;
import dev.odd.git.internal.sandbox.SandboxDocumentStore;
import dev.odd.git.internal.settings.FallbackSettingsStore;
import dev.odd.git.internal.settings.TomlSettingsStore;
import dev.odd.git.internal.storage.FileDocumentStore;
import dev.odd.git.internal.storage.FileNames;
import dev.odd.git.internal.storage.FileSessionStore;
import dev.odd.git.internal.storage.FileSyncStore;
import dev.odd.git.internal.storage.RepositoryPaths;
import dev.odd.git.internal.storage.StateLocations;
import dev.odd.git.internal.workspace.GitWorkspace;
import dev.odd.git.internal.workspace.RepositoryIdentity;
import dev.odd.git.internal.workspace.RevisionReader;
import dev.odd.git.internal.workspace.SandboxWorkspace;
import dev.odd.git.internal.workspace.backend.BackendSelector;
import dev.odd.git.spi.CommandExecutor;
import dev.odd.markdown.FeatureMarkdown;
import dev.odd.session.Odd;
import dev.odd.spi.DocumentStore;
import dev.odd.spi.PortException;
import dev.odd.spi.SessionStore;
import dev.odd.spi.Settings;
import dev.odd.spi.SettingsStore;
import dev.odd.spi.Workspace;
import java.nio.file.Path;
import java.util.Optional;

/**
 * ODD for a project in a git repository.
 *
 * <p>Documents live in {@code odd/tasks}, settings in {@code odd.toml}, and everything else inside the git directory,
 * so {@code git status} stays clean. Several threads and processes may work on one project at once. Nothing needs
 * closing. Outside a repository, documents and settings can still be read, and all else fails with a message that says so.
 */
public final class GitOdd {
    private GitOdd() {}

    /** Returns a builder whose ports are those of this project. In a monorepo, that is a directory of the repository. */
    public static Odd.Builder at(Path project) {
        RepositoryPaths paths = RepositoryPaths.of(project);
        return createBuilder(
                paths, new FileDocumentStore(paths, paths.getProject().resolve(FeaturePaths.DEFAULT_DIRECTORY), false));
    }

    /** Like {@link #at(Path)}, with the documents in another directory, which may lie outside the repository. */
    public static Odd.Builder at(Path project, Path documents) {
        RepositoryPaths paths = RepositoryPaths.of(project);
        return createBuilder(
                paths,
                new FileDocumentStore(
                        paths, FileNames.toRealPath(paths.getProject().resolve(documents)), true));
    }

    /**
     * Returns a builder for a project that only {@code executor} can reach, such as one in a container or on another
     * machine. Documents and {@code odd.toml} are read and written there. The sandbox needs {@code git}, {@code sh} and the
     * usual Unix utilities. Test and coverage report files are not read, so evidence comes from a command's output.
     *
     * @param project the project's absolute path in the sandbox. This process never accesses it
     * @param stateDirectory a directory on this machine for this project alone, which holds sessions, a mirror's
     *     sync state and copies of uncommitted content
     */
    public static Odd.Builder inSandbox(Path project, CommandExecutor executor, Path stateDirectory) {
        Sandbox sandbox = new Sandbox(executor, project);
        StateLocations state = StateLocations.of(stateDirectory.toAbsolutePath());
        return Odd.builder(FeatureMarkdown.format(), new SystemClock())
                .documents(new SandboxDocumentStore(sandbox))
                .sessions(new FileSessionStore(state))
                .workspace(new SandboxWorkspace(sandbox, state))
                .settings(new FallbackSettingsStore(new TomlSettingsStore(sandbox, Settings.FILE_NAME)))
                .syncState(FileSyncStore.inDirectory(state.getStateDirectory()));
    }

    /**
     * Returns a project's settings in a TOML file such as {@code odd.toml} or {@code loomcoding.toml}. Reading them throws
     * {@link dev.odd.spi.InvalidSettingsException} if one is invalid.
     */
    public static SettingsStore settings(Path project, String fileName) {
        return new TomlSettingsStore(RepositoryPaths.of(project), fileName);
    }

    /** Returns a project's session store, for a host that keeps records of its own beside ODD's. */
    public static SessionStore sessions(Path project) {
        return new FileSessionStore(RepositoryPaths.of(project));
    }

    /**
     * Returns the workspace that {@link #at(Path)} uses. It reads the repository with JGit, and runs the {@code git} executable
     * for what JGit doesn't support, such as SHA-256 or a split index.
     */
    public static Workspace workspace(Path project) {
        return createWorkspace(RepositoryPaths.of(project));
    }

    /** Returns a workspace that never uses JGit, and runs every {@code git} command through {@code executor}. */
    public static Workspace workspace(Path project, CommandExecutor executor) {
        return new GitWorkspace(RepositoryPaths.of(project), BackendSelector.executableOnly(executor));
    }

    /**
     * Returns what the working tree changes since a revision such as {@code HEAD}: staged, unstaged and untracked.
     *
     * @throws PortException if there is no such revision, or no repository
     */
    public static Changes changes(Path project, String base) {
        return new RevisionReader(RepositoryPaths.of(project)).readChangesSince(base);
    }

    /**
     * Returns what differs between two revisions.
     *
     * @throws PortException if there is no such revision, or no repository
     */
    public static Changes changes(Path project, String base, String head) {
        return new RevisionReader(RepositoryPaths.of(project)).readChangesBetween(base, head);
    }

    /**
     * Returns what {@code head} changes since its merge base with {@code base}, and the Risk lines that it declares.
     *
     * @param head a revision; if empty, the working tree
     * @throws PortException if there is no such revision, no merge base, or no repository
     */
    public static BranchChanges branchChanges(Path project, String base, Optional<String> head) {
        return BranchChanges.read(new RevisionReader(RepositoryPaths.of(project)), base, head);
    }

    /**
     * Returns the project that a directory is in: the nearest directory with documents or settings, or else the top of the
     * working tree. Empty outside a repository.
     */
    public static Optional<Path> findProject(Path directory) {
        return RepositoryPaths.of(directory).findNearestProject();
    }

    /**
     * Returns the name that Engram gives the project: the one in the nearest {@code .engram/config.json}, else the one
     * that Engram recorded for this clone, else that of its {@code origin}, else that of the main checkout's directory.
     *
     * @throws PortException outside a repository, or if one of those files is malformed
     */
    public static String projectName(Path project) {
        return new RepositoryIdentity(RepositoryPaths.of(project)).getProjectName();
    }

    private static Odd.Builder createBuilder(RepositoryPaths paths, DocumentStore documents) {
        return Odd.builder(FeatureMarkdown.format(), new SystemClock())
                .documents(documents)
                .sessions(new FileSessionStore(paths))
                .workspace(createWorkspace(paths))
                .testReports(new JUnitReportSource(paths))
                .settings(new FallbackSettingsStore(new TomlSettingsStore(paths, Settings.FILE_NAME)))
                .syncState(FileSyncStore.inRepository(paths));
    }

    private static GitWorkspace createWorkspace(RepositoryPaths paths) {
        return new GitWorkspace(paths, BackendSelector.automatic());
    }
}
