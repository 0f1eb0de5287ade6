package dev.odd.internal.mirror;

import dev.odd.change.Checkout;
import dev.odd.document.FeatureDocument;
import dev.odd.document.RefusalCode;
import dev.odd.internal.event.FailureLog;
import dev.odd.internal.feature.FeatureRepository;
import dev.odd.internal.feature.RefusalException;
import dev.odd.internal.state.FeatureId;
import dev.odd.internal.state.WriteAccess;
import dev.odd.spi.MirrorCopy;
import dev.odd.spi.MirrorException;
import dev.odd.text.internal.Texts;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** Reads the mirror's copies, and restores missing files from them. */
public final class MirrorRestorer {
    private static final int MAX_DAMAGED_TEXT_LENGTH = 4_000;

    private final Optional<MirrorConnection> mirror;
    private final SyncStateRepository syncStates;
    private final FeatureRepository features;
    private final FailureLog failureLog;

    public MirrorRestorer(
            Optional<MirrorConnection> mirror,
            SyncStateRepository syncStates,
            FeatureRepository features,
            FailureLog failureLog) {
        this.mirror = mirror;
        this.syncStates = syncStates;
        this.features = features;
        this.failureLog = failureLog;
    }

    /**
     * Returns the mirror's copy, or else one that this checkout wrote under another project name.
     *
     * @throws RefusalException if the mirror cannot be read
     */
    public Optional<MirrorCopy> loadCopy(FeatureId id) {
        try {
            return mirror.flatMap(connection -> connection.load(id).or(() -> searchOwnCopy(connection, id)));
        } catch (MirrorException e) {
            throw new RefusalException(
                    RefusalCode.MIRROR_UNAVAILABLE,
                    "The mirror can't be read: " + failureLog.describe(e) + ". Try again when it is back.");
        }
    }

    /** Whether {@code copy} is a whole document, rather than a damaged one or a summary that another program wrote. */
    public boolean isRestorable(FeatureId id, MirrorCopy copy) {
        return switch (copy.integrity()) {
            case PROVEN, REDACTED -> true;
            case UNPROVEN -> !features.parse(id, copy.text()).document().tasks().isEmpty();
            case DAMAGED -> false;
        };
    }

    /**
     * Writes the missing file of {@code id} if the mirror has a copy, and returns a note about it.
     *
     * @throws RefusalException if the mirror cannot be read, or its copy is not restorable
     */
    public Optional<String> restore(FeatureId id, WriteAccess access) {
        return loadCopy(id).map(copy -> {
            if (!isRestorable(id, copy)) {
                throw new RefusalException(
                        RefusalCode.DAMAGED_COPY,
                        features.getPath(id)
                                + " is missing, and the mirror's copy was cut short or altered, so nothing was restored."
                                + " What survives:\n"
                                + Texts.abbreviate(copy.text(), MAX_DAMAGED_TEXT_LENGTH)
                                + "\nRestore the file from git, or ask the user before you create it again.");
            }
            features.replaceText(id, access, Optional.empty(), copy.text());
            return "The file was missing, and is restored from the mirror" + describeIntegrity(copy)
                    + describeAge(id, copy);
        });
    }

    /** Returns the unfinished documents that only the mirror has, by feature name; none if it cannot be read. */
    public NavigableMap<String, FeatureDocument> findMirrorOnlyFeatures(Checkout checkout) {
        NavigableMap<String, FeatureDocument> documents = new TreeMap<>();
        try {
            mirror.ifPresent(connection -> connection.loadAll().forEach((name, copy) -> {
                FeatureDocument document = features.parse(new FeatureId(checkout, name), copy.text())
                        .document();
                if (copy.integrity() != MirrorCopy.Integrity.DAMAGED
                        && !document.unfinishedTasks().isEmpty()) {
                    documents.put(name, document);
                }
            }));
        } catch (MirrorException _) {
            // The offer is optional, and a resume by name reports the cause.
            return documents;
        }
        if (!documents.isEmpty()) {
            features.list(checkout).forEach(id -> documents.remove(id.name()));
        }
        return documents;
    }

    private Optional<MirrorCopy> searchOwnCopy(MirrorConnection connection, FeatureId id) {
        SyncState state = syncStates.load(id);
        return state.lastAttempt()
                .flatMap(_ -> connection.searchAllProjects(id).stream()
                        .filter(copy -> state.owns(copy.text()))
                        .findFirst());
    }

    private static String describeIntegrity(MirrorCopy copy) {
        return switch (copy.integrity()) {
            case REDACTED -> ", redacted: its private parts never reached the mirror.";
            case UNPROVEN -> ". The copy is unproven: it has no hash, so it may not be whole.";
            case PROVEN, DAMAGED -> ".";
        };
    }

    private String describeAge(FeatureId id, MirrorCopy copy) {
        SyncState state = syncStates.load(id);
        if (!state.differsFromLastFile(copy.text())) {
            return "";
        }
        return (state.owns(copy.text())
                        ? " The copy is older than this checkout's last file, so later changes are missing."
                        : " The copy is from another checkout, and may be older than this checkout's last file.")
                + " Tell the user, and look for a newer version in git.";
    }
}
