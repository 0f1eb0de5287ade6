/** The ports of a git working tree. Start at {@link dev.odd.git.GitOdd}. */
@NullMarked
package dev.odd.git;

import org.jspecify.annotations.NullMarked;
