package dev.odd.spi;

/** Keeps a project's settings. */
public interface SettingsStore {
    /** Returns the settings as they are now. It is called for every event, so it should be quick. */
    Settings read();

    /** Turns ODD on or off, and preserves every other setting. */
    void setEnabled(boolean enabled);
}
