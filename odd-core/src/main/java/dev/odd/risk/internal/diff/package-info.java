/** A diff of statements, in which code that was only moved, reformatted or renamed is unchanged. */
@NullMarked
package dev.odd.risk.internal.diff;

import org.jspecify.annotations.NullMarked;
