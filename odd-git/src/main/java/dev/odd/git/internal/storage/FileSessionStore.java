package dev.odd.git.internal.storage;

import dev.odd.spi.SessionStore;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps each session's state in its own directory, which all worktrees of the repository share. */
public final class FileSessionStore implements SessionStore {
    private static final long MAX_IDLE_MILLIS = TimeUnit.DAYS.toMillis(30);

    private static final long CLEANUP_INTERVAL_MILLIS = TimeUnit.HOURS.toMillis(1);

    /** Holds the session's id, which the directory's name does not preserve. No caller's record has an underscore. */
    private static final String ID_RECORD = "_id";

    private volatile long nextCleanupMillis;
    private final StateLocations paths;
    private final String rootName;
    private volatile @Nullable Path cachedRoot;

    public FileSessionStore(StateLocations paths) {
        this(paths, "sessions");
    }

    private FileSessionStore(StateLocations paths, String rootName) {
        this.paths = paths;
        this.rootName = rootName;
    }

    @Override
    public SessionStore namespace(String name) {
        return new FileSessionStore(paths, rootName + "." + FileNames.encode(name));
    }

    @Override
    public Map<String, String> read(String session, String record) {
        return findDirectory(session).read(record);
    }

    @Override
    public Map<String, String> update(String session, String record, UnaryOperator<Map<String, String>> change) {
        StateDirectory state = findDirectoryForWrite(session);
        Map<String, String> updated = state.update(record, change);
        if (!updated.isEmpty()) {
            storeId(state, session);
        }
        return updated;
    }

    @Override
    public void append(String session, String journal, Map<String, String> entry) {
        StateDirectory state = findDirectoryForWrite(session);
        state.append(journal, entry);
        storeId(state, session);
    }

    @Override
    public List<Map<String, String>> entries(String session, String journal) {
        return findDirectory(session).readEntries(journal);
    }

    @Override
    public List<String> list() {
        return streamRoots()
                .flatMap(root -> FileNames.listFiles(root.toFile()).stream())
                .filter(File::isDirectory)
                .flatMap(directory -> new StateDirectory(directory.toPath()).read(ID_RECORD).values().stream())
                .distinct()
                .toList();
    }

    @Override
    public void delete(String session) {
        streamRoots().forEach(root -> new StateDirectory(root.resolve(FileNames.encode(session))).delete());
    }

    private static void storeId(StateDirectory state, String session) {
        if (!state.hasRecord(ID_RECORD)) {
            state.update(ID_RECORD, _ -> Map.of("id", session));
        }
    }

    private Stream<Path> streamRoots() {
        return Stream.concat(
                Stream.of(getRoot()),
                paths.listLinkedStateDirectories().stream().map(directory -> directory.resolve(rootName)));
    }

    private StateDirectory findDirectoryForWrite(String session) {
        StateDirectory state = findDirectory(session);
        long now = System.currentTimeMillis();
        if (!state.directory().toFile().exists() && now >= nextCleanupMillis) {
            nextCleanupMillis = now + CLEANUP_INTERVAL_MILLIS;
            streamRoots().forEach(FileSessionStore::removeIdleEntries);
        }
        return state;
    }

    /** A session that already has a directory in a linked worktree's own git directory keeps using it. */
    private StateDirectory findDirectory(String session) {
        String name = FileNames.encode(session);
        Path shared = getRoot().resolve(name);
        Path own = paths.getStateDirectory().resolve(rootName).resolve(name);
        if (own.toFile().exists()) {
            return new StateDirectory(own);
        }
        if (!shared.toFile().exists()) {
            for (Path stateDirectory : paths.listLinkedStateDirectories()) {
                Path other = stateDirectory.resolve(rootName).resolve(name);
                if (other.toFile().exists()) {
                    return new StateDirectory(other);
                }
            }
        }
        return new StateDirectory(shared);
    }

    private Path getRoot() {
        Path root = cachedRoot;
        if (root == null) {
            root = paths.getSharedStateDirectory().resolve(rootName);
            cachedRoot = root;
        }
        return root;
    }

    /** A file that can't be deleted is left for the next call. */
    private static void removeIdleEntries(Path root) {
        long cutoff = System.currentTimeMillis() - MAX_IDLE_MILLIS;
        for (File directory : FileNames.listFiles(root.toFile())) {
            if (directory.lastModified() < cutoff && !Files.isSymbolicLink(directory.toPath())) {
                List<File> files = FileNames.listFiles(directory);
                if (files.stream().allMatch(file -> file.lastModified() < cutoff)) {
                    files.forEach(File::delete);
                    directory.delete();
                }
            }
        }
    }
}
