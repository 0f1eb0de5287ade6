/** Snapshots and fingerprints of source, and the attribution of changes to the agent's calls. */
@NullMarked
package dev.odd.internal.source;

import org.jspecify.annotations.NullMarked;
