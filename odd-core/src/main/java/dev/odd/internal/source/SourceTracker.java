package dev.odd.internal.source;

import dev.odd.change.Checkout;
import dev.odd.change.ContentChange;
import dev.odd.change.Snapshot;
import dev.odd.evidence.Run;
import dev.odd.internal.state.CallContext;
import dev.odd.internal.state.ChangedFiles;
import dev.odd.internal.state.GeneratedFileRepository;
import dev.odd.internal.state.GeneratedFiles;
import dev.odd.internal.state.SessionRepository;
import dev.odd.internal.state.SourceVersion;
import dev.odd.spi.DocumentStore;
import dev.odd.spi.Settings;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Takes snapshots and computes fingerprints, in any checkout. */
public final class SourceTracker {
    private final CheckoutResolver checkouts;
    private final DocumentStore documents;
    private final GeneratedFileRepository generatedFiles;
    private final SessionRepository sessions;

    public SourceTracker(
            CheckoutResolver checkouts,
            DocumentStore documents,
            GeneratedFileRepository generatedFiles,
            SessionRepository sessions) {
        this.checkouts = checkouts;
        this.documents = documents;
        this.generatedFiles = generatedFiles;
        this.sessions = sessions;
    }

    /** Returns the filter that accepts the repository-relative paths that are source. */
    public Predicate<String> getSourceFilter(Settings settings) {
        return settings.paths().withFeatureDirectory(documents.getDirectory())::isSource;
    }

    public Snapshot takeSnapshot(Checkout checkout, Settings settings) {
        return checkouts.getWorkspace(checkout).snapshot(getSourceFilter(settings));
    }

    public String computeFingerprint(Checkout checkout, Settings settings) {
        return computeFingerprint(checkout, takeSnapshot(checkout, settings));
    }

    /** Returns the fingerprint of {@code snapshot} as if no check had written a file. */
    public String computeFingerprint(Checkout checkout, Snapshot snapshot) {
        Map<String, ContentChange> generated = generatedFiles.load(checkout).files();
        Map<String, String> contentIds = new HashMap<>(snapshot.dirty());
        List<String> cleanPaths = generated.keySet().stream()
                .filter(path -> !contentIds.containsKey(path))
                .toList();
        if (!cleanPaths.isEmpty()) {
            contentIds.putAll(checkouts.getWorkspace(checkout).getContentIds(cleanPaths));
        }
        long fingerprint = snapshot.fingerprint();
        for (Map.Entry<String, ContentChange> file : generated.entrySet()) {
            ContentChange change = file.getValue();
            if (change.after().equals(contentIds.get(file.getKey()))) {
                fingerprint ^= hashFile(file.getKey(), change.after()) ^ hashFile(file.getKey(), change.before());
            }
        }
        return Long.toHexString(fingerprint);
    }

    /** Returns the current source of each checkout that the session has changed, or else of the caller's. */
    public SourceVersion getCurrentVersion(CallContext context) {
        Set<Checkout> selectedCheckouts = new HashSet<>(findChangedCheckouts(context));
        if (selectedCheckouts.isEmpty()) {
            selectedCheckouts.add(checkouts.findCheckout(context.directory()));
        }
        return new SourceVersion(selectedCheckouts.stream()
                .collect(Collectors.toMap(
                        Function.identity(), checkout -> computeFingerprint(checkout, context.settings()))));
    }

    /** Returns the existing checkouts that hold the session's pending change. */
    public Set<Checkout> findChangedCheckouts(CallContext context) {
        return sessions.loadChangedFiles(context.sessionId(), ChangedFiles.Group.PENDING).findCheckouts().stream()
                .map(checkouts::resolveExisting)
                .collect(Collectors.toSet());
    }

    /** Returns the files that have changed since {@code run}, if it is the last passing run in its checkout. */
    public List<String> findPathsChangedSince(Run run, Settings settings) {
        Checkout checkout = run.origin().checkout();
        GeneratedFiles generated = generatedFiles.load(checkout);
        return sessions
                .loadRunSnapshot(run)
                .filter(_ -> checkouts.exists(checkout))
                .map(earlier -> checkouts.getWorkspace(checkout).compare(earlier, takeSnapshot(checkout, settings)))
                .orElse(Map.of())
                .entrySet()
                .stream()
                .filter(file ->
                        !generated.isGenerated(file.getKey(), file.getValue().after()))
                .map(Map.Entry::getKey)
                .sorted()
                .toList();
    }

    /** An absent file has an empty content id, and is no part of a fingerprint. */
    private static long hashFile(String path, String contentId) {
        return contentId.isEmpty() ? 0 : Snapshot.hashFile(path, contentId);
    }
}
