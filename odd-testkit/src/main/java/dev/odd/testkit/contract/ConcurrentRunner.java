package dev.odd.testkit.contract;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Runs one action on several threads at once. */
final class ConcurrentRunner {
    static final int THREAD_COUNT = 8;

    private ConcurrentRunner() {}

    static void runOnAllThreads(Consumer<Integer> action) {
        try (ExecutorService threads = Executors.newFixedThreadPool(THREAD_COUNT)) {
            CompletableFuture.allOf(IntStream.range(0, THREAD_COUNT)
                            .mapToObj(number -> CompletableFuture.runAsync(() -> action.accept(number), threads))
                            .toArray(CompletableFuture<?>[]::new))
                    .join();
        }
    }
}
