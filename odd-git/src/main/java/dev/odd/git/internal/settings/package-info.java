/** Settings in a TOML file. */
@NullMarked
package dev.odd.git.internal.settings;

import org.jspecify.annotations.NullMarked;
