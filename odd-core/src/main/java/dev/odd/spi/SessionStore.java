package dev.odd.spi;

import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * Stores session state, so that another process can continue a session. A session has named records, which are
 * replaced, and named journals, which only grow. Both hold flat maps whose content is opaque to the store.
 *
 * <p>A session's id is any text that does not start with U+001F, which is reserved for {@link #namespace}. Names are lower-case letters, digits and hyphens.
 */
public interface SessionStore {
    /** Returns a record, or an empty map if there is none. */
    Map<String, String> read(String session, String record);

    /**
     * Replaces a record with what {@code change} makes of it, as one step that no other writer can come between, and
     * returns the result. An empty map removes the record. {@code change} may be called more than once.
     */
    Map<String, String> update(String session, String record, UnaryOperator<Map<String, String>> change);

    /** Adds an entry to a journal, in time that doesn't grow with the journal. */
    void append(String session, String journal, Map<String, String> entry);

    /** Returns a journal's entries, oldest first. */
    List<Map<String, String>> entries(String session, String journal);

    /**
     * Returns the id of each session that has a record or a journal, in any order, and none of a {@link #namespace}.
     *
     * @throws UnsupportedOperationException unless this is overridden
     */
    default List<String> list() {
        throw new UnsupportedOperationException(getClass().getName() + " does not implement SessionStore.list");
    }

    /**
     * Removes every record and journal of a session. An unknown id is ignored.
     *
     * @throws UnsupportedOperationException unless this is overridden
     */
    default void delete(String session) {
        throw new UnsupportedOperationException(getClass().getName() + " does not implement SessionStore.delete");
    }

    /**
     * Returns a store for state that belongs to a feature or a host. Its keys take the place of session ids, and can't
     * collide with them or with the keys of another namespace. The default delegates to this store with a key prefix.
     */
    default SessionStore namespace(String name) {
        return new NamespacedSessionStore(this, "\u001f" + name + "\u001f");
    }
}
