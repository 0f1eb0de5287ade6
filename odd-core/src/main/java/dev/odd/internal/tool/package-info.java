/** The {@code odd} tool: its schema, its argument parser and the dispatcher of operations. */
@NullMarked
package dev.odd.internal.tool;

import org.jspecify.annotations.NullMarked;
