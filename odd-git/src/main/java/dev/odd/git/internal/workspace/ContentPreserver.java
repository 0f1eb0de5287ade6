package dev.odd.git.internal.workspace;

import dev.odd.change.ContentId;
import dev.odd.change.FileChange;
import dev.odd.change.PathClassifier;
import dev.odd.change.Snapshot;
import dev.odd.git.internal.workspace.backend.FileStat;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Copies working files into the {@link ContentStore}, so that a later diff can start from uncommitted content. */
record ContentPreserver(GitRepository repository, ContentStore store) {
    private static final int MAX_FILE_COUNT_PER_SNAPSHOT = 4_000;
    private static final long MAX_BYTES_PER_SNAPSHOT = 64L * 1024 * 1024;

    /** Stands for content that is binary or too large, so that such a file is read only once. */
    private static final byte[] UNREADABLE_CONTENT = {0};

    /** Copies the dirty files that have no copy yet. Within the limits, tracked files come first, then code. */
    void preserveSnapshot(Snapshot snapshot) {
        List<String> paths = snapshot.dirty().keySet().stream()
                .sorted(Comparator.<String, Boolean>comparing(snapshot.untracked()::contains)
                        .thenComparing(path -> !PathClassifier.isCode(path))
                        .thenComparing(Comparator.naturalOrder()))
                .toList();
        Map<String, FileStat> stats = repository.readStats(paths);
        List<String> missingPaths = new ArrayList<>();
        long byteCount = 0;
        int fileCount = 0;
        for (String path : paths) {
            Optional<FileStat> stat = Optional.ofNullable(stats.get(path)).filter(file -> !file.isDirectory());
            Optional<String> objectId = findObjectId(snapshot.dirty().getOrDefault(path, ""));
            if (stat.isEmpty() || objectId.isEmpty()) {
                continue;
            }
            byteCount += stat.get().size() <= FileChange.MAX_BYTES ? stat.get().size() : 0;
            if (++fileCount > MAX_FILE_COUNT_PER_SNAPSHOT || byteCount > MAX_BYTES_PER_SNAPSHOT) {
                break;
            }
            if (!store.touch(objectId.get())) {
                missingPaths.add(path);
            }
        }
        preserveFiles(missingPaths);
    }

    /** Copies the current content of {@code paths}, and returns their content ids. */
    Map<String, String> preserveFiles(Collection<String> paths) {
        Map<String, FileStat> statsBeforeHashing = new HashMap<>(repository.readStats(paths));
        // A file that is about to be created has no content, and opening the repository is most of a write's cost.
        if (statsBeforeHashing.isEmpty()) {
            return paths.stream().distinct().collect(Collectors.toMap(path -> path, _ -> ""));
        }
        statsBeforeHashing.values().removeIf(FileStat::isDirectory);
        Map<String, String> ids = new Snapshotter(repository).getContentIds(paths);
        List<String> writtenIds = new ArrayList<>();
        try {
            for (Map.Entry<String, FileStat> file : statsBeforeHashing.entrySet()) {
                Optional<String> objectId = findObjectId(ids.getOrDefault(file.getKey(), ""));
                if (objectId.isPresent() && !store.touch(objectId.get())) {
                    byte[] bytes = repository
                            .readBytes(file.getKey())
                            .filter(FileContents::isText)
                            .orElse(UNREADABLE_CONTENT);
                    // If the file was written meanwhile, these bytes don't belong to that id.
                    if (repository.readStats(List.of(file.getKey())).containsValue(file.getValue())) {
                        store.write(objectId.get(), bytes);
                        writtenIds.add(objectId.get());
                    }
                }
            }
        } catch (IOException _) {
            // On a full or read-only disk, the diff starts from the committed content instead.
        }
        store.evict(writtenIds);
        return ids;
    }

    /** Returns the object id in {@code contentId}, unless it is that of an absent file or a dirty submodule. */
    static Optional<String> findObjectId(String contentId) {
        return Optional.of(ContentId.parse(contentId).hash())
                .filter(id -> id.length() >= Snapshotter.UNREADABLE_ID.length()
                        && id.chars().allMatch(HexFormat::isHexDigit))
                .filter(id -> !id.equals(Snapshotter.UNREADABLE_ID));
    }
}
