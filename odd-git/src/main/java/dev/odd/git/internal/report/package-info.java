/** Finds and reads the JUnit XML reports that test runs write. */
@NullMarked
package dev.odd.git.internal.report;

import org.jspecify.annotations.NullMarked;
