package dev.odd.cli.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.odd.cli.context.Console;
import dev.odd.cli.json.JsonObject;
import dev.odd.session.ToolResult;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Reads the files in which hosts keep command output and transcripts. */
public final class HostFiles {
    private static final int INITIAL_TAIL_BYTES = 32 * 1024;
    private static final int TAIL_GROWTH_FACTOR = 8;
    private static final Duration POLL_INTERVAL = Duration.ofMillis(5);

    /** The end of a file. {@code isComplete} says whether it is all of the file. */
    private record Tail(String text, boolean isComplete) {}

    private HostFiles() {}

    /** Returns {@code result} with the output in the file at {@code path}, or marked as incomplete without one. */
    public static ToolResult withOutputFile(ToolResult result, String path) {
        return readTail(path, Console.MAX_INPUT_BYTES)
                .map(tail -> new ToolResult(result.outcome(), tail.text(), result.exitStatus(), tail.isComplete()))
                .orElseGet(result::withIncompleteOutput);
    }

    /**
     * Returns the last entry of a JSON Lines file that contains the text {@code marker} and satisfies {@code filter}.
     * Only the last 16 MiB are searched.
     */
    public static Optional<JsonObject> findLastEntry(String path, String marker, Predicate<JsonObject> filter) {
        for (int byteCount = INITIAL_TAIL_BYTES;
                byteCount <= Console.MAX_INPUT_BYTES;
                byteCount *= TAIL_GROWTH_FACTOR) {
            Tail tail = readTail(path, byteCount).orElse(new Tail("", true));
            Optional<JsonObject> entry = tail.text().lines().toList().reversed().stream()
                    .filter(line -> line.contains(marker))
                    .map(JsonObject::parseOrEmpty)
                    .filter(filter)
                    .findFirst();
            if (entry.isPresent() || tail.isComplete()) {
                return entry;
            }
        }
        return Optional.empty();
    }

    /** Repeats {@code search} until it has a result, since a host may write its transcript after it starts a hook. */
    public static <T> Optional<T> awaitEntry(String path, Duration timeout, Supplier<Optional<T>> search) {
        long deadline = System.nanoTime() + timeout.toNanos();
        Optional<T> result = search.get();
        while (result.isEmpty() && new File(path).isFile() && System.nanoTime() - deadline < 0) {
            LockSupport.parkNanos(POLL_INTERVAL.toNanos());
            result = search.get();
        }
        return result;
    }

    private static Optional<Tail> readTail(String path, int maxByteCount) {
        if (!new File(path).isFile()) {
            return Optional.empty();
        }
        try (RandomAccessFile file = new RandomAccessFile(path, "r")) {
            long length = file.length();
            byte[] bytes = new byte[(int) Math.min(length, maxByteCount)];
            file.seek(length - bytes.length);
            file.readFully(bytes);
            return Optional.of(new Tail(new String(bytes, UTF_8), bytes.length == length));
        } catch (IOException _) {
            return Optional.empty();
        }
    }
}
