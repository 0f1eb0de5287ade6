/** The tool's edits as pure functions, for an orchestrator that keeps documents itself. */
@NullMarked
package dev.odd.edit;

import org.jspecify.annotations.NullMarked;
