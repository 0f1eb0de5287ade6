/** The feature document as immutable values whose {@code equals} compares meaning, not spelling. */
@NullMarked
package dev.odd.document;

import org.jspecify.annotations.NullMarked;
