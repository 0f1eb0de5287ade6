/** Timings, each beside its floor or its peer, and the fuzz target. {@code benchmarks/run} starts them. */
@NullMarked
package dev.odd.benchmarks;

import org.jspecify.annotations.NullMarked;
