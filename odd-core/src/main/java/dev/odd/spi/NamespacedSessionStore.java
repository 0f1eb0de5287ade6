package dev.odd.spi;

import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** A view of {@code delegate} in which every key has {@code keyPrefix}. */
record NamespacedSessionStore(SessionStore delegate, String keyPrefix) implements SessionStore {
    @Override
    public Map<String, String> read(String key, String record) {
        return delegate.read(keyPrefix + key, record);
    }

    @Override
    public Map<String, String> update(String key, String record, UnaryOperator<Map<String, String>> change) {
        return delegate.update(keyPrefix + key, record, change);
    }

    @Override
    public void append(String key, String journal, Map<String, String> entry) {
        delegate.append(keyPrefix + key, journal, entry);
    }

    @Override
    public List<Map<String, String>> entries(String key, String journal) {
        return delegate.entries(keyPrefix + key, journal);
    }

    @Override
    public void delete(String key) {
        delegate.delete(keyPrefix + key);
    }
}
