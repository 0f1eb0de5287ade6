package dev.odd.internal.mirror;

import dev.odd.internal.state.FeatureId;
import dev.odd.spi.SyncStore;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Reads and writes typed sync state. */
public final class SyncStateRepository {
    /** The key of the record about the server itself. No feature has an empty name. */
    private static final String SERVER_KEY = "";

    private final SyncStore store;

    /** A period in which a slow server is not contacted. */
    record Backoff(Instant endTime, String cause) {}

    public SyncStateRepository(SyncStore store) {
        this.store = store;
    }

    SyncState load(FeatureId id) {
        return SyncState.decode(store.read(id.name()));
    }

    void update(FeatureId id, UnaryOperator<SyncState> update) {
        store.update(id.name(), fields -> update.apply(SyncState.decode(fields)).encode());
    }

    /** Stores one side of a conflict permanently, and returns where the user can find it. */
    String saveBackup(FeatureId id, String text) {
        return store.keep(id.name(), text);
    }

    Optional<Backoff> findBackoff() {
        Map<String, String> fields = store.read(SERVER_KEY);
        return Optional.ofNullable(fields.get("until"))
                .map(millis ->
                        new Backoff(Instant.ofEpochMilli(Long.parseLong(millis)), fields.getOrDefault("cause", "")));
    }

    void saveBackoff(Backoff backoff) {
        store.update(
                SERVER_KEY,
                _ -> Map.of("until", Long.toString(backoff.endTime().toEpochMilli()), "cause", backoff.cause()));
    }

    void clearBackoff() {
        store.update(SERVER_KEY, _ -> Map.of());
    }
}
