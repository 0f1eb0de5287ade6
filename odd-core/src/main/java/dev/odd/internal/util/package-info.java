/** Operations on collections that the JDK lacks. */
@NullMarked
package dev.odd.internal.util;

import org.jspecify.annotations.NullMarked;
