package dev.odd.change;

import dev.odd.text.internal.Texts;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/**
 * The source of a working tree at one moment.
 *
 * @param head the commit that is checked out, or empty before the first one
 * @param dirty the content id of each source file that differs from that commit; empty for a deleted file
 * @param untracked those of the dirty files that git doesn't track
 * @param fingerprint the exclusive or of {@link #hashFile} over every source file, so a commit doesn't change it. An
 *     uncommitted change of a committed file's mode adds one more term
 */
public record Snapshot(String head, Map<String, String> dirty, Set<String> untracked, long fingerprint) {

    /** Copies the collections. */
    public Snapshot {
        dirty = Map.copyOf(dirty);
        untracked = Set.copyOf(untracked);
    }

    /** Returns one file's part in a fingerprint, which does not depend on whether it is {@linkplain ContentId executable}. */
    public static long hashFile(String path, String contentId) {
        long hash = Texts.computeHash(path + '\0' + ContentId.parse(contentId).hash());
        // FNV is nearly linear in its last characters, so mix before hashes are combined.
        hash = (hash ^ (hash >>> 32)) * 0x9e3779b97f4a7c15L;
        return hash ^ (hash >>> 29);
    }

    /** Returns the paths that are dirty in only one of two snapshots, or dirty in different ways. */
    public Set<String> findDifferingPaths(Snapshot other) {
        Set<String> paths = new TreeSet<>(dirty.keySet());
        paths.addAll(other.dirty.keySet());
        paths.removeIf(path -> Objects.equals(dirty.get(path), other.dirty.get(path)));
        return paths;
    }
}
