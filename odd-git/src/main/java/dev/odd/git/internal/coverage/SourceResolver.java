package dev.odd.git.internal.coverage;

import dev.odd.change.FilePaths;
import dev.odd.git.internal.storage.FileNames;
import dev.odd.git.internal.storage.RepositoryPaths;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Maps the file names in one report to the changed files. Each method returns empty for any other file. */
final class SourceResolver {
    private static final Pattern JVM_SOURCE_ROOT = Pattern.compile("(.*/)?(java|kotlin|scala|groovy|src)/|");
    private static final Pattern GO_MODULE = Pattern.compile("(?m)^module\\s+\"?([^\\s\"]+)");

    private final Path root;
    private final List<String> reportAncestors;
    private final Map<String, List<String>> changedPathsByFileName;
    private final Map<String, Optional<String>> pathsByGoName = new HashMap<>();

    SourceResolver(Path root, String reportPath, Set<String> changedPaths) {
        this.root = root;
        this.reportAncestors = List.copyOf(collectAncestors(Set.of(reportPath)));
        this.changedPathsByFileName = changedPaths.stream().collect(Collectors.groupingBy(FilePaths::getFileName));
    }

    /** Returns the directories above each of {@code paths}, the nearest first. */
    static Set<String> collectAncestors(Set<String> paths) {
        Set<String> ancestors = new LinkedHashSet<>();
        for (String path : paths) {
            String directory = FilePaths.getDirectory(path);
            while (ancestors.add(directory)) {
                directory = FilePaths.getDirectory(directory);
            }
        }
        return ancestors;
    }

    /** Resolves a name that is absolute, or relative to one of {@code sourceRoots} or to a directory above the report. */
    Optional<String> resolvePath(String name, List<String> sourceRoots) {
        String path = name.replace('\\', '/');
        List<String> candidates = findCandidates(path);
        if (candidates.isEmpty()) {
            return Optional.empty();
        }
        return reportAncestors.stream()
                .flatMap(directory -> sourceRoots.stream()
                        .map(sourceRoot ->
                                root.resolve(directory).resolve(sourceRoot).resolve(path)))
                .filter(Files::isRegularFile)
                .findFirst()
                .map(FileNames::toRealPath)
                .filter(file -> file.startsWith(root))
                .map(file -> FileNames.toSlashPath(root.relativize(file)))
                .filter(candidates::contains);
    }

    /** Resolves a package directory and a file name, such as {@code com/example/Cart.java}. */
    Optional<String> resolveJvmSource(String name) {
        List<String> matches = findCandidates(name).stream()
                .filter(path -> path.endsWith(name))
                .filter(path -> JVM_SOURCE_ROOT
                        .matcher(path.substring(0, path.length() - name.length()))
                        .matches())
                .toList();
        // Two modules may have the same class. The report is about the one that is nearest to it.
        return reportAncestors.stream()
                .flatMap(directory ->
                        matches.stream().filter(path -> Path.of(path).startsWith(directory) || directory.isEmpty()))
                .findFirst();
    }

    /** Resolves an import path and a file name, such as {@code example.com/shop/cart/cart.go}. */
    Optional<String> resolveGoSource(String name) {
        return pathsByGoName.computeIfAbsent(
                name,
                _ -> findCandidates(name).stream()
                        .filter(path -> findGoName(path).filter(name::equals).isPresent())
                        .findFirst());
    }

    private Optional<String> findGoName(String path) {
        for (String directory : collectAncestors(Set.of(path))) {
            Path moduleRoot = root.resolve(directory);
            Matcher module = GO_MODULE.matcher(RepositoryPaths.readText(moduleRoot.resolve("go.mod")));
            if (module.find()) {
                return Optional.of(
                        module.group(1) + "/" + FileNames.toSlashPath(moduleRoot.relativize(root.resolve(path))));
            }
        }
        return Optional.empty();
    }

    private List<String> findCandidates(String name) {
        return changedPathsByFileName.getOrDefault(FilePaths.getFileName(name), List.of());
    }
}
