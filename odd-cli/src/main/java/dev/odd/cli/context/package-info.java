/** The process environment of a command, and the {@code Odd} instance that it configures. */
@NullMarked
package dev.odd.cli.context;

import org.jspecify.annotations.NullMarked;
