package dev.odd.internal.state;

import dev.odd.change.Checkout;
import dev.odd.change.ContentChange;
import dev.odd.spi.SessionStore;
import dev.odd.spi.Workspace;
import java.util.Map;

/** Stores the {@link GeneratedFiles} of each checkout. All sessions share them, so that their fingerprints agree. */
public final class GeneratedFileRepository {
    private static final String RECORD = "generated-files";
    private static final String MAIN_CHECKOUT_KEY = ".";

    private final SessionStore store;
    private final Workspace workspace;

    public GeneratedFileRepository(SharedCheckoutStore sessionStore, Workspace workspace) {
        this.workspace = workspace;
        this.store = sessionStore.namespace("checkouts");
    }

    public GeneratedFiles load(Checkout checkout) {
        return decode(store.read(toKey(checkout), RECORD));
    }

    public void addChanges(Checkout checkout, Map<String, ContentChange> changes) {
        if (!changes.isEmpty()) {
            store.update(
                    toKey(checkout),
                    RECORD,
                    fields -> SnapshotCodec.encodeGeneratedFiles(decode(fields).addChanges(changes)));
        }
    }

    private static GeneratedFiles decode(Map<String, String> fields) {
        return JournalCodec.tryDecode(fields, SnapshotCodec::decodeGeneratedFiles)
                .orElse(new GeneratedFiles(Map.of()));
    }

    private String toKey(Checkout checkout) {
        return workspace.toMainWorktreeView(checkout).root().orElse(MAIN_CHECKOUT_KEY);
    }
}
