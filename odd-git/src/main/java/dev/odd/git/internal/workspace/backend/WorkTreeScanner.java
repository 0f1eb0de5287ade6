package dev.odd.git.internal.workspace.backend;

import dev.odd.git.internal.storage.RepositoryPaths;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.eclipse.jgit.dircache.DirCache;
import org.eclipse.jgit.dircache.DirCacheEntry;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.Repository;

/**
 * Compares the index with the working tree as {@code git status} does: one {@code lstat} for each tracked file, and one
 * listing for each directory that is not ignored. JGit's own walk is slower, and can't see a changed ctime.
 */
final class WorkTreeScanner {
    private static final int MIN_PARALLEL_ENTRY_COUNT = 1_000;
    private static final long NANOS_PER_MILLI = 1_000_000;
    private static final long NANOS_PER_SECOND = 1_000_000_000;

    private final Repository repository;
    private final DirCache index;
    private final Path workTree;
    private final IgnoreRules rootRules;
    private final boolean tracksFileMode;
    private final boolean isSparseCheckout;
    private final Map<String, Boolean> realDirectories = new ConcurrentHashMap<>();
    private final List<WorkingFile> files = new ArrayList<>();

    WorkTreeScanner(Repository repository, DirCache index) throws IOException {
        this.repository = repository;
        this.index = index;
        this.workTree = repository.getWorkTree().toPath();
        this.rootRules = IgnoreRules.load(repository);
        this.tracksFileMode = repository.getConfig().getBoolean("core", "filemode", true);
        this.isSparseCheckout = repository.getConfig().getBoolean("core", "sparsecheckout", false);
    }

    List<WorkingFile> listFiles(PathSelection selection) throws IOException {
        if (selection instanceof PathSelection.Only(Set<String> paths)) {
            for (String path : paths) {
                addSelectedPath(path);
            }
            return files;
        }
        IntStream positions = IntStream.range(0, index.getEntryCount());
        files.addAll((index.getEntryCount() < MIN_PARALLEL_ENTRY_COUNT ? positions : positions.parallel())
                .filter(this::isFirstEntryOfPath)
                .mapToObj(position -> toWorkingFile(index.getEntry(position)))
                .flatMap(Optional::stream)
                .toList());
        Set<String> trackedPaths = HashSet.newHashSet(files.size());
        files.forEach(file -> trackedPaths.add(rootRules.foldCase(file.path())));
        addUntrackedFiles("", rootRules, trackedPaths);
        return files;
    }

    private void addSelectedPath(String path) throws IOException {
        DirCacheEntry entry = index.getEntry(path);
        if (entry != null) {
            toWorkingFile(entry).ifPresent(files::add);
            return;
        }
        Optional<FileStat> stat = readStat(path);
        if (stat.isPresent() && isUntrackedCandidate(path, stat.get()) && !rootRules.isIgnoredAtAnyLevel(path)) {
            files.add(WorkingFile.untracked(path));
        }
    }

    /** A conflicted path has an entry for each side. */
    private boolean isFirstEntryOfPath(int position) {
        DirCacheEntry entry = index.getEntry(position);
        return entry.isMerged()
                || position == 0
                || !index.getEntry(position - 1).getPathString().equals(entry.getPathString());
    }

    /** Returns nothing if the file is deleted. */
    private Optional<WorkingFile> toWorkingFile(DirCacheEntry entry) {
        String path = entry.getPathString();
        TreeEntry indexed =
                new TreeEntry(entry.getRawMode(), entry.getObjectId().name());
        Optional<FileStat> stat = readStat(path);
        if (entry.isAssumeValid() || (entry.isSkipWorkTree() && !(isSparseCheckout && stat.isPresent()))) {
            return Optional.of(new WorkingFile(path, Optional.of(indexed), true));
        }
        if (indexed.isSubmodule()) {
            return Optional.of(new WorkingFile(path, Optional.of(indexed), false));
        }
        return stat.filter(file -> !file.isDirectory())
                .map(file -> new WorkingFile(path, Optional.of(indexed), matchesStat(entry, file)));
    }

    private void addUntrackedFiles(String prefix, IgnoreRules rules, Set<String> trackedPaths) throws IOException {
        for (String name :
                Objects.requireNonNullElse(workTree.resolve(prefix).toFile().list(), new String[0])) {
            String path = prefix + repository.getFS().normalize(name);
            if (name.equals(Constants.DOT_GIT) || trackedPaths.contains(rules.foldCase(path))) {
                continue;
            }
            FileStat stat = FileStat.read(workTree, path).orElse(null);
            if (stat == null || rules.isIgnored(path, stat.isDirectory())) {
                continue;
            }
            if (isUntrackedCandidate(path, stat)) {
                files.add(WorkingFile.untracked(path));
            } else if (stat.isDirectory()) {
                addUntrackedFiles(path + "/", rules.enterDirectory(path + "/"), trackedPaths);
            }
        }
    }

    /** Git lists files, symbolic links and nested repositories, but no pipe, socket or device. */
    private boolean isUntrackedCandidate(String path, FileStat stat) {
        return stat.isRegularFile()
                || stat.isSymbolicLink()
                || (stat.isDirectory()
                        && RepositoryPaths.isRepositoryRoot(workTree.resolve(path))
                        && index.getEntriesWithin(path).length == 0);
    }

    /** To git, a file behind a symbolic link to a directory does not exist. */
    private Optional<FileStat> readStat(String path) {
        int slash = path.lastIndexOf('/');
        return slash < 0 || isRealDirectory(path.substring(0, slash))
                ? FileStat.read(workTree, path)
                : Optional.empty();
    }

    private boolean isRealDirectory(String path) {
        Boolean isDirectory = realDirectories.get(path);
        if (isDirectory == null) {
            isDirectory = readStat(path).filter(FileStat::isDirectory).isPresent();
            realDirectories.put(path, isDirectory);
        }
        return isDirectory;
    }

    /** An entry whose timestamp is racy is smudged when the index is read. */
    private boolean matchesStat(DirCacheEntry entry, FileStat stat) {
        int mode = entry.getRawMode();
        Instant modified = entry.getLastModifiedInstant();
        long changedNanos = entry.getCreationTime() * NANOS_PER_MILLI;
        return entry.isMerged()
                && !entry.isIntentToAdd()
                && (!entry.isSmudged() || entry.getObjectId().equals(Constants.EMPTY_BLOB_ID))
                && entry.getLength() == (int) stat.size()
                && (FileMode.SYMLINK.equals(mode) ? stat.isSymbolicLink() : stat.isRegularFile())
                && (!tracksFileMode || FileMode.EXECUTABLE_FILE.equals(mode) == stat.isExecutable())
                && matchesTime(modified.getEpochSecond() * NANOS_PER_SECOND + modified.getNano(), stat.modifiedNanos())
                && (changedNanos == 0 || stat.inode() == 0 || matchesTime(changedNanos, stat.changedNanos()));
    }

    /** The index may hold a time that is truncated to milliseconds or seconds. */
    private static boolean matchesTime(long indexedNanos, long actualNanos) {
        return indexedNanos == actualNanos
                || indexedNanos == actualNanos - actualNanos % NANOS_PER_MILLI
                || indexedNanos == actualNanos - actualNanos % NANOS_PER_SECOND;
    }
}
