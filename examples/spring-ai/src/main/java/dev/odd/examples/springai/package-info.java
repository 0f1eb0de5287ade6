/** ODD in Spring AI. Start at {@link dev.odd.examples.springai.CodingAgent}. */
@NullMarked
package dev.odd.examples.springai;

import org.jspecify.annotations.NullMarked;
