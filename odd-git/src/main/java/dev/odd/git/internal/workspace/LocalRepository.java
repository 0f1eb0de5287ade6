package dev.odd.git.internal.workspace;

import dev.odd.git.internal.storage.RepositoryPaths;
import dev.odd.git.internal.workspace.backend.BackendSelector;
import dev.odd.git.internal.workspace.backend.FileStat;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** A worktree on this process's file system. */
record LocalRepository(RepositoryPaths paths, BackendSelector selector) implements GitRepository {

    @Override
    public <T> T query(BackendSelector.Query<T> query) {
        return selector.run(paths, query);
    }

    @Override
    public Map<String, FileStat> readStats(Collection<String> filePaths) {
        Map<String, FileStat> stats = HashMap.newHashMap(filePaths.size());
        filePaths.forEach(path -> FileStat.read(paths.getWorkTree(), path).ifPresent(stat -> stats.put(path, stat)));
        return stats;
    }

    @Override
    public Set<String> findUnreadablePaths(Collection<String> filePaths) {
        return filePaths.stream()
                .filter(path -> !Files.isReadable(paths.getWorkTree().resolve(path)))
                .collect(Collectors.toSet());
    }

    @Override
    public Optional<byte[]> readBytes(String path) {
        return FileContents.readBytes(paths.getWorkTree(), path);
    }

    @Override
    public boolean isNestedWorkTree(String path) {
        return FileStat.read(paths.getWorkTree(), path)
                        .filter(FileStat::isDirectory)
                        .isPresent()
                && paths.isWorkTreeRoot(paths.getWorkTree().resolve(path));
    }

    @Override
    public Optional<GitRepository> findNestedRepository(String path) {
        Path root = paths.getWorkTree().resolve(path);
        return RepositoryPaths.isRepositoryRoot(root) && !paths.isWorkTreeRoot(root) && !Files.isSymbolicLink(root)
                ? Optional.of(new LocalRepository(RepositoryPaths.of(root), selector))
                : Optional.empty();
    }

    @Override
    public StatCache loadStatCache() {
        return StatCache.load(paths.getStateDirectory().resolve("stat-cache"));
    }
}
