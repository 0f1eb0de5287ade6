package dev.odd.git.internal.storage;

import java.nio.file.Path;
import java.util.List;

/** The directories that hold ODD's own state. */
public interface StateLocations {

    /** Returns the directory for state that belongs to this worktree. */
    Path getStateDirectory();

    /** Returns the directory for state that all worktrees share. */
    Path getSharedStateDirectory();

    /** Returns the state directory of each linked worktree. */
    List<Path> listLinkedStateDirectories();

    /** Returns the locations that keep all state in {@code directory}. */
    static StateLocations of(Path directory) {
        return new StateLocations() {
            @Override
            public Path getStateDirectory() {
                return directory;
            }

            @Override
            public Path getSharedStateDirectory() {
                return directory;
            }

            @Override
            public List<Path> listLinkedStateDirectories() {
                return List.of();
            }
        };
    }
}
