/** The three-way merge of feature documents. Not API. */
@NullMarked
package dev.odd.markdown.internal.merge;

import org.jspecify.annotations.NullMarked;
