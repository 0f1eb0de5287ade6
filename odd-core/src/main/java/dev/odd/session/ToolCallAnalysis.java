package dev.odd.session;

import dev.odd.change.Checkout;
import dev.odd.evidence.Invocation;
import dev.odd.internal.state.FeatureId;
import dev.odd.internal.state.PreCallSnapshot.Attribution;
import dev.odd.phase.Phase;
import dev.odd.spi.Workspace.Location;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What a tool call does, as far as can be told without running it.
 *
 * @param key equal for the start and the end of one call
 * @param writtenFiles what it plainly writes or publishes in the repository
 * @param editedFiles the same without feature documents and without git's own bookkeeping
 * @param editedFeatures the feature documents that it may edit
 * @param checkouts the checkouts in which it may change files that it does not name; empty if it needs no snapshot
 * @param attribution which of the changes in those checkouts are the agent's
 * @param command present for a shell command or a check
 * @param phase the phase that it indicates
 */
record ToolCallAnalysis(
        String key,
        List<Location> writtenFiles,
        List<Location> editedFiles,
        Set<FeatureId> editedFeatures,
        Set<Checkout> checkouts,
        Attribution attribution,
        Optional<Command> command,
        Optional<Phase> phase) {

    /**
     * A shell command or a check.
     *
     * @param directory where its check runs; empty outside the repository
     * @param movesFiles whether it moves or copies files
     * @param isLongRunning whether it starts a server or a watcher
     */
    record Command(Invocation invocation, Optional<Location> directory, boolean movesFiles, boolean isLongRunning) {}

    boolean isCheck() {
        return command.filter(found -> found.invocation().kind().isCheck()).isPresent();
    }

    boolean isLongRunning() {
        return command.filter(Command::isLongRunning).isPresent();
    }

    /** Whether anything must be observed before the call and compared at its end. */
    boolean needsTracking() {
        return !checkouts.isEmpty() || !editedFeatures.isEmpty();
    }
}
