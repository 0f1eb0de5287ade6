package dev.odd.git.internal.workspace;

import dev.odd.git.internal.storage.FileNames;
import dev.odd.git.internal.storage.PrivateFiles;
import dev.odd.git.internal.storage.StateLocations;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Owner-only copies of uncommitted file content, by object id.
 *
 * <p>The first hexadecimal digit of an id selects one of 16 directories. Each has a sixteenth of the limits, so a
 * write needs to list only its own directory to evict the least recently used copies.
 */
record ContentStore(Path directory, long maxShardBytes, int maxShardFileCount) {
    private static final Duration MAX_IDLE_TIME = Duration.ofDays(30);
    private static final Duration TOUCH_INTERVAL = Duration.ofMinutes(10);

    private record Copy(File file, long usedAtMillis, long size) {}

    /** Returns the store of a repository, which holds at most 256 MiB in 16,384 files. */
    static ContentStore of(StateLocations paths) {
        return new ContentStore(paths.getSharedStateDirectory().resolve("content"), 16L * 1024 * 1024, 1024);
    }

    /** Whether there is a copy. If so, it counts as used. */
    boolean touch(String objectId) {
        File file = getFile(objectId).toFile();
        long usedAtMillis = file.lastModified();
        long nowMillis = System.currentTimeMillis();
        if (usedAtMillis != 0 && nowMillis - usedAtMillis > TOUCH_INTERVAL.toMillis()) {
            file.setLastModified(nowMillis);
        }
        return usedAtMillis != 0;
    }

    Optional<String> readText(String objectId) {
        return FileContents.readText(getShard(objectId), objectId);
    }

    /** Adds a copy. The caller then calls {@link #evict}. */
    void write(String objectId, byte[] bytes) throws IOException {
        PrivateFiles.replace(getFile(objectId), bytes);
    }

    /** Deletes what is idle or over the limits, in the directories that hold {@code objectIds}. */
    void evict(Collection<String> objectIds) {
        objectIds.stream().map(this::getShard).distinct().forEach(this::evictShard);
    }

    private void evictShard(Path shard) {
        List<Copy> newestFirst = FileNames.listFiles(shard.toFile()).stream()
                .map(file -> new Copy(file, file.lastModified(), file.length()))
                .sorted(Comparator.comparingLong(Copy::usedAtMillis).reversed())
                .toList();
        long cutoffMillis = System.currentTimeMillis() - MAX_IDLE_TIME.toMillis();
        long byteCount = 0;
        int fileCount = 0;
        for (Copy copy : newestFirst) {
            byteCount += copy.size();
            fileCount++;
            if (byteCount > maxShardBytes || fileCount > maxShardFileCount || copy.usedAtMillis() < cutoffMillis) {
                copy.file().delete();
            }
        }
    }

    private Path getFile(String objectId) {
        return getShard(objectId).resolve(objectId);
    }

    private Path getShard(String objectId) {
        return directory.resolve(objectId.substring(0, 1));
    }
}
