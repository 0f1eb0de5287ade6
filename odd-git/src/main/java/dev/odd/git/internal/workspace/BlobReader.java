package dev.odd.git.internal.workspace;

import dev.odd.change.FileChange;
import dev.odd.git.internal.workspace.backend.GitBackend;
import java.io.IOException;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads blobs on demand. Each query also fetches the blobs that follow in the expected order, up to a fixed size. */
final class BlobReader {
    private static final long MAX_BATCH_BYTES = 4L * 1024 * 1024;

    private final GitRepository repository;
    private final Map<String, Long> sizes;
    private final List<String> readableIds;
    private final Map<String, Integer> positions = new HashMap<>();
    private Map<String, byte[]> batch = Map.of();

    private BlobReader(GitRepository repository, Map<String, Long> sizes, List<String> objectIds) {
        this.repository = repository;
        this.sizes = sizes;
        this.readableIds = objectIds.stream()
                .filter(id -> sizes.getOrDefault(id, Long.MAX_VALUE) <= FileChange.MAX_BYTES)
                .toList();
        readableIds.forEach(id -> positions.put(id, positions.size()));
    }

    /** Returns a reader for {@code objectIds}, which are in the expected order of reading, and need not exist. */
    static BlobReader of(GitRepository repository, GitBackend backend, Collection<String> objectIds)
            throws IOException {
        List<String> distinctIds = objectIds.stream().distinct().toList();
        return new BlobReader(
                repository, distinctIds.isEmpty() ? Map.of() : backend.getObjectSizes(distinctIds), distinctIds);
    }

    boolean exists(String objectId) {
        return sizes.containsKey(objectId);
    }

    /** Returns nothing for a blob that is missing, binary or too large. */
    synchronized Optional<String> readText(String objectId) {
        Integer position = positions.get(objectId);
        if (position == null) {
            return Optional.empty();
        }
        if (!batch.containsKey(objectId)) {
            int end = position;
            for (long byteCount = 0; end < readableIds.size() && byteCount < MAX_BATCH_BYTES; end++) {
                byteCount += sizes.getOrDefault(readableIds.get(end), 0L);
            }
            List<String> batchIds = readableIds.subList(position, end);
            batch = repository.query(backend -> backend.readBlobs(batchIds));
        }
        return Optional.ofNullable(batch.get(objectId)).flatMap(FileContents::decodeText);
    }
}
