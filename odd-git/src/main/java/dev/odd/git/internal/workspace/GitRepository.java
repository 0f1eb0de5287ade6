package dev.odd.git.internal.workspace;

import dev.odd.change.Snapshot;
import dev.odd.git.internal.workspace.backend.BackendSelector;
import dev.odd.git.internal.workspace.backend.FileStat;
import dev.odd.git.internal.workspace.backend.GitBackend;
import dev.odd.git.internal.workspace.backend.PathSelection;
import dev.odd.git.internal.workspace.backend.TreeEntry;
import dev.odd.spi.Workspace;
import java.io.IOException;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** One worktree of a repository: its git queries and its working files. Paths are relative to its root. */
interface GitRepository {

    <T> T query(BackendSelector.Query<T> query);

    /** Returns the stat of each of {@code paths} that exists and is accessible. */
    Map<String, FileStat> readStats(Collection<String> paths);

    /** Returns those of {@code paths} that cannot be opened for reading. */
    Set<String> findUnreadablePaths(Collection<String> paths);

    /** Returns the content of a file, or the target of a symbolic link. Empty if it is neither, unreadable or too large. */
    Optional<byte[]> readBytes(String path);

    /** Whether {@code path} is the root of another worktree of this repository. */
    boolean isNestedWorkTree(String path);

    /** Returns the submodule or nested repository at {@code path}. Another worktree of this repository is neither. */
    Optional<GitRepository> findNestedRepository(String path);

    StatCache loadStatCache();

    default Optional<String> readText(String path) {
        return readBytes(path).flatMap(FileContents::decodeText);
    }

    default Optional<Workspace.Commit> findCommit(String revision) {
        return query(backend -> {
            Optional<String> id = backend.resolveCommit(revision);
            if (id.isEmpty()) {
                return Optional.empty();
            }
            String head = resolveHead(backend);
            return Optional.of(new Workspace.Commit(id.get(), !head.isEmpty() && backend.isAncestor(id.get(), head)));
        });
    }

    /** Returns the short name of the branch that the full name {@code reference} denotes, if it is a branch. */
    static Optional<String> findBranchName(String reference) {
        String prefix = "refs/heads/";
        return reference.startsWith(prefix) ? Optional.of(reference.substring(prefix.length())) : Optional.empty();
    }

    /** Returns the id of HEAD, or an empty string before the first commit, as in {@link Snapshot#head}. */
    static String resolveHead(GitBackend backend) throws IOException {
        return backend.resolveCommit("HEAD").orElse("");
    }

    /** Returns the content id of each selected path in {@code commit}, which is a value of {@link Snapshot#head}. */
    static Map<String, String> listCommittedIds(GitBackend backend, String commit, PathSelection selection)
            throws IOException {
        Map<String, TreeEntry> entries =
                commit.isEmpty() || selection.isEmpty() ? Map.of() : backend.listCommitFiles(commit, selection);
        Map<String, String> ids = HashMap.newHashMap(entries.size());
        entries.forEach((path, entry) -> ids.put(path, entry.toContentId()));
        return ids;
    }
}
