/** The port through which ODD runs the {@code git} executable. */
@NullMarked
package dev.odd.git.spi;

import org.jspecify.annotations.NullMarked;
