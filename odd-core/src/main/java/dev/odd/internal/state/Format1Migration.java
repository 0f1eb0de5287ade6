package dev.odd.internal.state;

import dev.odd.change.Checkout;
import dev.odd.change.ContentChange;
import dev.odd.change.Snapshot;
import dev.odd.evidence.Claim;
import dev.odd.evidence.Run;
import dev.odd.spi.Workspace;
import dev.odd.spi.Workspace.Location;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Converts a session of format 1 to format 2. The session record is replaced last, so an interrupted run repeats. */
public final class Format1Migration {
    private static final String BASELINE_RECORD = "baseline";
    private static final String LEFTOVER_RECORD = "leftovers";

    private final SharedCheckoutStore store;
    private final SessionRepository sessions;
    private final AttemptRepository attempts;
    private final GeneratedFileRepository generatedFiles;
    private final Workspace workspace;

    public Format1Migration(
            SharedCheckoutStore store,
            SessionRepository sessions,
            AttemptRepository attempts,
            GeneratedFileRepository generatedFiles,
            Workspace workspace) {
        this.store = store;
        this.sessions = sessions;
        this.attempts = attempts;
        this.generatedFiles = generatedFiles;
        this.workspace = workspace;
    }

    /**
     * Migrates the session if it has format 1.
     *
     * @param isSource accepts the paths that are source
     * @return the messages of the failures that the session had not reported yet
     */
    public List<String> migrate(String sessionId, Predicate<String> isSource) {
        Map<String, String> fields = store.read(sessionId, SessionRepository.STATE_RECORD);
        if (!Format1State.matches(fields)) {
            return List.of();
        }
        Format1State stored = new Format1State(fields);
        Optional<SessionState> state = JournalCodec.tryDecode(fields, _ -> stored.toSessionState());
        if (state.isEmpty()) {
            // SessionRepository.load sets damaged state aside.
            return List.of();
        }
        state.get()
                .feature()
                .ifPresent(feature -> migrateRuns(sessionId, feature.id().name(), stored));
        Set<String> generatedPaths = store.read(sessionId, LEFTOVER_RECORD).keySet();
        migrateGeneratedFiles(generatedPaths);
        if (stored.hasBaseline()) {
            migrateBaseline(sessionId, isSource.and(path -> !generatedPaths.contains(path)));
        }
        store.update(
                sessionId,
                SessionRepository.STATE_RECORD,
                current -> Format1State.matches(current) ? SessionStateCodec.encode(state.get()) : current);
        return stored.getFaults();
    }

    private void migrateRuns(String sessionId, String feature, Format1State stored) {
        List<Run> runs = sessions.loadRuns(sessionId);
        attempts.appendRuns(feature, runs);
        Set<Integer> claimedRunNumbers = Set.copyOf(stored.getClaimedRunNumbers());
        List<Claim> existingClaims = attempts.loadClaims(feature);
        runs.stream()
                .filter(run -> claimedRunNumbers.contains(run.number()))
                .map(run -> new Claim(
                        run.key(),
                        Optional.of(run.key()).filter(_ -> run.observation().isRed()),
                        Optional.empty()))
                .filter(claim -> !existingClaims.contains(claim))
                .forEach(claim -> attempts.appendClaim(feature, claim));
    }

    private void migrateGeneratedFiles(Set<String> paths) {
        Map<String, ContentChange> changes = new HashMap<>();
        if (!paths.isEmpty()) {
            workspace
                    .getContentIds(paths)
                    .forEach((path, contentId) -> changes.put(path, new ContentChange("", contentId)));
        }
        generatedFiles.addChanges(Checkout.OWN, changes);
    }

    private void migrateBaseline(String sessionId, Predicate<String> isSource) {
        Map<Location, String> earlierContentIds = new HashMap<>();
        JournalCodec.tryDecode(store.read(sessionId, BASELINE_RECORD), Format1State::decodeSnapshot)
                .map(baseline -> compareWithWorkTree(baseline, isSource))
                .orElse(Map.of())
                .forEach((path, change) -> earlierContentIds.put(new Location(Checkout.OWN, path), change.before()));
        sessions.updateChangedFiles(
                sessionId, ChangedFiles.Group.PENDING, files -> files.addChanges(earlierContentIds));
    }

    /** HEAD replaces a baseline commit that git has pruned. */
    private Map<String, ContentChange> compareWithWorkTree(Snapshot baseline, Predicate<String> isSource) {
        Snapshot current = workspace.snapshot(isSource);
        boolean isPruned =
                !baseline.head().isEmpty() && workspace.commit(baseline.head()).isEmpty();
        String head = isPruned ? current.head() : baseline.head();
        return workspace.compare(
                new Snapshot(head, baseline.dirty(), baseline.untracked(), baseline.fingerprint()), current);
    }
}
