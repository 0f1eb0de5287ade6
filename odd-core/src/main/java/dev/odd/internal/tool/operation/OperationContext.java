package dev.odd.internal.tool.operation;

import dev.odd.change.Checkout;
import dev.odd.evidence.Run;
import dev.odd.internal.state.CallContext;
import dev.odd.internal.state.FeatureId;
import dev.odd.internal.state.FeatureState;
import dev.odd.internal.state.SessionState;
import dev.odd.internal.state.WriteAccess;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

/**
 * The input of one operation, besides its arguments. It holds data only.
 *
 * @param state the session state when the operation began
 * @param checkout the checkout that contains the caller's working directory
 * @param feature the feature that the caller names, or else the session's own
 * @param isFeatureNamed whether the caller names the feature
 * @param date the date for new log entries
 */
public record OperationContext(
        CallContext call,
        SessionState state,
        Checkout checkout,
        Optional<FeatureId> feature,
        boolean isFeatureNamed,
        LocalDate date) {

    public String sessionId() {
        return call.sessionId();
    }

    /** Whether {@code id} is the session's feature, in any checkout. */
    public boolean isSessionFeature(FeatureId id) {
        return findFeatureState(id).isPresent();
    }

    /** Returns those of the session's runs that no finished work has used. */
    public List<Run> selectUnclaimedRuns(List<Run> sessionRuns) {
        return sessionRuns.stream()
                .filter(run -> run.number() >= state.counters().firstUnclaimedRunNumber())
                .toList();
    }

    Optional<FeatureState> findFeatureState(FeatureId id) {
        return state.findFeature(id);
    }

    WriteAccess getWriteAccess() {
        return state.turn().writeAccess();
    }

    boolean hasWorkedOnFeature() {
        return state.hasWorkedOnFeature();
    }
}
