package dev.odd.change;

import java.util.Optional;

/**
 * One worktree of the repository, as seen from a workspace.
 *
 * @param root the real absolute path of another worktree; empty for the workspace's own
 */
public record Checkout(Optional<String> root) implements Comparable<Checkout> {
    /** The worktree of the workspace itself. */
    public static final Checkout OWN = new Checkout(Optional.empty());

    /** Returns another worktree, whose real absolute path is {@code root}. */
    public static Checkout at(String root) {
        return new Checkout(Optional.of(root));
    }

    /** Returns the worktree at {@code root} as the workspace whose worktree is at {@code ownRoot} sees it. */
    public static Checkout of(String root, String ownRoot) {
        return root.equals(ownRoot) ? OWN : at(root);
    }

    /** Whether this is {@link #OWN}. */
    public boolean isOwn() {
        return root.isEmpty();
    }

    /** Returns {@code relativePath} as the workspace finds it: unchanged in its own worktree, else absolute. */
    public String resolve(String relativePath) {
        return root.map(directory -> directory + "/" + relativePath).orElse(relativePath);
    }

    // Linking the generated equals and hashCode would add a tenth to the lifetime of a hook's process.
    @Override
    public boolean equals(Object other) {
        return other instanceof Checkout that && root.equals(that.root);
    }

    @Override
    public int hashCode() {
        return root.hashCode();
    }

    /** Orders by root, with {@link #OWN} first. */
    @Override
    public int compareTo(Checkout other) {
        return root.orElse("").compareTo(other.root.orElse(""));
    }
}
