/** Copilot CLI. */
@NullMarked
package dev.odd.cli.host.copilot;

import org.jspecify.annotations.NullMarked;
