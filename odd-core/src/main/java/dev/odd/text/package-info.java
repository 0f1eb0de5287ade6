/** The languages that ODD reads and speaks. */
@NullMarked
package dev.odd.text;

import org.jspecify.annotations.NullMarked;
