/** What a host shows of a session: its phase, a label and a todo list. */
@NullMarked
package dev.odd.phase;

import org.jspecify.annotations.NullMarked;
