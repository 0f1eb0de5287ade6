package dev.odd.internal.state;

import dev.odd.change.Checkout;
import dev.odd.change.Snapshot;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/**
 * What was observed before a tool call, for comparison at its end.
 *
 * @param snapshots the source of each checkout in which the call works
 * @param attribution which of the changes between the snapshots are the agent's
 * @param writeAccess the caller's write access
 * @param writeCount the session's write count
 * @param startTime when the call started
 * @param doneTaskHashes a hash of the id and evidence of the done tasks of each feature document that the call may edit
 */
public record PreCallSnapshot(
        Map<Checkout, Snapshot> snapshots,
        Attribution attribution,
        WriteAccess writeAccess,
        int writeCount,
        Instant startTime,
        Map<FeatureId, List<String>> doneTaskHashes) {

    /** Which of the changes made during a call are the agent's. */
    public enum Attribution {
        ALL,
        /** The call also takes content from existing commits, so only uncommitted files count. */
        UNCOMMITTED,
        /** The call only takes content from existing commits or a stash. */
        NONE,
        /** The call only builds or lints, so its new data files do not count. */
        EXCEPT_BUILD_OUTPUT,
        /** The call only runs tests, so what it writes does not count. */
        EXCEPT_TEST_OUTPUT
    }

    public PreCallSnapshot {
        snapshots = Map.copyOf(snapshots);
        doneTaskHashes = Map.copyOf(doneTaskHashes);
    }

    public PreCallSnapshot withAttribution(Attribution newAttribution) {
        return new PreCallSnapshot(snapshots, newAttribution, writeAccess, writeCount, startTime, doneTaskHashes);
    }
}
