/** When to delegate, and how work is handed over. */
@NullMarked
package dev.odd.delegation;

import org.jspecify.annotations.NullMarked;
