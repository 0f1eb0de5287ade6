package dev.odd.spi;

import dev.odd.change.Changes;
import dev.odd.change.Checkout;
import dev.odd.change.ContentChange;
import dev.odd.change.Snapshot;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;

/** Facts about the repository in which the agent works. Paths in results are relative to it, with forward slashes. */
public interface Workspace {
    /**
     * A commit that exists.
     *
     * @param id its full hash
     * @param inHistory whether the checked-out commit is it or descends from it
     */
    record Commit(String id, boolean inHistory) {}

    /**
     * A path in one worktree of the repository.
     *
     * @param checkout the worktree
     * @param path relative to the worktree's root; empty for the root itself
     */
    record Location(Checkout checkout, String path) {
        // Linking the generated equals and hashCode would add a tenth to the lifetime of a hook's process.
        @Override
        public boolean equals(Object other) {
            return other instanceof Location that && checkout.equals(that.checkout) && path.equals(that.path);
        }

        @Override
        public int hashCode() {
            return Objects.hash(checkout, path);
        }
    }

    /**
     * Returns the innermost worktree that contains {@code path}, which is absolute or relative to the project, and need
     * not exist. A leading {@code ~} is the home directory. Empty outside every worktree and inside {@code .git}. It is called on every tool call.
     */
    Optional<Location> findLocation(String path);

    /** Returns the worktree that contains {@code path}, as {@link #findLocation} does, or else this workspace's own. */
    default Checkout findCheckout(String path) {
        return findLocation(path).map(Location::checkout).orElse(Checkout.OWN);
    }

    /** Returns every worktree of the repository with {@link Checkout#OWN} first. */
    List<Checkout> listCheckouts();

    /**
     * Returns the workspace of the same project in {@code checkout}. That worktree is the result's own, so the result
     * calls it {@link Checkout#OWN}.
     *
     * @throws PortException if {@code checkout} is not a worktree of the repository, for example after its removal
     */
    Workspace forCheckout(Checkout checkout);

    /** Returns {@code checkout} as the main worktree's workspace sees it. All worktrees store it in that form. */
    default Checkout toMainWorktreeView(Checkout checkout) {
        return checkout;
    }

    /** The inverse of {@link #toMainWorktreeView}. */
    default Checkout fromMainWorktreeView(Checkout checkout) {
        return checkout;
    }

    /** Returns the paths whose content differs between two snapshots, across a moved HEAD too. Reads no content. */
    Map<String, ContentChange> compare(Snapshot earlier, Snapshot later);

    /** Like {@link #getContentIds}, and keeps the content for {@link #readChanges}. It is called before every edit. */
    Map<String, String> preserveFiles(Collection<String> paths);

    /**
     * Returns the current content id of each path, as a snapshot would give it. The id is empty for a path that is
     * absent, ignored or a directory.
     */
    Map<String, String> getContentIds(Collection<String> paths);

    /**
     * Returns the diff for these content ids, with renames paired. Content comes from preserved copies, commits or the
     * working tree. Earlier content that is in none of them is replaced by the path's content at HEAD.
     */
    Changes readChanges(Map<String, ContentChange> changes);

    /** Whether the repository ignores {@code path}, which is relative to this workspace's own worktree. */
    boolean isIgnored(String path);

    /** Returns the state of the files that are not ignored and that {@code source} accepts. */
    Snapshot snapshot(Predicate<String> source);

    /** Keeps the content of a fresh snapshot's dirty files, so that {@link #readChanges} can compare with it later. */
    void preserve(Snapshot snapshot);

    /**
     * Returns the names under which the project is known, the most stable first. Two checkouts belong to one repository
     * if they share a name. By default the repository is unknown, and the list is empty.
     */
    default List<String> listRepositoryIds() {
        return List.of();
    }

    /** Returns the name of the branch that is checked out, or an empty string. */
    String branch();

    /** Looks up a commit by its hash, a prefix of that, or a name such as {@code HEAD}. */
    Optional<Commit> commit(String revision);
}
