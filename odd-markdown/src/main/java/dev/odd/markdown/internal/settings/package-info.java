/** Reads {@code odd.toml} for odd-git and the test kit, which supply the TOML parser. Not API. */
@NullMarked
package dev.odd.markdown.internal.settings;

import org.jspecify.annotations.NullMarked;
