/** Edits of a host's configuration files. */
@NullMarked
package dev.odd.cli.setup;

import org.jspecify.annotations.NullMarked;
