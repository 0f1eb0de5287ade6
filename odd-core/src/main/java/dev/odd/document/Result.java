package dev.odd.document;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.function.Function;

/**
 * The outcome of an edit: a new value, or a {@link Refusal}.
 *
 * @param <T> the type of the new value
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME)
public sealed interface Result<T> permits Result.Accepted, Refusal {
    /**
     * An edit that was made.
     *
     * @param value the new value
     * @param <T> its type
     */
    record Accepted<T>(T value) implements Result<T> {}

    /** Applies a further edit to the value, or passes the refusal on. */
    default <U> Result<U> then(Function<? super T, Result<U>> next) {
        return this instanceof Refusal<T> refusal
                ? new Refusal<>(refusal.cause(), refusal.message())
                : next.apply(orThrow());
    }

    /**
     * Returns the value.
     *
     * @throws IllegalStateException with the refusal's message, if this is one
     */
    default T orThrow() {
        if (this instanceof Accepted<T> accepted) {
            return accepted.value();
        }
        throw new IllegalStateException(((Refusal<T>) this).message());
    }
}
