package dev.odd.git.internal.workspace;

import dev.odd.change.Changes;
import dev.odd.change.LineCoverage;
import dev.odd.change.Snapshot;
import dev.odd.git.internal.coverage.CoverageReports;
import dev.odd.git.internal.storage.RepositoryPaths;
import dev.odd.git.internal.workspace.backend.BackendSelector;
import dev.odd.git.internal.workspace.backend.PathSelection;
import dev.odd.spi.PortException;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads the diffs and commit messages between named revisions of a repository. */
public final class RevisionReader {
    private static final String HEAD = "HEAD";

    private final GitRepository repository;
    private final Differ differ;
    private final CoverageReports coverage;

    public RevisionReader(RepositoryPaths paths) {
        this.repository = new LocalRepository(paths, BackendSelector.automatic());
        this.differ = new Differ(repository, ContentStore.of(paths));
        this.coverage = new CoverageReports(paths.getWorkTree());
    }

    /** Returns what the working tree changes since the revision {@code base}. */
    public Changes readChangesSince(String base) {
        Snapshotter.Scan scan = new Snapshotter(repository).scanWorkTree(_ -> true);
        Snapshot earlier = toCleanSnapshot(base.equals(HEAD) ? scan.snapshot().head() : requireCommit(base));
        return differ.readChanges(
                        differ.compare(earlier, scan.snapshot()),
                        HEAD,
                        SourceSearches.ofFiles(repository, scan.files()))
                .withCoverage(coverage);
    }

    /** Returns what differs between two revisions. */
    public Changes readChangesBetween(String base, String head) {
        Snapshot earlier = toCleanSnapshot(requireCommit(base));
        Snapshot later = toCleanSnapshot(requireCommit(head));
        return differ.readChanges(
                        differ.compare(earlier, later),
                        earlier.head(),
                        SourceSearches.ofCommit(repository, later.head()))
                .withCoverage((changedPaths, reportPaths) -> isCheckedOut(later.head(), changedPaths)
                        ? coverage.read(changedPaths, reportPaths)
                        : LineCoverage.EMPTY);
    }

    /**
     * Returns the id of the merge base of two revisions.
     *
     * @throws PortException if either does not exist, or they have no common ancestor
     */
    public String requireMergeBase(String base, String head) {
        String baseId = requireCommit(base);
        String headId = requireCommit(head);
        return repository
                .query(backend -> backend.findMergeBase(baseId, headId))
                .orElseThrow(() -> new PortException("\"" + base + "\" and \"" + head
                        + "\" have no merge base. In a shallow clone, fetch the full history"));
    }

    /** Returns the messages of the commits that the revision {@code head} contains and {@code base} does not. */
    public List<String> listCommitMessages(String base, String head) {
        String baseId = requireCommit(base);
        String headId = requireCommit(head);
        return repository.query(backend -> backend.listCommitMessages(baseId, headId));
    }

    /** Whether HEAD is {@code commit} and {@code filePaths} are unmodified, so that a report's line numbers apply to it. */
    private boolean isCheckedOut(String commit, Set<String> filePaths) {
        return repository.query(GitRepository::resolveHead).equals(commit)
                && new Snapshotter(repository)
                        .getContentIds(filePaths)
                        .equals(repository.query(backend ->
                                GitRepository.listCommittedIds(backend, commit, PathSelection.of(filePaths))));
    }

    private String requireCommit(String revision) {
        return repository
                .query(backend -> backend.resolveCommit(revision))
                .orElseThrow(() -> new PortException(
                        "There is no commit \"" + revision + "\" in this repository. Give a hash, a branch or a tag"));
    }

    private static Snapshot toCleanSnapshot(String commit) {
        return new Snapshot(commit, Map.of(), Set.of(), 0);
    }
}
