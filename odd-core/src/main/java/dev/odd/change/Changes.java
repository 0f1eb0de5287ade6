package dev.odd.change;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * A diff, with access to the repository around it.
 *
 * @param files the changed files
 * @param search the repository after the change
 * @param paths the project's classifier, which tells product code from tests and passive docs
 * @param coverage the coverage reports for the files after the change
 */
public record Changes(List<FileChange> files, SourceSearch search, PathClassifier paths, CoverageSource coverage) {
    /** Copies the list. */
    public Changes {
        files = List.copyOf(files);
    }

    /** Creates a diff with the standard path classifier and no coverage reports. */
    public Changes(List<FileChange> files, SourceSearch search) {
        this(files, search, PathClassifier.standard(), CoverageSource.NONE);
    }

    /** Returns this diff with a project's path classifier. */
    public Changes withPaths(PathClassifier paths) {
        return new Changes(files, search, paths, coverage);
    }

    /** Returns this diff with a source of coverage reports. */
    public Changes withCoverage(CoverageSource coverage) {
        return new Changes(files, search, paths, coverage);
    }

    /** Returns the changes to the files that are accepted by their old path or their new one. */
    public Changes filterPaths(Predicate<String> filter) {
        return new Changes(
                files.stream()
                        .filter(file ->
                                filter.test(file.path()) || (!file.oldPath().isEmpty() && filter.test(file.oldPath())))
                        .toList(),
                search,
                paths,
                coverage);
    }

    /** Returns a diff with no repository around it, so rules that look for users and tests find none. */
    public static Changes of(FileChange... files) {
        return new Changes(List.of(files), SourceSearch.in(Map.of()));
    }

    /** Returns the diff for {@code changes}, sorted by path, with renames paired. {@code reader} is called on demand. */
    public static Changes from(Map<String, ContentChange> changes, ContentReader reader, SourceSearch search) {
        NavigableMap<String, ContentChange> sorted = new TreeMap<>(changes);
        sorted.values().removeIf(change -> change.before().equals(change.after()));
        Map<String, String> renames = RenameDetector.findRenames(sorted);
        renames.values().forEach(sorted::remove);
        List<FileChange> files = new ArrayList<>();
        sorted.forEach((path, change) -> {
            String oldPath = change.before().isEmpty() ? renames.getOrDefault(path, "") : path;
            String newPath = change.after().isEmpty() ? "" : path;
            files.add(FileChange.lazy(
                    oldPath,
                    newPath,
                    () -> oldPath.isEmpty() ? Optional.of("") : reader.readBefore(oldPath),
                    () -> newPath.isEmpty() ? Optional.of("") : reader.readAfter(newPath)));
        });
        return new Changes(files, search);
    }
}
