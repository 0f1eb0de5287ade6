/** Synchronization of feature documents with the optional mirror. */
@NullMarked
package dev.odd.internal.mirror;

import org.jspecify.annotations.NullMarked;
