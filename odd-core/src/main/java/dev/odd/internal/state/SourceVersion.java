package dev.odd.internal.state;

import dev.odd.change.Checkout;
import java.util.Map;

/**
 * The state of the source at one moment.
 *
 * @param fingerprints the source fingerprint of each checkout at one moment
 */
public record SourceVersion(Map<Checkout, String> fingerprints) {
    public static final SourceVersion UNKNOWN = new SourceVersion(Map.of());

    public SourceVersion {
        fingerprints = Map.copyOf(fingerprints);
    }

    /** Whether every checkout of {@code current} had the same fingerprint in this version. */
    public boolean matches(SourceVersion current) {
        return !fingerprints.isEmpty() && fingerprints.entrySet().containsAll(current.fingerprints.entrySet());
    }
}
