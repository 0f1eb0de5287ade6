/** Small programs that use ODD. Every model here is a script; the repositories, edits and test runs are real. */
@NullMarked
package dev.odd.examples;

import org.jspecify.annotations.NullMarked;
