/** Starts {@code git} for this module and for odd-git. Not API. */
@NullMarked
package dev.odd.markdown.internal.process;

import org.jspecify.annotations.NullMarked;
