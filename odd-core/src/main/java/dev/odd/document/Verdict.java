package dev.odd.document;

/** A verifier's judgement of one spec or change. The constants are ordered from best to worst. */
public enum Verdict {
    /** The requirement is met. */
    PASS,
    /** The requirement is met in part. */
    PARTIAL,
    /** The requirement is not met. */
    FAIL;

    /** Returns the worse of this verdict and {@code other}. */
    public Verdict combine(Verdict other) {
        return compareTo(other) >= 0 ? this : other;
    }
}
