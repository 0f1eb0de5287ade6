package dev.odd.internal.feature;

import static dev.odd.internal.feature.RefusalException.requireAccepted;

import dev.odd.change.Checkout;
import dev.odd.document.DocumentText;
import dev.odd.document.FeatureDocument;
import dev.odd.document.Header;
import dev.odd.document.RefusalCode;
import dev.odd.internal.shell.CommandLine;
import dev.odd.internal.state.FeatureId;
import dev.odd.internal.state.WriteAccess;
import dev.odd.spi.DocumentFormat;
import dev.odd.spi.DocumentStore;
import dev.odd.spi.PortException;
import dev.odd.text.Redactor;
import dev.odd.text.internal.Texts;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Reads and writes feature documents. Every write passes the write gate, and replaces only the text that it was computed
 * from. An edit is computed outside the store's lock, and computed again if another writer came first.
 */
public final class FeatureRepository {
    private static final int LOCK_COUNT = 64;
    private static final int MAX_ATTEMPT_COUNT = 500;
    private static final int MAX_LISTED_FEATURES = 20;
    private static final FeatureDocument EMPTY_DOCUMENT = FeatureDocument.of(new Header("", "", "", "", ""));

    private final DocumentStore store;
    private final DocumentFormat format;
    private final Redactor redactor;

    /** Without these, of many threads that edit one document, all but one would have to repeat each attempt. */
    private final List<Lock> editLocks =
            Stream.<Lock>generate(ReentrantLock::new).limit(LOCK_COUNT).toList();

    /**
     * The result of {@link #update}.
     *
     * @param value what the edit function returned
     * @param file the document after the update
     * @param replacedText the text that was overwritten; empty if nothing was written
     */
    public record Update<T>(T value, FeatureFile file, Optional<String> replacedText) {}

    public FeatureRepository(DocumentStore store, DocumentFormat format, Redactor redactor) {
        this.store = store;
        this.format = format;
        this.redactor = redactor;
    }

    public List<FeatureId> list(Checkout checkout) {
        return getStore(checkout).features().stream()
                .map(name -> new FeatureId(checkout, name))
                .toList();
    }

    /** Returns the feature whose document is at {@code path}, which lies in {@code checkout} or outside the repository. */
    public Optional<FeatureId> findByPath(Checkout checkout, String path) {
        return getStore(checkout).featureAt(path).map(name -> new FeatureId(checkout, name));
    }

    /** Returns the path relative to the feature's checkout. */
    public String getRelativePath(FeatureId id) {
        return getStore(id.checkout()).path(id.name());
    }

    /** Returns a path at which the agent finds the document: absolute if it is in another checkout. */
    public String getPath(FeatureId id) {
        String path = getRelativePath(id);
        return CommandLine.isAbsolute(path) ? path : id.checkout().resolve(path);
    }

    public Optional<String> findText(FeatureId id) {
        return getStore(id.checkout()).read(id.name());
    }

    /** Returns the document, also if it has a fatal finding. */
    public Optional<FeatureFile> find(FeatureId id) {
        return findText(id).map(text -> parse(id, text));
    }

    /** Returns the document if it exists, can be read and has no fatal finding. */
    public Optional<FeatureFile> findIntact(FeatureId id) {
        try {
            return find(id).filter(file -> file.text().findFatalFinding().isEmpty());
        } catch (PortException _) {
            return Optional.empty();
        }
    }

    /**
     * Returns the document, also if it has a fatal finding.
     *
     * @throws RefusalException if the document does not exist
     */
    public FeatureFile get(FeatureId id) {
        return find(id).orElseThrow(() -> new RefusalException(
                RefusalCode.UNKNOWN_FEATURE,
                "There is no document for \"" + Texts.abbreviate(id.name(), 80)
                        + "\". Name another feature, or call resume with this one to restore it."
                        + describeFeatures(id.checkout())));
    }

    public FeatureFile parse(FeatureId id, String text) {
        return toFile(id, format.parse(text, getRelativePath(id)));
    }

    /** Returns a sentence that lists the features of {@code checkout}, with a leading space; or an empty string. */
    public String describeFeatures(Checkout checkout) {
        List<String> names = getStore(checkout).features();
        return names.isEmpty() ? "" : " Features here: " + Texts.joinLimited(names, MAX_LISTED_FEATURES) + ".";
    }

    /**
     * Checks that the name is unused.
     *
     * @throws RefusalException if the document exists
     */
    public void requireAbsent(FeatureId id) {
        if (findText(id).isPresent()) {
            throw createExistsRefusal(id);
        }
    }

    /** Writes a new document. */
    public FeatureFile create(FeatureId id, WriteAccess access, FeatureDocument document) {
        WriteGate.requireAccess(access);
        FeatureFile file =
                toFile(id, requireAccepted(format.create(document.redactChangesSince(EMPTY_DOCUMENT, redactor))));
        DocumentRewriter.requireNoNewLinkError(Optional.empty(), file.text(), file.path());
        if (!compareAndSet(id, Optional.empty(), file.text().text())) {
            throw createExistsRefusal(id);
        }
        return file;
    }

    /**
     * Edits a document.
     *
     * @param edit computes a result from the current file. It may be called more than once
     * @param getDocument returns the new document in that result; empty to write nothing
     */
    public <T> Update<T> update(
            FeatureId id,
            WriteAccess access,
            Function<FeatureFile, T> edit,
            Function<T, Optional<FeatureDocument>> getDocument) {
        Lock lock = editLocks.get(Math.floorMod(id.hashCode(), editLocks.size()));
        lock.lock();
        try {
            return updateWithRetry(id, access, edit, getDocument);
        } finally {
            lock.unlock();
        }
    }

    private <T> Update<T> updateWithRetry(
            FeatureId id,
            WriteAccess access,
            Function<FeatureFile, T> edit,
            Function<T, Optional<FeatureDocument>> getDocument) {
        for (int attempt = 0; attempt < MAX_ATTEMPT_COUNT; attempt++) {
            FeatureFile original = requireAccepted(get(id).requireIntact());
            T value = edit.apply(original);
            Optional<FeatureDocument> document = getDocument.apply(value);
            if (document.isEmpty()) {
                return new Update<>(value, original, Optional.empty());
            }
            WriteGate.requireAccess(access);
            FeatureFile edited =
                    toFile(id, DocumentRewriter.rewrite(original.text(), document.get(), redactor, original.path()));
            Optional<String> originalText = Optional.of(original.text().text());
            if (compareAndSet(id, originalText, edited.text().text())) {
                return new Update<>(value, edited, originalText);
            }
        }
        throw createChangedRefusal();
    }

    /** Replaces the whole text, as from a mirror, if it is still {@code expectedText}. */
    public void replaceText(FeatureId id, WriteAccess access, Optional<String> expectedText, String newText) {
        WriteGate.requireAccess(access);
        if (!compareAndSet(id, expectedText, newText)) {
            throw createChangedRefusal();
        }
    }

    /** A document that was deleted after it was read is written again, because the store cannot decline to create one. */
    private boolean compareAndSet(FeatureId id, Optional<String> expectedText, String newText) {
        AtomicBoolean isWritten = new AtomicBoolean();
        getStore(id.checkout()).update(id.name(), currentText -> {
            isWritten.set(currentText.isEmpty() || currentText.equals(expectedText));
            return isWritten.get() ? newText : currentText.orElseThrow();
        });
        return isWritten.get();
    }

    private RefusalException createExistsRefusal(FeatureId id) {
        return new RefusalException(
                RefusalCode.FEATURE_EXISTS,
                getPath(id) + " exists. Call resume to continue it, revise to change it, or choose another name.");
    }

    private static RefusalException createChangedRefusal() {
        return new RefusalException(
                RefusalCode.FILE_CHANGED, "Another writer changed the file. Read it, then repeat the call.");
    }

    private FeatureFile toFile(FeatureId id, DocumentText text) {
        return new FeatureFile(id, getPath(id), text, text.document());
    }

    private DocumentStore getStore(Checkout checkout) {
        return checkout.isOwn() ? store : store.forCheckout(checkout);
    }
}
