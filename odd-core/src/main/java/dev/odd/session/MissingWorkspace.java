package dev.odd.session;

import dev.odd.change.Changes;
import dev.odd.change.Checkout;
import dev.odd.change.ContentChange;
import dev.odd.change.Snapshot;
import dev.odd.spi.InMemoryWorkspace;
import dev.odd.spi.PortException;
import dev.odd.spi.Workspace;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * The default workspace, which has no files. It fails on the first edit, so that a host that has not set its workspace
 * is told why no change is seen.
 */
final class MissingWorkspace implements Workspace {
    private final Workspace empty = new InMemoryWorkspace();

    @Override
    public Map<String, String> preserveFiles(Collection<String> paths) {
        throw new PortException(
                "no workspace is set, so changes to source can't be seen. Start from GitOdd.at(project), or call"
                        + " workspace(…) on the builder");
    }

    @Override
    public Optional<Location> findLocation(String path) {
        return empty.findLocation(path);
    }

    @Override
    public List<Checkout> listCheckouts() {
        return empty.listCheckouts();
    }

    @Override
    public Workspace forCheckout(Checkout checkout) {
        return empty.forCheckout(checkout);
    }

    @Override
    public Map<String, ContentChange> compare(Snapshot earlier, Snapshot later) {
        return empty.compare(earlier, later);
    }

    @Override
    public Map<String, String> getContentIds(Collection<String> paths) {
        return empty.getContentIds(paths);
    }

    @Override
    public Changes readChanges(Map<String, ContentChange> changes) {
        return empty.readChanges(changes);
    }

    @Override
    public boolean isIgnored(String path) {
        return empty.isIgnored(path);
    }

    @Override
    public Snapshot snapshot(Predicate<String> source) {
        return empty.snapshot(source);
    }

    @Override
    public void preserve(Snapshot snapshot) {
        empty.preserve(snapshot);
    }

    @Override
    public String branch() {
        return "";
    }

    @Override
    public Optional<Commit> commit(String revision) {
        return empty.commit(revision);
    }
}
