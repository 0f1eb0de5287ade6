package dev.odd.guard;

/**
 * Identifies a task among those of several features.
 *
 * @param feature the feature name
 * @param taskId the task id
 */
public record TaskReference(String feature, String taskId) {}
