/** The host-neutral event model, and its dispatch to a session. */
@NullMarked
package dev.odd.cli.host;

import org.jspecify.annotations.NullMarked;
