/** The operations of the {@code odd} tool, as typed values for {@code Session.execute}. */
@NullMarked
package dev.odd.operation;

import org.jspecify.annotations.NullMarked;
