/** Generators for property tests. They need jqwik, which the rest of the kit does not. */
@NullMarked
package dev.odd.testkit.jqwik;

import org.jspecify.annotations.NullMarked;
