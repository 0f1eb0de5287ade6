/** The command-line grammar, and one class for each command. */
@NullMarked
package dev.odd.cli.command;

import org.jspecify.annotations.NullMarked;
