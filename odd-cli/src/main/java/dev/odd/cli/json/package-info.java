/** JSON without an object mapper, for commands that start a process for each event. */
@NullMarked
package dev.odd.cli.json;

import org.jspecify.annotations.NullMarked;
