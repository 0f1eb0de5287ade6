package dev.odd.spi;

import java.util.Map;
import java.util.function.UnaryOperator;

/** Stores the synchronization state of one checkout. Unlike a session's state, it never expires. */
public interface SyncStore {
    /** Returns a feature's record, or an empty map if there is none. */
    Map<String, String> read(String feature);

    /** Replaces a feature's record with what {@code change} makes of it, as one step, and returns the result. */
    Map<String, String> update(String feature, UnaryOperator<Map<String, String>> change);

    /** Stores one side of a conflict permanently, and returns where the user can find it. */
    String keep(String feature, String text);
}
