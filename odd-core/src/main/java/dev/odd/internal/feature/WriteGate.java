package dev.odd.internal.feature;

import dev.odd.document.RefusalCode;
import dev.odd.internal.state.WriteAccess;
import java.util.Optional;

/** The read-only rule, for documents and for the host's tools. */
public final class WriteGate {
    private WriteGate() {}

    /** Returns why {@code access} denies a write, and what to do instead. */
    public static Optional<String> findDenial(WriteAccess access) {
        return switch (access) {
            case ALLOWED -> Optional.empty();
            case JUDGED_READ_ONLY ->
                Optional.of(
                        "ODD: the user asked a question or for a review, so nothing is changed. Answer, and propose any"
                                + " change. If they did ask for one, call `odd` authorize and quote those words.");
            case HOST_READ_ONLY ->
                Optional.of("ODD: this turn is read-only. Answer, and propose any change instead of making it.");
        };
    }

    /**
     * Checks that a write is allowed.
     *
     * @throws RefusalException if {@code access} denies writes
     */
    public static void requireAccess(WriteAccess access) {
        findDenial(access).ifPresent(denial -> {
            throw new RefusalException(RefusalCode.READ_ONLY, denial);
        });
    }
}
