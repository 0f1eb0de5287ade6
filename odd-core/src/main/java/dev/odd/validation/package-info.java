/** Findings about a feature document, from rules that a user can extend. */
@NullMarked
package dev.odd.validation;

import org.jspecify.annotations.NullMarked;
