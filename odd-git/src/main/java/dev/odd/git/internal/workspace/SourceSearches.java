package dev.odd.git.internal.workspace;

import dev.odd.change.ContentId;
import dev.odd.change.SourceSearch;
import dev.odd.git.internal.workspace.backend.PathSelection;
import dev.odd.git.internal.workspace.backend.TreeEntry;
import dev.odd.git.internal.workspace.backend.WorkingFile;
import dev.odd.text.internal.IdentifierHashes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Searches of the working tree and of a commit. Neither holds more than a few files in memory. */
final class SourceSearches {
    private SourceSearches() {}

    static SourceSearch ofWorkTree(GitRepository repository) {
        return (identifiers, paths) -> ofFiles(
                        repository, repository.query(backend -> backend.listWorkingFiles(PathSelection.all())))
                .find(identifiers, paths);
    }

    /** Returns a search of {@code files}, which is a current listing of the working tree. */
    static SourceSearch ofFiles(GitRepository repository, List<WorkingFile> files) {
        return (identifiers, paths) -> {
            Function<IdentifierHashes, Set<String>> matcher = IdentifierHashes.createMatcher(identifiers);
            return files.parallelStream()
                    .filter(file -> paths.test(file.path()))
                    .collect(Collectors.toConcurrentMap(
                            WorkingFile::path,
                            file -> matcher.apply(IdentifierCache.getIdentifiers(
                                    file.indexEntry()
                                            .filter(_ -> file.matchesIndex())
                                            .map(TreeEntry::objectId),
                                    () -> repository.readText(file.path()))),
                            (first, _) -> first));
        };
    }

    /** Returns a search of the working tree that reads unmodified files from git in batches, for slow file access. */
    static SourceSearch ofIndex(GitRepository repository) {
        return (identifiers, paths) -> {
            Map<String, String> objectIds = new TreeMap<>();
            List<WorkingFile> modifiedFiles = new ArrayList<>();
            for (WorkingFile file : repository.query(backend -> backend.listWorkingFiles(PathSelection.all()))) {
                file.indexEntry()
                        .filter(_ -> file.matchesIndex())
                        .ifPresentOrElse(
                                entry -> objectIds.put(file.path(), entry.objectId()), () -> modifiedFiles.add(file));
            }
            objectIds.keySet().removeIf(paths.negate());
            Map<String, Set<String>> matches = searchBlobs(repository, objectIds, identifiers);
            matches.putAll(ofFiles(repository, modifiedFiles).find(identifiers, paths));
            return matches;
        };
    }

    static SourceSearch ofCommit(GitRepository repository, String commit) {
        return (identifiers, paths) -> {
            Map<String, String> objectIds = repository.query(
                    backend -> new TreeMap<>(GitRepository.listCommittedIds(backend, commit, PathSelection.all())));
            objectIds.keySet().removeIf(paths.negate());
            objectIds.replaceAll((_, contentId) -> ContentId.parse(contentId).hash());
            return searchBlobs(repository, objectIds, identifiers);
        };
    }

    private static Map<String, Set<String>> searchBlobs(
            GitRepository repository, Map<String, String> objectIds, Set<String> identifiers) {
        BlobReader blobs = repository.query(backend -> BlobReader.of(repository, backend, objectIds.values()));
        Function<CharSequence, Set<String>> finder = SourceSearch.createFinder(identifiers);
        Map<String, Set<String>> matchesByObjectId = new HashMap<>();
        Map<String, Set<String>> matches = new HashMap<>();
        objectIds.forEach((path, objectId) -> matches.put(
                path,
                matchesByObjectId.computeIfAbsent(
                        objectId, _ -> finder.apply(blobs.readText(objectId).orElse("")))));
        return matches;
    }
}
