package dev.odd.git.internal.workspace;

import dev.odd.text.internal.IdentifierHashes;
import java.lang.ref.SoftReference;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * The identifiers of file contents by content id, so that a process that searches again reads only what changed. It is
 * shared by all repositories, because a content id determines the content, and is released under memory pressure.
 */
final class IdentifierCache {
    private static final int MAX_ENTRY_COUNT = 100_000;
    private static final IdentifierHashes NO_IDENTIFIERS = IdentifierHashes.of("");
    private static volatile SoftReference<Map<String, IdentifierHashes>> entries = new SoftReference<>(null);

    private IdentifierCache() {}

    /** Returns the identifiers of a file. Calls {@code readText} unless {@code contentId} is present and cached. */
    static IdentifierHashes getIdentifiers(Optional<String> contentId, Supplier<Optional<String>> readText) {
        return contentId
                .map(id -> getEntries().get(id))
                .or(() -> readText.get().map(text -> {
                    IdentifierHashes identifiers = IdentifierHashes.of(text);
                    contentId.ifPresent(id -> getEntries().put(id, identifiers));
                    return identifiers;
                }))
                .orElse(NO_IDENTIFIERS);
    }

    private static Map<String, IdentifierHashes> getEntries() {
        Map<String, IdentifierHashes> current = entries.get();
        if (current == null || current.size() > MAX_ENTRY_COUNT) {
            current = new ConcurrentHashMap<>();
            entries = new SoftReference<>(current);
        }
        return current;
    }
}
