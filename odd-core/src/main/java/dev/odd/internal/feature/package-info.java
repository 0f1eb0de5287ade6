/** Reading and writing feature documents. */
@NullMarked
package dev.odd.internal.feature;

import org.jspecify.annotations.NullMarked;
