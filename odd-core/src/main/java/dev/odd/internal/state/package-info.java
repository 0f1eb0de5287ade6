/** The state of a session, and its stored format. */
@NullMarked
package dev.odd.internal.state;

import org.jspecify.annotations.NullMarked;
