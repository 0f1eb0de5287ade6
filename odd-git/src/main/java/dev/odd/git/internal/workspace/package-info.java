/** Snapshots, diffs and searches of a git working tree. */
@NullMarked
package dev.odd.git.internal.workspace;

import org.jspecify.annotations.NullMarked;
