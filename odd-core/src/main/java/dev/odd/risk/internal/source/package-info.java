/** A tolerant lexer that splits source files into statements, and recognizes their declarations. */
@NullMarked
package dev.odd.risk.internal.source;

import org.jspecify.annotations.NullMarked;
