/** Parses text into a document, and records the offsets of each item and field. Not API. */
@NullMarked
package dev.odd.markdown.internal.parser;

import org.jspecify.annotations.NullMarked;
