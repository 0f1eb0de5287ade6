package dev.odd.testkit.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.odd.change.Checkout;
import dev.odd.spi.DocumentStore;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What every {@link DocumentStore} does. */
public abstract class DocumentStoreContract {
    /** For subclasses. */
    protected DocumentStoreContract() {}

    /** Returns a new, empty store. */
    protected abstract DocumentStore newStore();

    @Test
    void missingFeatureIsEmpty() {
        DocumentStore store = newStore();
        assertEquals(Optional.empty(), store.read("missing"));
        assertEquals(List.of(), store.features());
    }

    @Test
    void textRoundTrips() {
        DocumentStore store = newStore();
        String text = "\uFEFF# Año ✅\r\n\n  no final newline  ";
        store.update("export", old -> text);
        assertEquals(Optional.of(text), store.read("export"));
    }

    @Test
    void updateReceivesStoredText() {
        DocumentStore store = newStore();
        store.update("export", old -> old.orElse("none") + " one");
        store.update("export", old -> old.orElse("none") + " two");
        assertEquals(Optional.of("none one two"), store.read("export"));
    }

    @Test
    void updateThatThrowsWritesNothing() {
        DocumentStore store = newStore();
        store.update("export", old -> "kept");
        for (String feature : List.of("export", "other")) {
            assertThrows(
                    IllegalStateException.class,
                    () -> store.update(feature, old -> {
                        throw new IllegalStateException();
                    }));
        }
        assertEquals(Optional.of("kept"), store.read("export"));
        assertEquals(List.of("export"), store.features());
    }

    @Test
    void featuresAreSortedAndIncludeDirectories() {
        DocumentStore store = newStore();
        List.of("b", "old/c", "a").forEach(feature -> store.update(feature, old -> feature));
        assertEquals(List.of("a", "b", "old/c"), store.features());
    }

    @Test
    void featureIsFoundAtItsPath() {
        DocumentStore store = newStore();
        assertEquals(Optional.of("export"), store.featureAt(store.path("export")));
        assertEquals(Optional.empty(), store.featureAt("src/Main.java"));
    }

    @Test
    void concurrentUpdatesLoseNothing() {
        DocumentStore store = newStore();
        ConcurrentRunner.runOnAllThreads(thread ->
                IntStream.range(0, 10).forEach(round -> store.update("export", old -> old.orElse("") + "x")));
        assertEquals(Optional.of("x".repeat(10 * ConcurrentRunner.THREAD_COUNT)), store.read("export"));
    }

    @Test
    void ownCheckoutHasSameDocuments() {
        DocumentStore store = newStore();
        store.update("export", _ -> "text");
        assertEquals(Optional.of("text"), store.forCheckout(Checkout.OWN).read("export"));
    }
}
