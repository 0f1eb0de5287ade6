/** Messages, redaction and normal forms of text, for ODD's own modules. Not API. */
@NullMarked
package dev.odd.text.internal;

import org.jspecify.annotations.NullMarked;
