/** Changes to a repository as plain values: snapshots, changed files, and what kind of file a path is. */
@NullMarked
package dev.odd.change;

import org.jspecify.annotations.NullMarked;
