package dev.odd.evidence;

/**
 * What a test runner's summary counted. All are zero when it printed none.
 *
 * @param passed the tests that passed
 * @param failed the tests that failed or ended in an error
 * @param skipped the tests that were skipped
 */
public record Counts(int passed, int failed, int skipped) {
    /** No counts. */
    public static final Counts NONE = new Counts(0, 0, 0);

    /** Sums stop here, so that they never overflow. */
    static final int MAX_COUNT = 100_000_000;

    /** Returns how many tests ran. */
    public int ran() {
        return passed + failed;
    }

    Counts plus(Counts other) {
        return new Counts(
                Math.min(passed + other.passed, MAX_COUNT),
                Math.min(failed + other.failed, MAX_COUNT),
                Math.min(skipped + other.skipped, MAX_COUNT));
    }
}
