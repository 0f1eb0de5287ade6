package dev.odd.cli.command;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * Terminates a child process and its descendants when this process gets SIGTERM, SIGINT or SIGHUP. The JVM's exit is
 * delayed until {@link #close}, so that the run can be recorded.
 */
final class SignalForwarder implements AutoCloseable {
    private static final Duration GRACE_PERIOD = Duration.ofSeconds(10);

    private final Thread shutdownHook = new Thread(this::terminateProcesses);
    private final CountDownLatch closed = new CountDownLatch(1);
    private Optional<ProcessHandle> child = Optional.empty();
    private boolean hasReceivedSignal;

    SignalForwarder() {
        Runtime.getRuntime().addShutdownHook(shutdownHook);
    }

    synchronized Process startProcess(ProcessBuilder builder) throws IOException {
        if (hasReceivedSignal) {
            throw new IOException("a signal arrived before the process started");
        }
        Process process = builder.start();
        child = Optional.of(process.toHandle());
        return process;
    }

    synchronized boolean hasReceivedSignal() {
        return hasReceivedSignal;
    }

    @Override
    public void close() {
        closed.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(shutdownHook);
        } catch (IllegalStateException _) {
            // The JVM is shutting down, and the hook has been released.
        }
    }

    private void terminateProcesses() {
        List<ProcessHandle> processes;
        synchronized (this) {
            hasReceivedSignal = true;
            processes = child.stream()
                    .flatMap(process -> Stream.concat(Stream.of(process), process.descendants()))
                    .toList();
        }
        processes.forEach(ProcessHandle::destroy);
        try {
            if (!closed.await(GRACE_PERIOD.toMillis(), TimeUnit.MILLISECONDS)) {
                processes.forEach(ProcessHandle::destroyForcibly);
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }
}
