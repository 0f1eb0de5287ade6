package dev.odd.git.internal.workspace;

import dev.odd.change.Changes;
import dev.odd.change.Checkout;
import dev.odd.change.ContentChange;
import dev.odd.change.FilePaths;
import dev.odd.change.Snapshot;
import dev.odd.git.internal.coverage.CoverageReports;
import dev.odd.git.internal.storage.FileNames;
import dev.odd.git.internal.storage.RepositoryPaths;
import dev.odd.git.internal.workspace.backend.BackendSelector;
import dev.odd.git.internal.workspace.backend.GitBackend;
import dev.odd.spi.Workspace;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A git working tree. Locations, checkouts and the branch are answered without a backend. */
public record GitWorkspace(RepositoryPaths paths, BackendSelector selector) implements Workspace {
    private static final String HEAD = "HEAD";
    private static final String SYMBOLIC_REF_PREFIX = "ref: ";
    private static final String REFTABLE_PLACEHOLDER = "ref: refs/heads/.invalid";

    @Override
    public Optional<Location> findLocation(String path) {
        Path file;
        try {
            file = FileNames.toRealPath(paths.getProject().resolve(expandHome(path)));
        } catch (InvalidPathException _) {
            return Optional.empty();
        }
        Path ownRoot = paths.getWorkTree();
        for (Path root = file; root != null; root = root.getParent()) {
            if (paths.isWorkTreeRoot(root)) {
                String relativePath = FileNames.toSlashPath(root.relativize(file));

                return FilePaths.isInGitDirectory(relativePath)
                        ? Optional.empty()
                        : Optional.of(new Location(Checkout.of(root.toString(), ownRoot.toString()), relativePath));
            }
        }
        return Optional.empty();
    }

    private static String expandHome(String path) {
        return path.equals("~") || path.startsWith("~/") ? System.getProperty("user.home") + path.substring(1) : path;
    }

    @Override
    public List<Checkout> listCheckouts() {
        return Stream.concat(
                        Stream.of(Checkout.OWN),
                        paths.listOtherWorkTrees().stream().map(root -> Checkout.at(root.toString())))
                .toList();
    }

    @Override
    public Workspace forCheckout(Checkout checkout) {
        return new GitWorkspace(paths.forCheckout(checkout), selector);
    }

    /** The main worktree has no root in this view, so stored state survives a move of the repository. */
    @Override
    public Checkout toMainWorktreeView(Checkout checkout) {
        String root = checkout.root().orElseGet(this::getOwnRoot);
        return findMainRoot().map(mainRoot -> Checkout.of(root, mainRoot)).orElseGet(() -> Checkout.at(root));
    }

    @Override
    public Checkout fromMainWorktreeView(Checkout checkout) {
        return checkout.root()
                .or(this::findMainRoot)
                .map(root -> Checkout.of(root, getOwnRoot()))
                .orElse(Checkout.OWN);
    }

    private String getOwnRoot() {
        return paths.getWorkTree().toString();
    }

    /** Returns empty for a bare repository. */
    private Optional<String> findMainRoot() {
        Path commonDirectory = paths.getCommonDirectory();
        return paths.getGitDirectory().equals(commonDirectory)
                ? Optional.of(paths.getWorkTree().toString())
                : Optional.ofNullable(commonDirectory.getParent())
                        .filter(paths::isWorkTreeRoot)
                        .map(Path::toString);
    }

    @Override
    public boolean isIgnored(String path) {
        return !path.isEmpty() && getRepository().query(backend -> backend.isIgnored(path));
    }

    @Override
    public Snapshot snapshot(Predicate<String> source) {
        return new Snapshotter(getRepository()).takeSnapshot(source);
    }

    @Override
    public Map<String, String> getContentIds(Collection<String> filePaths) {
        return new Snapshotter(getRepository()).getContentIds(filePaths);
    }

    @Override
    public void preserve(Snapshot snapshot) {
        createPreserver().preserveSnapshot(snapshot);
    }

    @Override
    public Map<String, String> preserveFiles(Collection<String> filePaths) {
        return createPreserver().preserveFiles(filePaths);
    }

    @Override
    public Map<String, ContentChange> compare(Snapshot earlier, Snapshot later) {
        return createDiffer().compare(earlier, later);
    }

    @Override
    public Changes readChanges(Map<String, ContentChange> changes) {
        return createDiffer()
                .readChanges(changes, HEAD, SourceSearches.ofWorkTree(getRepository()))
                .withCoverage(new CoverageReports(paths.getWorkTree()));
    }

    @Override
    public List<String> listRepositoryIds() {
        return new RepositoryIdentity(paths).listIds();
    }

    @Override
    public String branch() {
        String head = RepositoryPaths.readText(paths.getGitDirectory().resolve(HEAD));
        String reference = head.equals(REFTABLE_PLACEHOLDER)
                ? getRepository().query(GitBackend::findHeadReference).orElse("")
                : head.replace(SYMBOLIC_REF_PREFIX, "");
        return GitRepository.findBranchName(reference).orElse("");
    }

    @Override
    public Optional<Commit> commit(String revision) {
        return getRepository().findCommit(revision);
    }

    private GitRepository getRepository() {
        return new LocalRepository(paths, selector);
    }

    private ContentPreserver createPreserver() {
        return new ContentPreserver(getRepository(), ContentStore.of(paths));
    }

    private Differ createDiffer() {
        return new Differ(getRepository(), ContentStore.of(paths));
    }
}
