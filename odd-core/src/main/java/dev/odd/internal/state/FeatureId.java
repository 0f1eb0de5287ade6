package dev.odd.internal.state;

import dev.odd.change.Checkout;

/**
 * Identifies one feature document.
 *
 * @param checkout the worktree that holds it
 * @param name the feature name
 */
public record FeatureId(Checkout checkout, String name) {}
