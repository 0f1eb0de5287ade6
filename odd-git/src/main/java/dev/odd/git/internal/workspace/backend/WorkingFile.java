package dev.odd.git.internal.workspace.backend;

import java.util.Optional;

/**
 * A path in the working tree.
 *
 * @param indexEntry empty if it is untracked
 * @param matchesIndex whether the file's stat, or a flag such as skip-worktree, shows that it equals {@code indexEntry}
 */
public record WorkingFile(String path, Optional<TreeEntry> indexEntry, boolean matchesIndex) {
    static WorkingFile untracked(String path) {
        return new WorkingFile(path, Optional.empty(), false);
    }
}
