package dev.odd.internal.state;

/** A task that the session marked as done by editing the document instead of calling {@code done}. */
public record ManualCompletion(FeatureId feature, String taskId) {}
