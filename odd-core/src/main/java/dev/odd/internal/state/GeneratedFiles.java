package dev.odd.internal.state;

import dev.odd.change.ContentChange;
import java.util.HashMap;
import java.util.Map;

/**
 * The files of one checkout that a check wrote. While such a file keeps the content that the check left, fingerprints
 * count it with its original content, so that running a check never makes another check stale.
 *
 * @param files for each path, its original content id and the one that the last check left
 */
public record GeneratedFiles(Map<String, ContentChange> files) {

    public GeneratedFiles {
        files = Map.copyOf(files);
    }

    /** Whether the content {@code contentId} of {@code path} was left by a check. */
    public boolean isGenerated(String path, String contentId) {
        ContentChange change = files.get(path);
        return change != null && change.after().equals(contentId);
    }

    public GeneratedFiles addChanges(Map<String, ContentChange> changes) {
        Map<String, ContentChange> updated = new HashMap<>(files);
        changes.forEach((path, change) -> updated.merge(
                path,
                change,
                (earlier, later) -> earlier.after().equals(later.before())
                        ? new ContentChange(earlier.before(), later.after())
                        : later));
        updated.values().removeIf(change -> change.before().equals(change.after()));
        return new GeneratedFiles(updated);
    }
}
