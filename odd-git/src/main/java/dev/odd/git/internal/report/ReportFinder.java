package dev.odd.git.internal.report;

import dev.odd.change.Glob;
import dev.odd.git.internal.storage.FileNames;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;

/** Lists the report files of one checkout. It follows no symbolic link, and enters no other checkout. */
public final class ReportFinder {
    /** How many directories without a build file may lie between a project and its modules. */
    private static final int MAX_MODULE_DISTANCE = 3;

    private static final int MAX_DEPTH = 32;
    private static final List<String> BUILD_FILES =
            List.of("pom.xml", "build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts");
    private static final List<String> REPORT_DIRECTORIES =
            List.of("target/surefire-reports", "target/failsafe-reports", "build/test-results");
    private static final Set<String> NON_MODULE_DIRECTORIES = Set.of("target", "build", "main", "test");

    private final Path root;
    private final SortedSet<Path> files = new TreeSet<>();

    public ReportFinder(Path root) {
        this.root = root;
    }

    /** Returns the reports of Maven and Gradle projects in {@code directory}, and the files that match {@code globs}. */
    SortedSet<Path> find(String directory, List<Glob> globs) {
        Path start = root.resolve(directory).normalize();
        if (start.startsWith(root)) {
            visitModule(start, 0);
        }
        collectMatches(globs);
        return files;
    }

    /** Returns the relative paths of the files that match {@code globs}. */
    public List<String> findMatchingPaths(List<Glob> globs) {
        collectMatches(globs);
        return files.stream().map(this::toRelativePath).toList();
    }

    private void collectMatches(List<Glob> globs) {
        for (Glob glob : globs) {
            Path base = root.resolve(findLiteralPrefix(glob)).normalize();
            if (base.startsWith(root)) {
                collectFiles(base, file -> Glob.anyMatches(globs, toRelativePath(file)), 0);
            }
        }
    }

    String toRelativePath(Path file) {
        return FileNames.toSlashPath(root.relativize(file));
    }

    private void visitModule(Path directory, int distance) {
        for (String reportDirectory : REPORT_DIRECTORIES) {
            collectFiles(
                    directory.resolve(reportDirectory), file -> getName(file).matches("TEST-.*\\.xml"), 0);
        }
        for (Path child : listChildren(directory)) {
            if (getName(child).startsWith(".") || !isSearchable(child)) {
                continue;
            }
            if (BUILD_FILES.stream().anyMatch(name -> Files.exists(child.resolve(name)))) {
                visitModule(child, 0);
            } else if (distance < MAX_MODULE_DISTANCE && !NON_MODULE_DIRECTORIES.contains(getName(child))) {
                visitModule(child, distance + 1);
            }
        }
    }

    private void collectFiles(Path directory, Predicate<Path> isReport, int depth) {
        for (Path child : listChildren(directory)) {
            if (Files.isRegularFile(child, LinkOption.NOFOLLOW_LINKS)) {
                if (isReport.test(child)) {
                    files.add(child);
                }
            } else if (depth < MAX_DEPTH && isSearchable(child)) {
                collectFiles(child, isReport, depth + 1);
            }
        }
    }

    private static boolean isSearchable(Path path) {
        return Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)
                && !getName(path).equals(".git")
                && !getName(path).equals("node_modules")
                && !Files.exists(path.resolve(".git"));
    }

    /** Returns the directories that {@code glob} starts with, up to its first wildcard. */
    private static String findLiteralPrefix(Glob glob) {
        String literal = glob.pattern().replaceFirst("[*?\\[\\\\].*|/$", "");
        return literal.substring(0, Math.max(0, literal.lastIndexOf('/'))).replaceFirst("^/", "");
    }

    /** A directory that is missing or unreadable has no children. */
    private static List<Path> listChildren(Path directory) {
        return FileNames.listFiles(directory.toFile()).stream()
                .filter(File::exists)
                .map(File::toPath)
                .toList();
    }

    private static String getName(Path path) {
        return String.valueOf(path.getFileName());
    }
}
