package dev.odd.spi;

/** Stored settings have invalid values. The valid ones are still available, in {@link #getFallback}. */
public final class InvalidSettingsException extends PortException {
    private static final long serialVersionUID = 1;

    private final transient Settings fallback;

    /** Creates one whose message is the {@linkplain Settings#problems problems} of {@code fallback}. */
    public InvalidSettingsException(Settings fallback) {
        super(String.join(" ", fallback.problems()));
        this.fallback = fallback;
    }

    /** Returns the stored settings, with the default in place of each invalid value. */
    public Settings getFallback() {
        return fallback;
    }
}
