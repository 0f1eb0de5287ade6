/** The detectors and rule tables that turn a statement diff into signals. */
@NullMarked
package dev.odd.risk.internal.detector;

import org.jspecify.annotations.NullMarked;
