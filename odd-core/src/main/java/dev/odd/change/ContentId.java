package dev.odd.change;

/**
 * The parts of the content id by which a workspace names one version of a file.
 *
 * @param hash a hash of the file's bytes
 * @param isExecutable whether the file is executable, so that a change of mode makes it dirty
 */
public record ContentId(String hash, boolean isExecutable) {
    private static final String EXECUTABLE_SUFFIX = "+x";

    /** Reads what {@link #format} returns. */
    public static ContentId parse(String text) {
        return text.endsWith(EXECUTABLE_SUFFIX)
                ? new ContentId(text.substring(0, text.length() - EXECUTABLE_SUFFIX.length()), true)
                : new ContentId(text, false);
    }

    /** Returns the id as snapshots and stored state hold it. */
    public String format() {
        return isExecutable ? hash + EXECUTABLE_SUFFIX : hash;
    }
}
