/** Markdown blocks, inline text, tables and the vocabulary of a feature document. Not API. */
@NullMarked
package dev.odd.markdown.internal.syntax;

import org.jspecify.annotations.NullMarked;
