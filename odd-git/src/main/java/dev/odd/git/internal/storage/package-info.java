/** Documents and state as files: atomic writes, locks and owner-only permissions. */
@NullMarked
package dev.odd.git.internal.storage;

import org.jspecify.annotations.NullMarked;
