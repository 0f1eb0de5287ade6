package dev.odd.evidence;

import java.util.List;
import java.util.Optional;

/** The current source, against which {@link Evidence} decides whether a run is stale. */
@FunctionalInterface
public interface SourceState {

    /** Whether {@code run} ran on the source as it is now. */
    boolean isCurrent(Run run);

    /** Returns the files that have changed since {@code run}, as far as they are known. */
    default List<String> findPathsChangedSince(Run run) {
        return List.of();
    }

    /** Whether {@code green} can show the fix for {@code red}, which ran in another worktree. */
    default boolean allowsOtherCheckout(Run red, Run green) {
        return false;
    }

    /** Returns the state of one source tree whose fingerprint is {@code fingerprint}. */
    static SourceState of(String fingerprint) {
        return run -> run.source().equals(Optional.of(fingerprint));
    }
}
