/** Facts about a repository, from JGit or from the {@code git} executable. */
@NullMarked
package dev.odd.git.internal.workspace.backend;

import org.jspecify.annotations.NullMarked;
