package dev.odd.document;

/**
 * The number of done tasks of a feature.
 *
 * @param done the tasks that are done
 * @param total all tasks but the dropped ones
 */
public record Progress(int done, int total) {
    /** Returns the count as users see it: {@code 2/5}. */
    @Override
    public String toString() {
        return done + "/" + total;
    }
}
