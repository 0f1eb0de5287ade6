/** Finds and streams the coverage reports of a working tree: JaCoCo XML, Cobertura XML, lcov and Go profiles. */
@NullMarked
package dev.odd.git.internal.coverage;

import org.jspecify.annotations.NullMarked;
