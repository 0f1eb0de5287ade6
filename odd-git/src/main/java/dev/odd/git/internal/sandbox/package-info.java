/** Access to a project that only a command executor can reach. */
@NullMarked
package dev.odd.git.internal.sandbox;

import org.jspecify.annotations.NullMarked;
