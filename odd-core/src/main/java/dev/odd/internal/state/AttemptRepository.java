package dev.odd.internal.state;

import dev.odd.evidence.Claim;
import dev.odd.evidence.Run;
import dev.odd.spi.DocumentStore;
import dev.odd.spi.SessionStore;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Stores the task attempts of each feature: its runs, their claims, and who started each task. They outlive a session. */
public final class AttemptRepository {
    private static final String RUN_JOURNAL = "runs";
    private static final String CLAIM_JOURNAL = "claims";
    private static final String OWNER_RECORD = "owners";
    private static final String JOURNAL_START_RECORD = "journal-start";
    private static final String RUN_INDEX_KEY = "runIndex";

    private final SessionStore store;
    private final DocumentStore documents;

    /**
     * Creates the repository.
     *
     * @param documents gives each feature's path, which distinguishes the projects of one repository
     */
    public AttemptRepository(SharedCheckoutStore sessionStore, DocumentStore documents) {
        this.store = sessionStore.namespace("features");
        this.documents = documents;
    }

    /** Returns the runs in the order of their first entry. A run that was appended again has its latest task binding. */
    public List<Run> loadRuns(String feature) {
        String key = documents.path(feature);
        List<Map<String, String>> entries = store.entries(key, RUN_JOURNAL);
        int startIndex = Integer.parseInt(store.read(key, JOURNAL_START_RECORD).getOrDefault(RUN_INDEX_KEY, "0"));
        Map<Run.Key, Run> runs = new LinkedHashMap<>();
        JournalCodec.decodeAll(
                        entries.subList(Math.min(startIndex, entries.size()), entries.size()),
                        fields -> JournalCodec.decodeRun(fields, ""))
                .forEach(run -> runs.put(run.key(), run));
        return List.copyOf(runs.values());
    }

    /** Appends those of {@code runs} that are checks. */
    public void appendRuns(String feature, List<Run> runs) {
        runs.stream()
                .filter(run -> run.kind().isCheck())
                .forEach(run -> store.append(documents.path(feature), RUN_JOURNAL, JournalCodec.encodeRun(run)));
    }

    public List<Claim> loadClaims(String feature) {
        return JournalCodec.decodeAll(store.entries(documents.path(feature), CLAIM_JOURNAL), JournalCodec::decodeClaim);
    }

    public void appendClaim(String feature, Claim claim) {
        store.append(documents.path(feature), CLAIM_JOURNAL, JournalCodec.encodeClaim(claim));
    }

    /** Returns the id of the session that last started the task. */
    public Optional<String> findOwner(String feature, String taskId) {
        return Optional.ofNullable(
                store.read(documents.path(feature), OWNER_RECORD).get(taskId));
    }

    public void saveOwner(String feature, String taskId, String sessionId) {
        store.update(documents.path(feature), OWNER_RECORD, owners -> {
            Map<String, String> updated = new HashMap<>(owners);
            updated.put(taskId, sessionId);
            return updated;
        });
    }

    /** Discards the attempts of an earlier feature that had the same name. */
    public void reset(String feature) {
        String key = documents.path(feature);
        String runCount = Integer.toString(store.entries(key, RUN_JOURNAL).size());
        store.update(key, JOURNAL_START_RECORD, _ -> Map.of(RUN_INDEX_KEY, runCount));
        store.update(key, OWNER_RECORD, _ -> Map.of());
    }
}
