/** One handler for each operation. A handler returns its effects, and stores no session state. */
@NullMarked
package dev.odd.internal.tool.operation;

import org.jspecify.annotations.NullMarked;
