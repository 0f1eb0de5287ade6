package dev.odd.framework;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Future;

/** Operations that {@link CompletableFuture} lacks. */
public final class Futures {
    private Futures() {}

    /** Returns {@code derived}, whose cancellation now also cancels {@code source}. */
    @SuppressWarnings("FutureReturnValueIgnored") // The callback cannot fail.
    public static <T> CompletableFuture<T> propagateCancellation(CompletableFuture<T> derived, Future<?> source) {
        derived.whenComplete((_, _) -> {
            if (derived.isCancelled()) {
                source.cancel(true);
            }
        });
        return derived;
    }

    /** Returns the value of {@code future}, or throws the unchecked exception that it failed with. */
    static <T> T joinUnwrapped(CompletableFuture<T> future) {
        try {
            return future.join();
        } catch (CompletionException e) {
            switch (e.getCause()) {
                case RuntimeException cause -> throw cause;
                case Error cause -> throw cause;
                case null, default -> throw e;
            }
        }
    }
}
