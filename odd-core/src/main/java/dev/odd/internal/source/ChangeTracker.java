package dev.odd.internal.source;

import dev.odd.change.Checkout;
import dev.odd.change.ContentChange;
import dev.odd.change.PathClassifier;
import dev.odd.change.Snapshot;
import dev.odd.internal.state.CallContext;
import dev.odd.internal.state.ChangedFiles;
import dev.odd.internal.state.ChangedFiles.Group;
import dev.odd.internal.state.GeneratedFileRepository;
import dev.odd.internal.state.GeneratedFiles;
import dev.odd.internal.state.PreCallSnapshot;
import dev.odd.internal.state.PreCallSnapshot.Attribution;
import dev.odd.internal.state.SessionRepository;
import dev.odd.spi.Workspace;
import dev.odd.spi.Workspace.Location;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Attributes changed files to the agent's own calls, so that nobody else's edit becomes part of its change. */
public final class ChangeTracker {
    private final SourceTracker source;
    private final CheckoutResolver checkouts;
    private final GeneratedFileRepository generatedFiles;
    private final SessionRepository sessions;

    public ChangeTracker(
            SourceTracker source,
            CheckoutResolver checkouts,
            GeneratedFileRepository generatedFiles,
            SessionRepository sessions) {
        this.source = source;
        this.checkouts = checkouts;
        this.generatedFiles = generatedFiles;
        this.sessions = sessions;
    }

    /** Adds the source files that an editing tool is about to write. It takes no snapshot. */
    public void recordEdit(CallContext context, List<Location> locations) {
        ChangedFiles pending = sessions.loadChangedFiles(context.sessionId(), Group.PENDING);
        Predicate<String> isSource = source.getSourceFilter(context.settings());
        List<Location> added = locations.stream()
                .filter(location -> isSource.test(location.path()) && !pending.tracksWorkingFile(location))
                .toList();
        if (!added.isEmpty()) {
            Map<Location, String> earlierContentIds = mapToContentIds(added, Workspace::preserveFiles);
            sessions.updateChangedFiles(
                    context.sessionId(), Group.PENDING, files -> files.addChanges(earlierContentIds));
        }
    }

    /** Removes the files that a failed edit has left unchanged. */
    public void discardFailedEdit(CallContext context, List<Location> locations) {
        Map<Location, String> contentIds = mapToContentIds(locations, Workspace::getContentIds);
        sessions.updateChangedFiles(context.sessionId(), Group.PENDING, files -> files.removeUnchanged(contentIds));
    }

    /**
     * Attributes what changed in one checkout during a call.
     *
     * @return whether the agent changed any source
     */
    public boolean recordCall(CallContext context, PreCallSnapshot preCall, Checkout checkout, Snapshot after) {
        // A checkout that the call itself created has no earlier snapshot, so it is compared with its commit.
        Snapshot before = preCall.snapshots().getOrDefault(checkout, new Snapshot(after.head(), Map.of(), Set.of(), 0));
        if (before.fingerprint() == after.fingerprint()) {
            return false;
        }
        GeneratedFiles generated = generatedFiles.load(checkout);
        boolean hasConcurrentWrite =
                sessions.load(context.sessionId()).counters().writeCount() != preCall.writeCount();
        Map<Location, String> changedByAgent = new HashMap<>();
        Map<Location, String> replacedByGit = new HashMap<>();
        Map<String, ContentChange> checkOutput = new HashMap<>();
        checkouts.getWorkspace(checkout).compare(before, after).forEach((path, change) -> {
            Location location = new Location(checkout, path);
            Attribution attribution = preCall.attribution();
            if (attribution == Attribution.NONE
                    || (attribution == Attribution.UNCOMMITTED && !after.dirty().containsKey(path))) {
                if (!before.dirty().containsKey(path) && !before.head().equals(after.head())) {
                    replacedByGit.put(location, change.before());
                }
            } else if (!isCheckOutput(attribution, path, change, generated)) {
                changedByAgent.put(location, change.before());
            } else if (!hasConcurrentWrite && !PathClassifier.isCode(path)) {
                checkOutput.put(path, change);
            }
        });
        generatedFiles.addChanges(checkout, checkOutput);
        if (!replacedByGit.isEmpty()) {
            sessions.updateChangedFiles(
                    context.sessionId(), Group.PENDING, files -> files.retainCommitted(replacedByGit));
        }
        if (!changedByAgent.isEmpty()) {
            Group group = preCall.writeAccess().isReadOnly() ? Group.UNAUTHORIZED : Group.PENDING;
            sessions.updateChangedFiles(context.sessionId(), group, files -> files.addChanges(changedByAgent));
        }
        return !changedByAgent.isEmpty();
    }

    /** Makes the changes that were made without write access part of the pending change. */
    public void mergeUnauthorizedChanges(String sessionId) {
        ChangedFiles unauthorized = sessions.loadChangedFiles(sessionId, Group.UNAUTHORIZED);
        if (!unauthorized.isEmpty()) {
            sessions.updateChangedFiles(sessionId, Group.PENDING, files -> files.addAll(unauthorized));
            clear(sessionId, Group.UNAUTHORIZED);
        }
    }

    public void clear(String sessionId, Group group) {
        sessions.updateChangedFiles(sessionId, group, _ -> ChangedFiles.NONE);
    }

    /** Returns, for each checkout, the files of {@code group} that still differ from their earlier content. */
    public Map<Checkout, Map<String, ContentChange>> findChanges(String sessionId, Group group) {
        Map<Checkout, Map<String, ChangedFiles.Content>> filesByCheckout = new TreeMap<>();
        sessions.loadChangedFiles(sessionId, group)
                .files()
                .forEach((location, content) -> filesByCheckout
                        .computeIfAbsent(location.checkout(), _ -> new HashMap<>())
                        .put(location.path(), content));
        Map<Checkout, Map<String, ContentChange>> changes = new TreeMap<>();
        filesByCheckout.forEach((originalCheckout, files) -> {
            Checkout checkout = checkouts.resolveExisting(originalCheckout);
            Map<String, String> currentIds = checkouts.getWorkspace(checkout).getContentIds(files.keySet());
            files.forEach((path, content) -> {
                String after = content.committed().orElse(currentIds.getOrDefault(path, ""));
                if (!after.equals(content.before())) {
                    changes.computeIfAbsent(checkout, _ -> new TreeMap<>())
                            .put(path, new ContentChange(content.before(), after));
                }
            });
        });
        return changes;
    }

    private static boolean isCheckOutput(
            Attribution attribution, String path, ContentChange change, GeneratedFiles generated) {
        return switch (attribution) {
            case EXCEPT_TEST_OUTPUT -> true;
            case EXCEPT_BUILD_OUTPUT ->
                !PathClassifier.isCode(path)
                        && (change.before().isEmpty() || generated.isGenerated(path, change.before()));
            case ALL, UNCOMMITTED, NONE -> false;
        };
    }

    private Map<Location, String> mapToContentIds(
            List<Location> locations, BiFunction<Workspace, Collection<String>, Map<String, String>> lookup) {
        Map<Location, String> contentIds = new HashMap<>();
        locations.stream()
                .collect(Collectors.groupingBy(
                        Location::checkout, Collectors.mapping(Location::path, Collectors.toList())))
                .forEach((checkout, paths) -> lookup.apply(checkouts.getWorkspace(checkout), paths)
                        .forEach((path, contentId) -> contentIds.put(new Location(checkout, path), contentId)));
        return contentIds;
    }
}
