/** Splits command lines as a shell would, without running them. */
@NullMarked
package dev.odd.internal.shell;

import org.jspecify.annotations.NullMarked;
