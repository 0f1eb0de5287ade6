/** The text and JSON forms of command results. */
@NullMarked
package dev.odd.cli.output;

import org.jspecify.annotations.NullMarked;
