package dev.odd.git.internal.storage;

import dev.odd.spi.PortException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;

/** Turns an I/O failure into a message with its cause and a remedy. */
final class FileErrors {
    private FileErrors() {}

    static PortException createReadError(Path file, IOException cause) {
        return new PortException("Can't read " + file + ": " + describeCause(cause) + ". Check its permissions", cause);
    }

    static PortException createWriteError(Path file, IOException cause) {
        return new PortException(
                "Can't write " + file + ": " + describeCause(cause)
                        + ". It is unchanged; check the free space and the permissions",
                cause);
    }

    private static String describeCause(IOException cause) {
        return switch (cause) {
            case AccessDeniedException _ -> "permission denied";
            case FileSystemException failure when failure.getReason() != null -> failure.getReason();
            default -> String.valueOf(cause.getMessage());
        };
    }
}
