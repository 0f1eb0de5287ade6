package dev.odd.git.internal.settings;

import dev.odd.spi.Settings;
import dev.odd.spi.SettingsStore;

/** Reads {@code delegate} with {@link Settings#readOrFallback}, so that an invalid setting leaves every rule on. */
public record FallbackSettingsStore(SettingsStore delegate) implements SettingsStore {
    @Override
    public Settings read() {
        return Settings.readOrFallback(delegate);
    }

    @Override
    public void setEnabled(boolean enabled) {
        delegate.setEnabled(enabled);
    }
}
