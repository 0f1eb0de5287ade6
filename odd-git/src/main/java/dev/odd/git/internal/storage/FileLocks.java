package dev.odd.git.internal.storage;

import dev.odd.spi.PortException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;

/** Locks that hold across threads and processes. The operating system releases one when its process exits. */
final class FileLocks {
    private static final long TIMEOUT_SECONDS = 10;
    private static final long POLL_INTERVAL_NANOS = 2_000_000;

    /** A file lock belongs to the process, and closing any channel on the file releases it, so threads lock these first. */
    private static final ReentrantLock[] THREAD_LOCKS = new ReentrantLock[64];

    static {
        for (int index = 0; index < THREAD_LOCKS.length; index++) {
            THREAD_LOCKS[index] = new ReentrantLock(true);
        }
    }

    interface Action<T> {
        T run() throws IOException;
    }

    private FileLocks() {}

    /** Runs {@code action}, which writes {@code target}, while holding the lock on {@code lockFile}. */
    static <T> T runLocked(Path lockFile, Path target, Action<T> action) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(TIMEOUT_SECONDS);
        ReentrantLock threadLock = THREAD_LOCKS[Math.floorMod(lockFile.hashCode(), THREAD_LOCKS.length)];
        try {
            if (!threadLock.tryLock(TIMEOUT_SECONDS, TimeUnit.SECONDS)) {
                throw createTimeoutError(target);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new PortException("Interrupted while waiting to write " + target, e);
        }
        try {
            PrivateFiles.createDirectories(Objects.requireNonNull(lockFile.getParent()));
            try (FileChannel channel = PrivateFiles.open(lockFile, StandardOpenOption.WRITE)) {
                while (channel.tryLock() == null) {
                    if (System.nanoTime() - deadline > 0) {
                        throw createTimeoutError(target);
                    }
                    LockSupport.parkNanos(POLL_INTERVAL_NANOS);
                }
                return action.run();
            }
        } catch (IOException e) {
            throw FileErrors.createWriteError(target, e);
        } finally {
            threadLock.unlock();
        }
    }

    private static PortException createTimeoutError(Path target) {
        return new PortException(
                "Another writer has held " + target + " for " + TIMEOUT_SECONDS + " seconds. Try again");
    }
}
