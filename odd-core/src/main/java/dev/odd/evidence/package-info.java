/** Evidence: which commands are checks, what their output shows, and which runs can finish a task. */
@NullMarked
package dev.odd.evidence;

import org.jspecify.annotations.NullMarked;
