package dev.odd.operation;

/**
 * The result of an accepted {@link Operation}.
 *
 * @param value the typed result
 * @param text the same result for a model, ending with the next step
 * @param <T> the result type of the operation
 */
public record Reply<T>(T value, String text) {}
