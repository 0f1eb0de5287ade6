package dev.odd.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Copies the output streams of a child process, and retains at least their last 8 MiB, merged line by line. */
final class OutputCapture {
    private static final int RETAINED_BYTES = 8 * 1024 * 1024;
    private static final int CHUNK_BYTES = 8192;
    private static final Duration IDLE_TIMEOUT = Duration.ofSeconds(1);

    private final List<Thread> copyThreads = new ArrayList<>();
    /** The unterminated last line of each stream. Another stream's output must not split it. */
    private final List<ByteArrayOutputStream> partialLines = new ArrayList<>();

    private final ByteArrayOutputStream retained = new ByteArrayOutputStream();
    private long byteCount;
    private boolean isTruncated;

    synchronized void startCopying(InputStream source, PrintStream target) {
        ByteArrayOutputStream partialLine = new ByteArrayOutputStream();
        partialLines.add(partialLine);
        copyThreads.add(Thread.ofPlatform().daemon().start(() -> {
            byte[] buffer = new byte[CHUNK_BYTES];
            try {
                for (int length = source.read(buffer); length >= 0; length = source.read(buffer)) {
                    target.write(buffer, 0, length);
                    target.flush();
                    retainChunk(buffer, length, partialLine);
                }
            } catch (IOException _) {
                target.flush();
            }
        }));
    }

    /** Waits until each stream ends or is idle. A daemon that the child started may keep it open indefinitely. */
    void awaitEndOfOutput() throws InterruptedException {
        for (Thread thread : copyThreads) {
            long previousByteCount;
            do {
                previousByteCount = getByteCount();
            } while (!thread.join(IDLE_TIMEOUT) && previousByteCount != getByteCount());
        }
    }

    synchronized String getText() {
        return retained.toString(UTF_8)
                + partialLines.stream()
                        .filter(line -> line.size() > 0)
                        .map(line -> line.toString(UTF_8))
                        .collect(Collectors.joining("\n"));
    }

    /** Whether {@link #getText} holds all of the output. */
    synchronized boolean isComplete() {
        return !isTruncated;
    }

    private synchronized long getByteCount() {
        return byteCount;
    }

    private synchronized void retainChunk(byte[] buffer, int length, ByteArrayOutputStream partialLine) {
        byteCount += length;
        int lineEnd = length;
        while (lineEnd > 0 && buffer[lineEnd - 1] != '\n') {
            lineEnd--;
        }
        if (lineEnd > 0) {
            retained.writeBytes(partialLine.toByteArray());
            retained.write(buffer, 0, lineEnd);
            partialLine.reset();
        }
        partialLine.write(buffer, lineEnd, length - lineEnd);
        truncateStart(retained);
        truncateStart(partialLine);
    }

    private void truncateStart(ByteArrayOutputStream output) {
        if (output.size() > 2 * RETAINED_BYTES) {
            byte[] bytes = output.toByteArray();
            output.reset();
            output.write(bytes, bytes.length - RETAINED_BYTES, RETAINED_BYTES);
            isTruncated = true;
        }
    }
}
