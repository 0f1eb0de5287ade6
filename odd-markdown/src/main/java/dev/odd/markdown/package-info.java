/** Text to {@link dev.odd.document.FeatureDocument} and back. Start at {@link dev.odd.markdown.FeatureMarkdown}. */
@NullMarked
package dev.odd.markdown;

import org.jspecify.annotations.NullMarked;
