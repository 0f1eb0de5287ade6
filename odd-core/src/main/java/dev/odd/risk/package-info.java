/** The Risk line, and the signals in a diff that it is checked against. */
@NullMarked
package dev.odd.risk;

import org.jspecify.annotations.NullMarked;
