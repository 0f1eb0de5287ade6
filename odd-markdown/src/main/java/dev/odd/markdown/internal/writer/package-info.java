/** Edits a parsed text in place, and verifies each edit by parsing the result. Not API. */
@NullMarked
package dev.odd.markdown.internal.writer;

import org.jspecify.annotations.NullMarked;
