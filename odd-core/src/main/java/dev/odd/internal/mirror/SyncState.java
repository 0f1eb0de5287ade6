package dev.odd.internal.mirror;

import dev.odd.spi.MirrorStatus;
import dev.odd.text.internal.Texts;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What this checkout knows about the mirror copy of one feature. A version is a hash from {@link #hashVersion}.
 *
 * @param lastAttempt empty if the document was never sent
 * @param ownVersions the latest versions that this checkout may overwrite, newest first
 * @param syncedVersion the version that the mirror last confirmed, which a long outage must not evict
 */
record SyncState(Optional<Attempt> lastAttempt, List<String> ownVersions, Optional<String> syncedVersion) {
    private static final int MAX_VERSION_COUNT = 32;
    private static final String OWN_VERSION_PREFIX = "own.";

    /**
     * An attempt to send the document.
     *
     * @param fileHash the SHA-256 of the file
     * @param version the version of the file's shareable text
     * @param refusedSize the size in bytes, if the mirror refused the document as too large
     */
    record Attempt(MirrorStatus status, String fileHash, String version, OptionalInt refusedSize) {}

    /** Also reads format 1, which has no {@code version} or {@code synced}, and whose size limit no longer applies. */
    static SyncState decode(Map<String, String> fields) {
        String detail = fields.getOrDefault("cause", "");
        Optional<MirrorStatus> status = switch (fields.getOrDefault("status", "")) {
            case "synced" -> Optional.of(new MirrorStatus.Synced(detail));
            case "pending" -> Optional.of(new MirrorStatus.Pending(detail));
            case "conflict" -> Optional.of(new MirrorStatus.Conflict(detail));
            default -> Optional.empty();
        };
        List<String> ownVersions = decodeOwnVersions(fields);
        String fileHash = fields.getOrDefault("file", "");
        String version = fields.getOrDefault(
                "version",
                status.filter(MirrorStatus.Synced.class::isInstance)
                        .flatMap(_ -> ownVersions.stream().findFirst())
                        .orElse(fileHash));
        OptionalInt refusedSize = Stream.ofNullable(fields.get("refusedSize"))
                .mapToInt(Integer::parseInt)
                .findFirst();
        return new SyncState(
                status.map(known -> new Attempt(known, fileHash, version, refusedSize)),
                ownVersions,
                Optional.ofNullable(fields.get("synced")));
    }

    /** Format 1 has the versions in the one field {@code ours}, separated by spaces. */
    private static List<String> decodeOwnVersions(Map<String, String> fields) {
        if (fields.containsKey("ours")) {
            return Texts.splitWords(fields.get("ours"));
        }
        return IntStream.range(0, MAX_VERSION_COUNT)
                .mapToObj(index -> fields.get(OWN_VERSION_PREFIX + index))
                .takeWhile(Objects::nonNull)
                .toList();
    }

    Map<String, String> encode() {
        Map<String, String> fields = new HashMap<>();
        for (int index = 0; index < ownVersions.size(); index++) {
            fields.put(OWN_VERSION_PREFIX + index, ownVersions.get(index));
        }
        lastAttempt.ifPresent(attempt -> {
            fields.put("status", attempt.status().code());
            fields.put("cause", attempt.status().detail());
            fields.put("file", attempt.fileHash());
            fields.put("version", attempt.version());
            attempt.refusedSize().ifPresent(size -> fields.put("refusedSize", Integer.toString(size)));
        });
        syncedVersion.ifPresent(version -> fields.put("synced", version));
        return fields;
    }

    /** Returns a hash that is equal for two checkouts of one document that differ only in line endings or a BOM. */
    static String hashVersion(String text) {
        return Texts.computeSha256(Texts.normalize(text.replace("\uFEFF", "")));
    }

    boolean owns(String text) {
        String version = hashVersion(text);
        return ownVersions.contains(version) || syncedVersion.equals(Optional.of(version));
    }

    /** Whether this checkout last had a file whose text is not {@code copyText}. */
    boolean differsFromLastFile(String copyText) {
        return lastAttempt
                .filter(attempt -> !attempt.version().equals(hashVersion(copyText))
                        && !attempt.fileHash().equals(Texts.computeSha256(copyText)))
                .isPresent();
    }

    /** Returns the last status, unless it is {@code synced} and the file has changed to {@code text} since. */
    Optional<MirrorStatus> findCurrentStatus(String text) {
        return lastAttempt
                .filter(attempt -> !(attempt.status() instanceof MirrorStatus.Synced)
                        || attempt.fileHash().equals(Texts.computeSha256(text)))
                .map(Attempt::status);
    }

    /** Returns the last status, if sending {@code text} now could not change it. */
    Optional<MirrorStatus> findFinalStatus(String text, int size) {
        return lastAttempt
                .filter(attempt -> attempt.status() instanceof MirrorStatus.Pending
                        ? attempt.refusedSize().stream().anyMatch(refusedSize -> size >= refusedSize)
                        : attempt.fileHash().equals(Texts.computeSha256(text)))
                .map(Attempt::status);
    }

    SyncState addOwnVersion(String text) {
        List<String> versions = Stream.concat(Stream.of(hashVersion(text)), ownVersions.stream())
                .distinct()
                .limit(MAX_VERSION_COUNT)
                .toList();
        return new SyncState(lastAttempt, versions, syncedVersion);
    }

    SyncState recordAttempt(Attempt attempt) {
        return new SyncState(
                Optional.of(attempt),
                ownVersions,
                attempt.status() instanceof MirrorStatus.Synced ? Optional.of(attempt.version()) : syncedVersion);
    }
}
