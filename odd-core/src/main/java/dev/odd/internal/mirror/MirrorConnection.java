package dev.odd.internal.mirror;

import dev.odd.internal.state.FeatureId;
import dev.odd.spi.Mirror;
import dev.odd.spi.MirrorCopy;
import dev.odd.spi.Workspace;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The configured mirror, limited to the copies of one repository.
 *
 * @param timeout applies to each call
 */
public record MirrorConnection(Mirror mirror, Workspace workspace, Duration timeout) {
    Optional<MirrorCopy> load(FeatureId id) {
        return forRepository().load(id.name(), timeout);
    }

    Map<String, MirrorCopy> loadAll() {
        return forRepository().loadAll(timeout);
    }

    List<MirrorCopy> searchAllProjects(FeatureId id) {
        return mirror.searchAllProjects(id.name(), timeout);
    }

    void save(FeatureId id, String path, String text) {
        forRepository().save(id.name(), path, text, timeout);
    }

    String toShareable(String text) {
        return mirror.shareable(text);
    }

    private Mirror forRepository() {
        return mirror.forRepository(workspace.listRepositoryIds());
    }
}
