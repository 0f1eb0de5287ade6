package dev.odd.git.internal.workspace;

import dev.odd.change.Changes;
import dev.odd.change.Checkout;
import dev.odd.change.ContentChange;
import dev.odd.change.FilePaths;
import dev.odd.change.Snapshot;
import dev.odd.git.internal.sandbox.Sandbox;
import dev.odd.git.internal.storage.StateLocations;
import dev.odd.git.internal.workspace.backend.GitBackend;
import dev.odd.spi.Workspace;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** A git working tree in a sandbox. Copies of uncommitted content are kept in {@code state}, on this file system. */
public record SandboxWorkspace(Sandbox sandbox, StateLocations state) implements Workspace {
    @Override
    public Optional<Location> findLocation(String path) {
        return sandbox.findRealPath(path)
                .flatMap(file -> sandbox.listWorkTrees().stream()
                        .filter(file::startsWith)
                        .max(Comparator.comparingInt(Path::getNameCount))
                        .map(root -> new Location(
                                toCheckout(root), root.relativize(file).toString())))
                .filter(location -> !FilePaths.isInGitDirectory(location.path()));
    }

    @Override
    public List<Checkout> listCheckouts() {
        return sandbox.listWorkTrees().stream().map(this::toCheckout).toList();
    }

    @Override
    public Workspace forCheckout(Checkout checkout) {
        return new SandboxWorkspace(sandbox.forCheckout(checkout), state);
    }

    @Override
    public Map<String, ContentChange> compare(Snapshot earlier, Snapshot later) {
        return createDiffer().compare(earlier, later);
    }

    @Override
    public Map<String, String> preserveFiles(Collection<String> paths) {
        return createPreserver().preserveFiles(paths);
    }

    @Override
    public Map<String, String> getContentIds(Collection<String> paths) {
        return new Snapshotter(createRepository()).getContentIds(paths);
    }

    @Override
    public Changes readChanges(Map<String, ContentChange> changes) {
        return createDiffer().readChanges(changes, "HEAD", SourceSearches.ofIndex(createRepository()));
    }

    @Override
    public boolean isIgnored(String path) {
        return !path.isEmpty() && createRepository().query(backend -> backend.isIgnored(path));
    }

    @Override
    public Snapshot snapshot(Predicate<String> source) {
        return new Snapshotter(createRepository()).takeSnapshot(source);
    }

    @Override
    public void preserve(Snapshot snapshot) {
        createPreserver().preserveSnapshot(snapshot);
    }

    @Override
    public String branch() {
        return createRepository()
                .query(GitBackend::findHeadReference)
                .flatMap(GitRepository::findBranchName)
                .orElse("");
    }

    @Override
    public Optional<Commit> commit(String revision) {
        return createRepository().findCommit(revision);
    }

    private Checkout toCheckout(Path root) {
        return Checkout.of(root.toString(), sandbox.getWorkTree().toString());
    }

    private GitRepository createRepository() {
        return new SandboxRepository(sandbox);
    }

    private ContentPreserver createPreserver() {
        return new ContentPreserver(createRepository(), ContentStore.of(state));
    }

    private Differ createDiffer() {
        return new Differ(createRepository(), ContentStore.of(state));
    }
}
