/** Gemini CLI. */
@NullMarked
package dev.odd.cli.host.gemini;

import org.jspecify.annotations.NullMarked;
