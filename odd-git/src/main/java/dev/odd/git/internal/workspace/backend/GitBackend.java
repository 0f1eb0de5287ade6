package dev.odd.git.internal.workspace.backend;

import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The queries that snapshots, diffs and searches are built on. None writes to the repository. */
public interface GitBackend {
    /** Returns the full id of the commit that {@code revision} names. */
    Optional<String> resolveCommit(String revision) throws IOException;

    /** Whether {@code descendant} is {@code commit} or descends from it. Both are full ids. */
    boolean isAncestor(String commit, String descendant) throws IOException;

    /** Returns the full id of a best common ancestor of two commits, which are full ids. */
    Optional<String> findMergeBase(String first, String second) throws IOException;

    /** Returns the messages of the commits that {@code head} contains and {@code base} does not. Both are full ids. */
    List<String> listCommitMessages(String base, String head) throws IOException;

    /** Returns the full name of the branch that HEAD refers to, unless HEAD is detached. */
    Optional<String> findHeadReference() throws IOException;

    /** Whether {@code path}, which need not exist, is untracked and matches an ignore rule. */
    boolean isIgnored(String path) throws IOException;

    /** Returns the selected files and submodules of {@code commit}, by path. */
    Map<String, TreeEntry> listCommitFiles(String commit, PathSelection selection) throws IOException;

    /**
     * Returns each selected path that is in the index and not deleted, or untracked and not ignored, once. A nested
     * repository is one path. Reads no file that the index shows to be unchanged.
     */
    List<WorkingFile> listWorkingFiles(PathSelection selection) throws IOException;

    /** Returns the entries that {@code git add} would create for regular files and symbolic links, by path. */
    Map<String, TreeEntry> hashFiles(List<WorkingFile> files) throws IOException;

    /** Returns the size in bytes of each of {@code objectIds} that exists in the repository. */
    Map<String, Long> getObjectSizes(Collection<String> objectIds) throws IOException;

    /** Returns the content of blobs that exist, by id. */
    Map<String, byte[]> readBlobs(Collection<String> objectIds) throws IOException;
}
