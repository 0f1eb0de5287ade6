/** The grammar of ids and names, and the decoding of files, for ODD's own modules. Not API. */
@NullMarked
package dev.odd.document.internal;

import org.jspecify.annotations.NullMarked;
