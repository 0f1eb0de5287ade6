/** The {@code odd} command: a thin host, with no rule of its own. */
@NullMarked
package dev.odd.cli;

import org.jspecify.annotations.NullMarked;
