package dev.odd.engram;

import dev.odd.spi.MirrorException;
import dev.odd.spi.MirrorException.Problem;
import java.util.Optional;

/** Finds out whether Engram would truncate a copy, without overwriting the stored one. Engram reports no limit. */
final class SizeProbe {

    private SizeProbe() {}

    /** Returns whether the server stores {@code byteCount} bytes without truncation. {@code previous}, the row under {@code key}, is not changed. */
    static boolean canStore(EngramApi api, String session, String key, int byteCount, Optional<Observation> previous) {
        boolean isKnownToFit = previous.map(Observation::content)
                .filter(content ->
                        !StoredContent.isTruncated(content) && StoredContent.countBytes(content) >= byteCount)
                .isPresent();
        if (byteCount <= StoredContent.MIN_LIMIT_BYTES || isKnownToFit) {
            return true;
        }
        // The key is the same each time, so a probe that was abandoned is cleared by the next.
        String probeKey = EngramNames.toProbeKey(key);
        Observation probe = api.save(session, probeKey, ".".repeat(byteCount));
        api.deleteRow(session, probe);
        if (!StoredContent.isTruncated(probe.content()) && probe.content().length() < byteCount) {
            throw new MirrorException(
                    Problem.UNAVAILABLE, "another writer was testing Engram's size limit at the same time");
        }
        return !StoredContent.isTruncated(probe.content());
    }
}
