/** Codex. */
@NullMarked
package dev.odd.cli.host.codex;

import org.jspecify.annotations.NullMarked;
