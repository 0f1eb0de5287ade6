package dev.odd.git.internal.storage;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;

/** Creates files and directories that only their owner can access. */
public final class PrivateFiles {
    private PrivateFiles() {}

    /** Replaces {@code file} atomically, creating its directory. Needs no lock: of two writers, the last wins. */
    public static void replace(Path file, byte[] bytes) throws IOException {
        createDirectories(Objects.requireNonNull(file.getParent()));
        Path temporary = file.resolveSibling(file.getFileName() + "."
                + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
        try {
            write(temporary, StandardOpenOption.CREATE_NEW, bytes);
            AtomicFiles.move(temporary, file);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    static void createDirectories(Path directory) throws IOException {
        if (!directory.toFile().exists()) {
            Files.createDirectories(directory, toAttributes(directory, "rwx------"));
        }
    }

    /** Opens or creates {@code file} for writing, without following a symbolic link. */
    static FileChannel open(Path file, StandardOpenOption mode) throws IOException {
        Set<OpenOption> options = new HashSet<>(
                List.of(StandardOpenOption.CREATE, StandardOpenOption.WRITE, mode, LinkOption.NOFOLLOW_LINKS));
        return FileChannel.open(file, options, toAttributes(file, "rw-------"));
    }

    static void write(Path file, StandardOpenOption mode, byte[] bytes) throws IOException {
        try (FileChannel channel = open(file, mode)) {
            for (ByteBuffer buffer = ByteBuffer.wrap(bytes); buffer.hasRemaining(); ) {
                channel.write(buffer);
            }
        }
    }

    static boolean hasPosixPermissions(Path path) {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix");
    }

    private static FileAttribute<?>[] toAttributes(Path path, String permissions) {
        return hasPosixPermissions(path)
                ? new FileAttribute<?>[] {
                    PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(permissions))
                }
                : new FileAttribute<?>[0];
    }
}
