package dev.odd.internal.mirror;

import dev.odd.internal.event.FailureLog;
import dev.odd.internal.feature.FeatureFile;
import dev.odd.internal.feature.FeatureRepository;
import dev.odd.internal.state.FeatureId;
import dev.odd.spi.MirrorCopy;
import dev.odd.spi.MirrorCopy.Integrity;
import dev.odd.spi.MirrorException;
import dev.odd.spi.MirrorException.Problem;
import dev.odd.spi.MirrorStatus;
import dev.odd.text.internal.Texts;
import java.nio.charset.StandardCharsets;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Keeps the mirror equal to the files, which are the authority. Every method returns empty if there is no mirror. */
public final class MirrorSynchronizer {
    private static final Duration RETRY_BACKOFF = Duration.ofMinutes(1);
    private static final int MAX_ROUND_COUNT = 3;
    private static final int MAX_LISTED_DIFFERENCES = 30;

    /** The text of a document's file, and the part of it that the mirror may receive. */
    private record Transfer(FeatureId id, String text, String sharedText) {}

    private final Optional<MirrorConnection> mirror;
    private final SyncStateRepository syncStates;
    private final FeatureRepository features;
    private final FailureLog failureLog;
    private final Clock clock;

    public MirrorSynchronizer(
            Optional<MirrorConnection> mirror,
            SyncStateRepository syncStates,
            FeatureRepository features,
            FailureLog failureLog,
            Clock clock) {
        this.mirror = mirror;
        this.syncStates = syncStates;
        this.features = features;
        this.failureLog = failureLog;
        this.clock = clock;
    }

    /** Returns the stored status, without contacting the mirror. */
    public Optional<MirrorStatus> findKnownStatus(FeatureFile file) {
        return mirror.map(_ -> syncStates
                .load(file.id())
                .findCurrentStatus(file.text().text())
                .orElse(new MirrorStatus.Pending("not sent yet")));
    }

    /**
     * Sends the document if it has changed or is pending.
     *
     * @param replacedText the text that the caller has just overwritten. A copy of it may be overwritten too
     */
    public Optional<MirrorStatus> synchronize(FeatureId id, Optional<String> replacedText) {
        return mirror.flatMap(connection -> {
            replacedText.ifPresent(text -> allowOverwrite(id, connection.toShareable(text)));
            return features.findText(id)
                    .map(text -> findStatusWithoutSending(connection, id, text)
                            .orElseGet(() -> sendUntilStable(connection, id, text)));
        });
    }

    /** Compares the document with the mirror and sends it, whatever the stored status and any backoff. */
    public Optional<MirrorStatus> reconcile(FeatureId id) {
        return mirror.flatMap(connection -> features.findText(id).map(text -> sendUntilStable(connection, id, text)));
    }

    /** Lets this checkout overwrite a copy whose text is {@code text}. */
    public void allowOverwrite(FeatureId id, String text) {
        syncStates.update(id, state -> state.addOwnVersion(text));
    }

    /** Stores one side of a conflict permanently, and returns where the user can find it. */
    public String saveBackup(FeatureId id, String text) {
        return syncStates.saveBackup(id, text);
    }

    /** Repeats if another writer changed the file during a transfer, since that writer's copy may have arrived first. */
    private MirrorStatus sendUntilStable(MirrorConnection connection, FeatureId id, String initialText) {
        String text = initialText;
        for (int round = 1; ; round++) {
            MirrorStatus status = send(connection, new Transfer(id, text, connection.toShareable(text)));
            String currentText = features.findText(id).orElse(text);
            if (currentText.equals(text) || round == MAX_ROUND_COUNT) {
                return status;
            }
            text = currentText;
        }
    }

    private Optional<MirrorStatus> findStatusWithoutSending(MirrorConnection connection, FeatureId id, String text) {
        SyncState state = syncStates.load(id);
        return state.findFinalStatus(text, getByteCount(text))
                .or(() -> syncStates
                        .findBackoff()
                        .filter(backoff -> clock.instant().isBefore(backoff.endTime()))
                        .map(backoff -> state.findCurrentStatus(text)
                                .filter(MirrorStatus.Conflict.class::isInstance)
                                .orElse(new MirrorStatus.Pending(backoff.cause())))
                        .map(status -> recordAttempt(
                                new Transfer(id, text, connection.toShareable(text)), status, OptionalInt.empty())));
    }

    private MirrorStatus send(MirrorConnection connection, Transfer transfer) {
        try {
            MirrorStatus status = compareAndSave(connection, transfer);
            syncStates.clearBackoff();
            return recordAttempt(transfer, status, OptionalInt.empty());
        } catch (RuntimeException e) {
            Problem problem = e instanceof MirrorException failure ? failure.problem() : Problem.UNAVAILABLE;
            String cause = failureLog.describe(e);
            if (problem == Problem.SLOW) {
                syncStates.saveBackoff(
                        new SyncStateRepository.Backoff(clock.instant().plus(RETRY_BACKOFF), cause));
            }
            OptionalInt refusedSize =
                    problem == Problem.TOO_LARGE ? OptionalInt.of(getByteCount(transfer.text())) : OptionalInt.empty();
            return recordAttempt(transfer, new MirrorStatus.Pending(cause), refusedSize);
        }
    }

    private MirrorStatus compareAndSave(MirrorConnection connection, Transfer transfer) {
        FeatureId id = transfer.id();
        String text = transfer.text();
        String sharedText = transfer.sharedText();
        MirrorStatus synced =
                new MirrorStatus.Synced(sharedText.equals(text) ? "" : "redacted: private parts are left out");
        Optional<MirrorCopy> existing = connection.load(id);
        if (existing.isPresent()) {
            MirrorCopy copy = existing.get();
            if (copy.integrity() != Integrity.DAMAGED
                    && SyncState.hashVersion(copy.text()).equals(SyncState.hashVersion(sharedText))) {
                allowOverwrite(id, sharedText);
                return copy.integrity() == Integrity.UNPROVEN
                        ? new MirrorStatus.Synced("unproven: the copy has no hash")
                        : synced;
            }
            if (!syncStates.load(id).owns(copy.text())) {
                return recordConflict(id, sharedText, copy);
            }
        }
        // Recorded before sending, because the copy may arrive even if this process gets no response.
        allowOverwrite(id, sharedText);
        connection.save(id, features.getRelativePath(id), text);
        Optional<MirrorCopy> saved = connection.load(id);
        if (saved.filter(copy ->
                        copy.integrity() != Integrity.DAMAGED && copy.text().equals(sharedText))
                .isPresent()) {
            return synced;
        }
        // A damaged copy is this checkout's own. An intact one that differs is another writer's.
        saved.filter(copy -> copy.integrity() == Integrity.DAMAGED).ifPresent(copy -> allowOverwrite(id, copy.text()));
        return new MirrorStatus.Pending("the copy that was read back differs from the file");
    }

    private MirrorStatus recordConflict(FeatureId id, String sharedText, MirrorCopy copy) {
        List<String> differences = DocumentDifferences.find(
                features.parse(id, sharedText).document(),
                features.parse(id, copy.text()).document());
        return new MirrorStatus.Conflict((copy.integrity() == Integrity.DAMAGED
                        ? "the copy was altered; it"
                        : "the copy is not from this checkout, and")
                + " differs in "
                + (differences.isEmpty()
                        ? "text outside its items"
                        : Texts.joinLimited(differences, MAX_LISTED_DIFFERENCES))
                + "; it is kept in " + saveBackup(id, copy.text()));
    }

    private MirrorStatus recordAttempt(Transfer transfer, MirrorStatus status, OptionalInt refusedSize) {
        SyncState.Attempt attempt = new SyncState.Attempt(
                status,
                Texts.computeSha256(transfer.text()),
                SyncState.hashVersion(transfer.sharedText()),
                refusedSize);
        syncStates.update(transfer.id(), state -> state.recordAttempt(attempt));
        return status;
    }

    private static int getByteCount(String text) {
        return text.getBytes(StandardCharsets.UTF_8).length;
    }
}
