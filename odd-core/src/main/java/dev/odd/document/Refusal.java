package dev.odd.document;

/**
 * A rejected operation. Nothing was changed.
 *
 * @param cause why the operation was rejected
 * @param message a description of the cause, and what to do instead
 * @param <T> the result type of the operation
 */
public record Refusal<T>(RefusalCode cause, String message) implements Result<T> {

    /** Returns the stable name of the cause, such as {@code unknown-task}. */
    public String code() {
        return cause.code();
    }
}
