package dev.odd.internal.state;

import dev.odd.change.Checkout;
import dev.odd.spi.Workspace.Location;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The paths that the agent changed, each with its earlier content. */
public record ChangedFiles(Map<Location, Content> files) {
    public static final ChangedFiles NONE = new ChangedFiles(Map.of());

    /** The two sets of changed files that a session keeps. */
    public enum Group {
        /** Changes that need a Risk line. */
        PENDING,
        /** Changes made without write access, which the close of a read-only turn reports. */
        UNAUTHORIZED
    }

    /**
     * The versions of one changed file.
     *
     * @param before the content id before the agent's first change
     * @param committed the content id that the agent committed before git replaced the file; empty if the working file
     *     holds the agent's version
     */
    public record Content(String before, Optional<String> committed) {}

    public ChangedFiles {
        files = Map.copyOf(files);
    }

    public boolean isEmpty() {
        return files.isEmpty();
    }

    public Set<Checkout> findCheckouts() {
        return files.keySet().stream().map(Location::checkout).collect(Collectors.toSet());
    }

    /** Whether {@link #addChanges} would have no effect for {@code location}. */
    public boolean tracksWorkingFile(Location location) {
        Content content = files.get(location);
        return content != null && content.committed().isEmpty();
    }

    /** Adds paths with their earlier content ids. A path that is already here keeps its first earlier content. */
    public ChangedFiles addChanges(Map<Location, String> earlierContentIds) {
        Map<Location, Content> updated = new HashMap<>(files);
        earlierContentIds.forEach((location, id) -> updated.compute(
                location, (_, content) -> new Content(content == null ? id : content.before(), Optional.empty())));
        return new ChangedFiles(updated);
    }

    public ChangedFiles addAll(ChangedFiles later) {
        Map<Location, String> earlierContentIds = new HashMap<>();
        later.files.forEach((location, content) -> earlierContentIds.put(location, content.before()));
        return addChanges(earlierContentIds);
    }

    /** Keeps the agent's committed version of paths that a checkout, merge or rebase has replaced. */
    public ChangedFiles retainCommitted(Map<Location, String> committedContentIds) {
        Map<Location, Content> updated = new HashMap<>(files);
        committedContentIds.forEach((location, id) -> updated.computeIfPresent(
                location,
                (_, content) ->
                        new Content(content.before(), content.committed().or(() -> Optional.of(id)))));
        return new ChangedFiles(updated);
    }

    /** Removes the paths whose content id in {@code currentContentIds} is their earlier one. */
    public ChangedFiles removeUnchanged(Map<Location, String> currentContentIds) {
        Map<Location, Content> updated = new HashMap<>(files);
        currentContentIds.forEach((location, id) -> updated.remove(location, new Content(id, Optional.empty())));
        return new ChangedFiles(updated);
    }
}
