/** What the user asked for: whether a message wants a change, and whether a quotation is really theirs. */
@NullMarked
package dev.odd.intent;

import org.jspecify.annotations.NullMarked;
