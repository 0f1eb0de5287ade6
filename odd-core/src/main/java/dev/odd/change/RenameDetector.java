package dev.odd.change;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.function.Function;

/** Pairs each added file with a deleted one that has the same content id, or else the same file name. */
final class RenameDetector {
    private RenameDetector() {}

    /** Returns the old path of each renamed file, by its new path. */
    static Map<String, String> findRenames(NavigableMap<String, ContentChange> changes) {
        Map<String, String> deletedIds = new LinkedHashMap<>();
        Map<String, String> addedIds = new LinkedHashMap<>();
        changes.forEach((path, change) -> {
            if (change.before().isEmpty()) {
                addedIds.put(path, change.after());
            } else if (change.after().isEmpty()) {
                deletedIds.put(path, change.before());
            }
        });
        Map<String, String> renames = pairByKey(deletedIds, addedIds, Map.Entry::getValue);
        renames.putAll(pairByKey(deletedIds, addedIds, file -> FilePaths.getFileName(file.getKey())));
        return renames;
    }

    /** Removes the pairs that it returns from {@code deletedIds} and {@code addedIds}. */
    private static Map<String, String> pairByKey(
            Map<String, String> deletedIds,
            Map<String, String> addedIds,
            Function<Map.Entry<String, String>, String> toKey) {
        Map<String, String> deletedPathsByKey = new HashMap<>();
        deletedIds.entrySet().forEach(file -> deletedPathsByKey.putIfAbsent(toKey.apply(file), file.getKey()));
        Map<String, String> renames = new HashMap<>();
        for (Map.Entry<String, String> file : addedIds.entrySet()) {
            String oldPath = deletedPathsByKey.remove(toKey.apply(file));
            if (oldPath != null) {
                renames.put(file.getKey(), oldPath);
            }
        }
        renames.keySet().forEach(addedIds::remove);
        renames.values().forEach(deletedIds::remove);
        return renames;
    }
}
