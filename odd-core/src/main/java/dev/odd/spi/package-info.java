/** The ports through which ODD reaches the outside, and their {@linkplain dev.odd.spi.InMemory in-memory} forms. Every port may be called from several threads, and reports a fault by throwing {@link dev.odd.spi.PortException}. */
@NullMarked
package dev.odd.spi;

import org.jspecify.annotations.NullMarked;
