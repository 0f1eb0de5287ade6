package dev.odd.git.internal.workspace;

import dev.odd.change.Changes;
import dev.odd.change.ContentChange;
import dev.odd.change.ContentId;
import dev.odd.change.ContentReader;
import dev.odd.change.Snapshot;
import dev.odd.change.SourceSearch;
import dev.odd.git.internal.workspace.backend.PathSelection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Finds the paths that differ between snapshots, and loads their content lazily. */
record Differ(GitRepository repository, ContentStore store) {
    Map<String, ContentChange> compare(Snapshot earlier, Snapshot later) {
        boolean hasHeadMoved = !earlier.head().equals(later.head());
        Set<String> paths = earlier.findDifferingPaths(later);
        if (!hasHeadMoved && paths.isEmpty()) {
            return Map.of();
        }
        PathSelection selection = hasHeadMoved ? PathSelection.all() : PathSelection.of(paths);
        return repository.query(backend -> {
            Map<String, String> before = GitRepository.listCommittedIds(backend, earlier.head(), selection);
            Map<String, String> after = hasHeadMoved
                    ? GitRepository.listCommittedIds(backend, later.head(), selection)
                    : new HashMap<>(before);
            before.putAll(earlier.dirty());
            after.putAll(later.dirty());
            Map<String, ContentChange> changes = new TreeMap<>();
            Stream.concat(before.keySet().stream(), after.keySet().stream()).forEach(path -> {
                ContentChange change = new ContentChange(before.getOrDefault(path, ""), after.getOrDefault(path, ""));
                if (!change.before().equals(change.after())) {
                    changes.put(path, change);
                }
            });
            return changes;
        });
    }

    /** Earlier content that is neither preserved nor in git is replaced by the path's content in {@code fallbackCommit}. */
    Changes readChanges(Map<String, ContentChange> changes, String fallbackCommit, SourceSearch search) {
        if (changes.isEmpty()) {
            return new Changes(List.of(), search);
        }
        NavigableMap<String, ContentChange> sorted = new TreeMap<>(changes);
        ContentReader reader = repository.query(backend -> {
            Map<String, String> fallbackIds = GitRepository.listCommittedIds(
                    backend, backend.resolveCommit(fallbackCommit).orElse(""), PathSelection.of(sorted.keySet()));
            List<String> objectIds = sorted.entrySet().stream()
                    .flatMap(file -> Stream.of(
                            file.getValue().before(),
                            file.getValue().after(),
                            fallbackIds.getOrDefault(file.getKey(), "")))
                    .flatMap(contentId -> ContentPreserver.findObjectId(contentId).stream())
                    .toList();
            return new LazyContentReader(
                    repository, store, BlobReader.of(repository, backend, objectIds), sorted, fallbackIds);
        });
        return Changes.from(sorted, reader, search);
    }

    private record LazyContentReader(
            GitRepository repository,
            ContentStore store,
            BlobReader blobs,
            Map<String, ContentChange> changes,
            Map<String, String> fallbackIds)
            implements ContentReader {
        @Override
        public Optional<String> readBefore(String path) {
            String fallbackId = fallbackIds.get(path);
            return readContent(
                    Objects.requireNonNull(changes.get(path)).before(),
                    () -> fallbackId == null
                            ? Optional.of("")
                            : blobs.readText(ContentId.parse(fallbackId).hash()));
        }

        @Override
        public Optional<String> readAfter(String path) {
            return readContent(Objects.requireNonNull(changes.get(path)).after(), () -> repository.readText(path));
        }

        private Optional<String> readContent(String contentId, Supplier<Optional<String>> fallback) {
            return ContentPreserver.findObjectId(contentId).flatMap(objectId -> {
                if (blobs.exists(objectId)) {
                    return blobs.readText(objectId);
                }
                return store.touch(objectId) ? store.readText(objectId) : fallback.get();
            });
        }
    }
}
