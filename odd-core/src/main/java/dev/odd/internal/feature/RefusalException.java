package dev.odd.internal.feature;

import dev.odd.document.Refusal;
import dev.odd.document.RefusalCode;
import dev.odd.document.Result;

/** Ends an operation early with a {@link Refusal}. It never passes through a port or reaches a host. */
public final class RefusalException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final RefusalCode code;

    public RefusalException(RefusalCode code, String message) {
        super(message, null, false, false);
        this.code = code;
    }

    /** Returns the value of {@code result}, or throws its refusal. */
    public static <T> T requireAccepted(Result<T> result) {
        return switch (result) {
            case Result.Accepted<T>(T value) -> value;
            case Refusal<T>(RefusalCode code, String message) -> throw new RefusalException(code, message);
        };
    }

    public <T> Refusal<T> toRefusal() {
        return new Refusal<>(code, String.valueOf(getMessage()));
    }
}
