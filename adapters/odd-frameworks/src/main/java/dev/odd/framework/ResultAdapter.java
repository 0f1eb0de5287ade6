package dev.odd.framework;

/**
 * Reads and creates a framework's tool results.
 *
 * @param <T> the framework's type for a result
 */
public interface ResultAdapter<T> {

    /** Returns the text that the model would get for {@code result}. */
    String getText(T result);

    /** Whether the tool marked {@code result} as an error. */
    boolean isError(T result);

    /** Returns a result that is not an error. */
    T createSuccess(String text);

    /** Returns a result that is marked as an error. */
    T createError(String text);

    /** Returns {@code result} with {@code note} after its text. */
    T appendNote(T result, String note);
}
