package dev.odd.git.internal.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.odd.change.Checkout;
import dev.odd.change.FeaturePaths;
import dev.odd.spi.PortException;
import dev.odd.spi.Settings;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The locations of a project, its worktree and its git directories. Uses neither JGit nor a process. */
public final class RepositoryPaths implements StateLocations {
    private static final String DOT_GIT = ".git";
    private static final String STATE_DIRECTORY = "odd";

    private final Path project;
    private final @Nullable Path workTree;

    private RepositoryPaths(Path project, @Nullable Path workTree) {
        this.project = project;
        this.workTree = workTree;
    }

    public static RepositoryPaths of(Path directory) {
        Path project = FileNames.toRealPath(directory);
        Path root = project;
        while (root != null && !hasDotGit(root)) {
            root = root.getParent();
        }
        return new RepositoryPaths(project, root);
    }

    /** Whether {@code directory} is the root of a worktree of any repository. A dangling {@code .git} doesn't count. */
    public static boolean isRepositoryRoot(Path directory) {
        Path dotGit = directory.resolve(DOT_GIT);
        return (dotGit.toFile().isDirectory() || dotGit.toFile().isFile())
                && new RepositoryPaths(directory, directory)
                        .getGitDirectory()
                        .resolve("HEAD")
                        .toFile()
                        .exists();
    }

    private static boolean hasDotGit(Path directory) {
        return directory.resolve(DOT_GIT).toFile().exists();
    }

    public Path getProject() {
        return project;
    }

    /**
     * Returns the root of the worktree.
     *
     * @throws PortException outside a repository
     */
    public Path getWorkTree() {
        if (workTree == null) {
            throw new PortException(project + " is not in a git repository. Run `git init` there");
        }
        return workTree;
    }

    /** Returns this worktree's git directory. In a linked worktree or a submodule, {@code .git} is a file that names it. */
    public Path getGitDirectory() {
        Path dotGit = getWorkTree().resolve(DOT_GIT);
        if (dotGit.toFile().isDirectory()) {
            return dotGit;
        }
        return FileNames.toRealPath(getWorkTree().resolve(readText(dotGit).replaceFirst("^gitdir: *", "")));
    }

    /** Returns the git directory that all worktrees of the repository share. */
    public Path getCommonDirectory() {
        Path gitDirectory = getGitDirectory();
        Path pointer = gitDirectory.resolve("commondir");
        return pointer.toFile().exists() ? FileNames.toRealPath(gitDirectory.resolve(readText(pointer))) : gitDirectory;
    }

    @Override
    public Path getStateDirectory() {
        return getGitDirectory().resolve(STATE_DIRECTORY);
    }

    @Override
    public Path getSharedStateDirectory() {
        return getCommonDirectory().resolve(STATE_DIRECTORY);
    }

    @Override
    public List<Path> listLinkedStateDirectories() {
        return listLinkedGitDirectories().stream()
                .map(directory -> directory.resolve(STATE_DIRECTORY))
                .toList();
    }

    /** Returns the lock file for {@code file}. Worktrees share it, because they may share a directory of documents. */
    Path getLockFile(Path file) {
        return getSharedStateDirectory()
                .resolve("locks")
                .resolve(FileNames.encode(file.toString().toLowerCase(Locale.ROOT)));
    }

    /** Returns {@code path} relative to the repository if it is inside, with forward slashes. */
    String toDisplayPath(Path path) {
        return FileNames.toSlashPath(contains(path) ? getBoundary().relativize(path) : path);
    }

    /** Whether {@code realPath} is inside the worktree, or inside the project if there is none. */
    public boolean contains(Path realPath) {
        return realPath.startsWith(getBoundary());
    }

    /** Returns the nearest directory with documents or settings, or else the worktree's root. */
    public Optional<Path> findNearestProject() {
        if (workTree == null) {
            return Optional.empty();
        }
        Path directory = project;
        while (!directory.equals(workTree) && !isProject(directory)) {
            directory = Objects.requireNonNull(directory.getParent());
        }
        return Optional.of(directory);
    }

    /** Returns the real roots of the repository's other worktrees, sorted. */
    public List<Path> listOtherWorkTrees() {
        List<Path> dotGitFiles = new ArrayList<>(List.of(getCommonDirectory()));
        for (Path directory : listLinkedGitDirectories()) {
            dotGitFiles.add(directory.resolve(readText(directory.resolve("gitdir"))));
        }
        return dotGitFiles.stream()
                .map(dotGit -> FileNames.toRealPath(dotGit.resolve("..")))
                .filter(root -> !root.equals(workTree) && isWorkTreeRoot(root))
                .distinct()
                .sorted()
                .toList();
    }

    /**
     * Returns the paths of the same project in the worktree {@code checkout}.
     *
     * @throws PortException if there is no such worktree
     */
    public RepositoryPaths forCheckout(Checkout checkout) {
        if (checkout.isOwn()) {
            return this;
        }
        Path root = FileNames.toRealPath(Path.of(checkout.root().orElseThrow()));
        if (!isWorkTreeRoot(root)) {
            throw new PortException(root + " is not a worktree of the repository at " + getWorkTree());
        }
        return new RepositoryPaths(root.resolve(getWorkTree().relativize(project)), root);
    }

    /** Whether {@code directory} is the root of a worktree of this repository. */
    public boolean isWorkTreeRoot(Path directory) {
        return directory.equals(workTree)
                || (hasDotGit(directory)
                        && FileNames.toRealPath(new RepositoryPaths(directory, directory).getCommonDirectory())
                                .equals(FileNames.toRealPath(getCommonDirectory())));
    }

    /** Returns the stripped text of one of git's small files, or an empty string if it is missing. */
    public static String readText(Path file) {
        return new String(AtomicFiles.read(file, Integer.MAX_VALUE).orElse(new byte[0]), UTF_8).strip();
    }

    private Path getBoundary() {
        return workTree == null ? project : workTree;
    }

    private List<Path> listLinkedGitDirectories() {
        List<Path> directories = new ArrayList<>();
        for (File entry :
                FileNames.listFiles(getCommonDirectory().resolve("worktrees").toFile())) {
            directories.add(entry.toPath());
        }
        Collections.sort(directories);
        return directories;
    }

    private static boolean isProject(Path directory) {
        return directory.resolve(Settings.FILE_NAME).toFile().exists()
                || FeaturePaths.STANDARD_DIRECTORIES.stream()
                        .anyMatch(name -> directory.resolve(name).toFile().exists());
    }
}
