/** The mirror port over Engram. Start at {@link dev.odd.engram.EngramMirror}. */
@NullMarked
package dev.odd.engram;

import org.jspecify.annotations.NullMarked;
