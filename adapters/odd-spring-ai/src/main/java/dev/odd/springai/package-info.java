/** ODD for Spring AI chat clients. Start at {@link dev.odd.springai.OddAdvisors}. */
@NullMarked
package dev.odd.springai;

import org.jspecify.annotations.NullMarked;
