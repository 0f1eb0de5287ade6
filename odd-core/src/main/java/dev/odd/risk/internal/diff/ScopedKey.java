package dev.odd.risk.internal.diff;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What two statements must share to be the same one in both versions of a file.
 *
 * @param code the statement, without what does not count
 * @param scopeName the qualified name of the declaration around it
 * @param targetName the name of the declaration that it annotates
 */
record ScopedKey(String code, String scopeName, String targetName) {
    /** A key together with the code of a related statement, such as a neighbour or a block header. */
    record InContext(ScopedKey key, Optional<String> relatedCode) {}

    InContext withContext(@Nullable String relatedCode) {
        return new InContext(this, Optional.ofNullable(relatedCode));
    }
}
