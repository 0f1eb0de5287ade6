package dev.odd.spi;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A recovery copy of each feature document, outside the repository. ODD reads every copy back before it reports it as
 * synced.
 *
 * <p>Each {@code timeout} limits the time that the call waits for the server. An implementation may extend it in
 * proportion to the size of a large copy. A call that exceeds it throws a {@link MirrorException} whose problem is
 * {@link MirrorException.Problem#SLOW SLOW}.
 */
public interface Mirror {
    /**
     * Returns the copy of a feature, if there is one.
     *
     * @throws MirrorException if the mirror cannot be read
     */
    Optional<MirrorCopy> load(String feature, Duration timeout);

    /**
     * Replaces the copy of a feature with {@link #shareable shareable(text)} and its repository-relative path.
     *
     * @throws MirrorException if it may not have been saved. The earlier copy or the new one is then stored whole
     */
    void save(String feature, String path, String text, Duration timeout);

    /** Returns {@code text} without the parts that must not reach this mirror. */
    default String shareable(String text) {
        return text;
    }

    /**
     * Returns every copy by feature name, which {@code resume} offers. By default there is none.
     *
     * @throws MirrorException if the mirror cannot be read
     */
    default Map<String, MirrorCopy> loadAll(Duration timeout) {
        return Map.of();
    }

    /**
     * Returns the copies of every feature with this name, newest first, also those of other projects and repositories.
     * After a project is renamed or moved, ODD restores one whose hash shows that this checkout wrote it.
     *
     * @throws MirrorException if the mirror cannot be read
     */
    default List<MirrorCopy> searchAllProjects(String feature, Duration timeout) {
        return List.of();
    }

    /**
     * Returns a view that neither loads nor replaces the copies of another repository. A mirror that only one
     * repository uses returns itself.
     *
     * @param repositoryIds the result of {@link Workspace#listRepositoryIds}
     */
    default Mirror forRepository(List<String> repositoryIds) {
        return this;
    }
}
