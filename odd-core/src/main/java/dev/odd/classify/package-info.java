/** Small or large: whether work needs a feature document. */
@NullMarked
package dev.odd.classify;

import org.jspecify.annotations.NullMarked;
