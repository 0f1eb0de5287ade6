/** The rules of revise, verify and done, as pure functions that the tool and {@code FeatureEdits} share. */
@NullMarked
package dev.odd.internal.edit;

import org.jspecify.annotations.NullMarked;
