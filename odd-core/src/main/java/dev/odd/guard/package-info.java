/** The decision at the end of a turn: close it, or send the model back. */
@NullMarked
package dev.odd.guard;

import org.jspecify.annotations.NullMarked;
