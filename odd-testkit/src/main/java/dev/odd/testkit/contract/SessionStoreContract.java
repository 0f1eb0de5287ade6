package dev.odd.testkit.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.odd.spi.SessionStore;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What every {@link SessionStore} does. */
public abstract class SessionStoreContract {
    private static final Map<String, String> SPECIAL_CHARACTERS =
            Map.of("path with/slash \"ñ\"", "two\nlines\t✅ \\", "empty", "");

    /** For subclasses. */
    protected SessionStoreContract() {}

    /** Returns a new, empty store. */
    protected abstract SessionStore newStore();

    @Test
    void newSessionIsEmpty() {
        SessionStore store = newStore();
        assertEquals(Map.of(), store.read("new", "head"));
        assertEquals(List.of(), store.entries("new", "runs"));
    }

    @Test
    void recordRoundTrips() {
        SessionStore store = newStore();
        assertEquals(SPECIAL_CHARACTERS, store.update("one", "head", old -> SPECIAL_CHARACTERS));
        assertEquals(SPECIAL_CHARACTERS, store.read("one", "head"));
    }

    @Test
    void emptyMapRemovesRecord() {
        SessionStore store = newStore();
        store.update("one", "head", old -> SPECIAL_CHARACTERS);
        store.update("one", "head", old -> Map.of());
        assertEquals(Map.of(), store.read("one", "head"));
    }

    @Test
    void journalKeepsOrder() {
        SessionStore store = newStore();
        List<Map<String, String>> entries = List.of(SPECIAL_CHARACTERS, Map.of("n", "2"), SPECIAL_CHARACTERS);
        entries.forEach(entry -> store.append("one", "runs", entry));
        assertEquals(entries, store.entries("one", "runs"));
    }

    @Test
    void similarSessionIdsDoNotCollide() {
        SessionStore store = newStore();
        List<String> ids = List.of("a", "A", "../a", "a/b", "a_b", "ñ", "x".repeat(500));
        ids.forEach(id -> store.update(id, "head", old -> Map.of("id", id)));
        ids.forEach(id -> assertEquals(Map.of("id", id), store.read(id, "head")));
        assertEquals(Map.of(), store.read("a", "other"));
    }

    @Test
    void concurrentWritersLoseNothing() {
        SessionStore store = newStore();
        ConcurrentRunner.runOnAllThreads(thread -> IntStream.range(0, 10).forEach(round -> {
            store.update("one", "head", old -> Map.of("n", old.getOrDefault("n", "") + "x"));
            store.append("one", "runs", Map.of("id", thread + "/" + round));
        }));
        assertEquals(Map.of("n", "x".repeat(10 * ConcurrentRunner.THREAD_COUNT)), store.read("one", "head"));
        assertEquals(
                10 * ConcurrentRunner.THREAD_COUNT,
                Set.copyOf(store.entries("one", "runs")).size());
    }

    @Test
    void namespacesCollideNeitherWithSessionsNorWithEachOther() {
        SessionStore store = newStore();
        store.namespace("a").update("b", "head", _ -> SPECIAL_CHARACTERS);
        store.namespace("a").append("b", "runs", SPECIAL_CHARACTERS);
        assertEquals(SPECIAL_CHARACTERS, store.namespace("a").read("b", "head"));
        assertEquals(List.of(SPECIAL_CHARACTERS), store.namespace("a").entries("b", "runs"));
        assertEquals(Map.of(), store.namespace("ab").read("", "head"));
        for (String session : List.of("a", "b", "ab", "a/b", "a:b")) {
            assertEquals(Map.of(), store.read(session, "head"), session);
        }
    }

    @Test
    void listReturnsSessionIdsAndNoNamespaceKeys() {
        SessionStore store = newStoreWithListing();
        store.update("A/ñ", "head", _ -> SPECIAL_CHARACTERS);
        store.append("x".repeat(500), "runs", SPECIAL_CHARACTERS);
        store.update("never-written", "head", _ -> Map.of());
        store.namespace("features").update("key", "head", _ -> SPECIAL_CHARACTERS);
        assertEquals(
                List.of("A/ñ", "x".repeat(500)), store.list().stream().sorted().toList());
    }

    @Test
    void deleteRemovesOnlyThatSession() {
        SessionStore store = newStoreWithListing();
        for (String session : List.of("one", "two")) {
            store.update(session, "head", _ -> SPECIAL_CHARACTERS);
            store.append(session, "runs", SPECIAL_CHARACTERS);
        }
        store.delete("one");
        store.delete("unknown");
        assertEquals(Map.of(), store.read("one", "head"));
        assertEquals(List.of(), store.entries("one", "runs"));
        assertEquals(List.of("two"), store.list());
        assertEquals(List.of(SPECIAL_CHARACTERS), store.entries("two", "runs"));
    }

    /** Skips the test for a store that does not implement the optional {@code list} and {@code delete}. */
    private SessionStore newStoreWithListing() {
        SessionStore store = newStore();
        try {
            store.list();
        } catch (UnsupportedOperationException e) {
            assumeTrue(false, e.getMessage());
        }
        return store;
    }
}
