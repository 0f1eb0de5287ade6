package dev.odd.git.internal.storage;

import dev.odd.document.internal.DocumentBytes;
import dev.odd.spi.PortException;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;

/** Reads files, and replaces them so that a concurrent reader, or a crash, sees either the old or the new content. */
final class AtomicFiles {
    private static final int WINDOWS_MOVE_ATTEMPT_COUNT = 10;
    private static final Duration INITIAL_RETRY_DELAY = Duration.ofMillis(2);

    interface Move {
        void run() throws IOException;
    }

    private AtomicFiles() {}

    /** Returns up to {@code maxBytes} of {@code file}, if it exists. */
    static Optional<byte[]> read(Path file, int maxBytes) {
        File ioFile = file.toFile();
        if (!ioFile.exists()) {
            return Optional.empty();
        }
        if (!ioFile.isFile() && ioFile.exists()) {
            throw new PortException("Can't read " + file + ": it is not a regular file. Move it away");
        }
        try (InputStream in = new FileInputStream(ioFile)) {
            return Optional.of(in.readNBytes(maxBytes));
        } catch (IOException e) {
            if (!ioFile.exists()) {
                return Optional.empty();
            }
            throw FileErrors.createReadError(file, e);
        }
    }

    /**
     * Replaces {@code file} if it still holds {@code expected}, and returns whether it did. The caller holds the
     * file's lock, so one temporary name suffices, and a crash leaves at most one temporary file.
     */
    static boolean compareAndReplace(Path file, Optional<byte[]> expected, byte[] bytes) {
        // A hidden Markdown file is excluded from both document listings and snapshots.
        Path temporary = file.resolveSibling("." + FileNames.encode(String.valueOf(file.getFileName())) + ".tmp.md");
        try {
            if (expected.isPresent() && !Files.isWritable(file)) {
                throw new AccessDeniedException(file.toString());
            }
            Files.createDirectories(file.getParent());
            Files.deleteIfExists(temporary);
            Files.write(temporary, bytes, StandardOpenOption.CREATE_NEW, StandardOpenOption.SYNC);
            if (expected.isPresent() && PrivateFiles.hasPosixPermissions(file)) {
                Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(file));
            }
            // A text editor takes no lock.
            if (!Arrays.equals(read(file, DocumentBytes.READ_LIMIT_BYTES).orElse(null), expected.orElse(null))) {
                return false;
            }
            move(temporary, file);
            return true;
        } catch (IOException e) {
            throw FileErrors.createWriteError(file, e);
        } finally {
            temporary.toFile().delete();
        }
    }

    /** Moves {@code source} atomically. On Windows that fails while {@code target} is open, so it is retried for a second. */
    static void move(Path source, Path target) throws IOException {
        int attemptCount = File.separatorChar == '\\' ? WINDOWS_MOVE_ATTEMPT_COUNT : 1;
        retryMove(attemptCount, () -> Files.move(source, target, StandardCopyOption.ATOMIC_MOVE));
    }

    static void retryMove(int maxAttemptCount, Move move) throws IOException {
        for (int attempt = 1; ; attempt++) {
            try {
                move.run();
                return;
            } catch (FileSystemException e) {
                if (attempt == maxAttemptCount || e instanceof NoSuchFileException) {
                    throw e;
                }
                LockSupport.parkNanos(INITIAL_RETRY_DELAY.toNanos() << (attempt - 1));
            }
        }
    }
}
