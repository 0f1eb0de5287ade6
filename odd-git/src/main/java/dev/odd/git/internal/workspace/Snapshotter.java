package dev.odd.git.internal.workspace;

import dev.odd.change.ContentId;
import dev.odd.change.Snapshot;
import dev.odd.git.internal.workspace.backend.FileStat;
import dev.odd.git.internal.workspace.backend.GitBackend;
import dev.odd.git.internal.workspace.backend.PathSelection;
import dev.odd.git.internal.workspace.backend.TreeEntry;
import dev.odd.git.internal.workspace.backend.WorkingFile;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Computes the content ids of working files, and hashes only those that neither the index nor the stat cache covers. */
record Snapshotter(GitRepository repository) {
    /** The id of a file that can't be opened. */
    static final String UNREADABLE_ID = "0".repeat(40);

    /** A snapshot, and the listing of the working tree that it was computed from. */
    record Scan(Snapshot snapshot, List<WorkingFile> files) {}

    Snapshot takeSnapshot(Predicate<String> source) {
        return scanWorkTree(source).snapshot();
    }

    Scan scanWorkTree(Predicate<String> source) {
        return repository.query(backend -> {
            String head = GitRepository.resolveHead(backend);
            Map<String, String> committedIds = GitRepository.listCommittedIds(backend, head, PathSelection.all());
            List<WorkingFile> allFiles = backend.listWorkingFiles(PathSelection.all());
            List<WorkingFile> files =
                    allFiles.stream().filter(file -> source.test(file.path())).toList();
            StatCache cache = repository.loadStatCache();
            cache.retainPaths(allFiles.stream()
                    .filter(file -> !file.matchesIndex())
                    .map(WorkingFile::path)
                    .collect(Collectors.toSet()));
            Map<String, String> ids = computeContentIds(backend, files, cache, source);
            return new Scan(buildSnapshot(head, committedIds, files, ids, source), allFiles);
        });
    }

    /** Returns the id of each of {@code paths}. For a file in a nested repository, it is the id that it has there. */
    Map<String, String> getContentIds(Collection<String> paths) {
        Map<String, String> ids = new HashMap<>();
        paths.forEach(path -> ids.put(path, ""));
        PathSelection selection = PathSelection.of(paths);
        if (selection.isEmpty()) {
            return ids;
        }
        ids.putAll(repository.query(backend -> computeContentIds(
                backend, backend.listWorkingFiles(selection), repository.loadStatCache(), _ -> true)));
        ids.replaceAll((path, id) -> id.isEmpty() && selection.contains(path) ? getNestedContentId(path) : id);
        return ids;
    }

    private String getNestedContentId(String path) {
        for (int slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1)) {
            String directory = path.substring(0, slash);
            Optional<GitRepository> nested = repository.findNestedRepository(directory);
            if (nested.isPresent() && !repository.query(backend -> backend.isIgnored(directory))) {
                String nestedPath = path.substring(slash + 1);
                return new Snapshotter(nested.get())
                        .getContentIds(List.of(nestedPath))
                        .getOrDefault(nestedPath, "");
            }
        }
        return "";
    }

    /** Removes every path that exists from {@code committedIds}. */
    private Snapshot buildSnapshot(
            String head,
            Map<String, String> committedIds,
            List<WorkingFile> files,
            Map<String, String> ids,
            Predicate<String> source) {
        Map<String, String> dirty = new HashMap<>();
        Set<String> untracked = new HashSet<>();
        long fingerprint = 0;
        for (WorkingFile file : files) {
            String path = file.path();
            String id = ids.get(path);
            if (id == null) {
                continue;
            }
            String committedId = committedIds.remove(path);
            fingerprint ^= Snapshot.hashFile(path, id);
            if (!id.equals(committedId)) {
                dirty.put(path, id);
                if (committedId != null
                        && ContentId.parse(id).isExecutable()
                                != ContentId.parse(committedId).isExecutable()) {
                    fingerprint ^= Snapshot.hashFile(path, "mode");
                } else if (committedId == null && file.indexEntry().isEmpty()) {
                    untracked.add(path);
                }
            }
        }
        committedIds.keySet().stream()
                .filter(source)
                .filter(path -> !repository.isNestedWorkTree(path))
                .forEach(path -> dirty.put(path, ""));
        return new Snapshot(head, dirty, untracked, fingerprint);
    }

    /** Returns no id for a path that is absent, a pipe, a device or another worktree. */
    private Map<String, String> computeContentIds(
            GitBackend backend, List<WorkingFile> files, StatCache cache, Predicate<String> source) throws IOException {
        Instant startedAt = Instant.now();
        Map<String, FileStat> stats = repository.readStats(files.stream()
                .filter(file -> !file.matchesIndex())
                .map(WorkingFile::path)
                .toList());
        Map<String, String> ids = HashMap.newHashMap(files.size());
        List<WorkingFile> filesToHash = new ArrayList<>();

        for (WorkingFile file : files) {
            String path = file.path();
            if (file.matchesIndex()) {
                ids.put(path, file.indexEntry().orElseThrow().toContentId());
                continue;
            }
            FileStat stat = stats.get(path);
            Optional<String> cachedId = stat == null ? Optional.empty() : cache.findContentId(file, stat);
            if (stat == null || stat.isDirectory()) {
                findRepositoryId(file, source).ifPresent(id -> ids.put(path, id));
            } else if (cachedId.isPresent()) {
                ids.put(path, cachedId.get());

            } else if (stat.isRegularFile() || stat.isSymbolicLink()) {
                filesToHash.add(file);
            }
        }
        Set<String> unreadablePaths = repository.findUnreadablePaths(filesToHash.stream()
                .map(WorkingFile::path)
                .filter(path -> Objects.requireNonNull(stats.get(path)).isRegularFile())
                .toList());
        unreadablePaths.forEach(path -> ids.put(path, UNREADABLE_ID));
        filesToHash.removeIf(file -> unreadablePaths.contains(file.path()));
        Map<String, TreeEntry> hashed = filesToHash.isEmpty() ? Map.of() : backend.hashFiles(filesToHash);
        for (WorkingFile file : filesToHash) {
            TreeEntry entry = hashed.get(file.path());
            if (entry != null) {
                ids.put(file.path(), entry.toContentId());
                // A write during hashing changes the stat, so this entry is then never matched.
                cache.add(file, Objects.requireNonNull(stats.get(file.path())), entry.toContentId(), startedAt);
            }
        }
        cache.saveIfModified();
        return ids;
    }

    /** The id of a nested repository is its HEAD and, if it has dirty source, its fingerprint. */
    private Optional<String> findRepositoryId(WorkingFile file, Predicate<String> source) {
        if (repository.isNestedWorkTree(file.path())) {
            return Optional.empty();
        }
        return repository
                .findNestedRepository(file.path())
                .map(nested -> new Snapshotter(nested).takeSnapshot(path -> source.test(file.path() + "/" + path)))
                .map(snapshot -> snapshot.head()
                        + (snapshot.dirty().isEmpty() ? "" : "+" + Long.toHexString(snapshot.fingerprint())))
                .or(() -> file.indexEntry().filter(TreeEntry::isSubmodule).map(TreeEntry::objectId))
                .filter(id -> !id.isEmpty());
    }
}
