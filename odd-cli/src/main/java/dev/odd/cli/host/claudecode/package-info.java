/** Translates Claude Code's hook events, and writes its configuration. */
@NullMarked
package dev.odd.cli.host.claudecode;

import org.jspecify.annotations.NullMarked;
