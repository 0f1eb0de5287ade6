package dev.odd.session;

import dev.odd.evidence.Claim;
import dev.odd.evidence.Run;
import dev.odd.guard.Turn;
import dev.odd.internal.source.ChangeTracker;
import dev.odd.internal.state.AttemptRepository;
import dev.odd.internal.state.ChangedFiles;
import dev.odd.internal.state.Counters;
import dev.odd.internal.state.SessionRepository;
import dev.odd.internal.state.SessionState;
import dev.odd.internal.state.TranscriptEntry;
import java.util.List;

/** Stores what a closed turn has settled. */
final class TurnSettler {
    private static final int MAX_QUESTION_LENGTH = 500;

    private final SessionRepository sessions;
    private final AttemptRepository attempts;
    private final ChangeTracker changes;

    TurnSettler(SessionRepository sessions, AttemptRepository attempts, ChangeTracker changes) {
        this.sessions = sessions;
        this.attempts = attempts;
        this.changes = changes;
    }

    /**
     * Settles the change, and marks the end of the request in the transcript.
     *
     * @param state the state before the close
     */
    void settle(String sessionId, SessionState state, Turn turn, String finalMessage) {
        if (state.turn().writeAccess().isReadOnly()) {
            changes.clear(sessionId, ChangedFiles.Group.UNAUTHORIZED);
        } else {
            sessions.update(sessionId, current -> current.updateChange(change -> change.withSettled(true)));
        }
        turn.change().ifPresent(change -> {
            sessions.appendTranscript(sessionId, TranscriptEntry.Kind.BOUNDARY, "");
            if (turn.findActiveFeature().isEmpty()) {
                claimPassingRuns(sessionId, state, change);
            }
        });
        String lastLine = finalMessage.strip().lines().reduce("", (_, line) -> line);
        if (lastLine.endsWith("?") && lastLine.length() <= MAX_QUESTION_LENGTH) {
            sessions.appendTranscript(sessionId, TranscriptEntry.Kind.INFORMAL_QUESTION, lastLine);
        }
    }

    /** Untracked work that ends with a pass has fixed the failures before it, so they are no later task's RED. */
    private void claimPassingRuns(String sessionId, SessionState state, Turn.Change change) {
        List<Run> passingRuns = Run.findLatestChecks(change.checks()).stream()
                .filter(run -> run.observation().isGreen())
                .toList();
        if (!passingRuns.isEmpty()) {
            sessions.update(sessionId, current -> current.updateCounters(Counters::claimRuns));
            state.findFeatureName()
                    .ifPresent(
                            feature -> passingRuns.forEach(run -> attempts.appendClaim(feature, Claim.of(run.key()))));
        }
    }
}
