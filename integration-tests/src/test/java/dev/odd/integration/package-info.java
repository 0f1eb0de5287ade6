/** Scenarios across modules, in real git repositories with real processes. */
@NullMarked
package dev.odd.integration;

import org.jspecify.annotations.NullMarked;
