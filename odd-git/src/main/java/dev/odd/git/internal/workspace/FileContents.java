package dev.odd.git.internal.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.odd.change.FileChange;
import dev.odd.git.internal.workspace.backend.FileStat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Reads working files as git stores them. Never opens a pipe or a device. */
final class FileContents {
    private static final int BINARY_PROBE_LENGTH = 8_000;

    private FileContents() {}

    /** Returns the content of a file, or the target of a symbolic link. Empty if it is neither, unreadable or too large. */
    static Optional<byte[]> readBytes(Path root, String path) {
        Optional<FileStat> stat = FileStat.read(root, path);
        try {
            if (stat.filter(FileStat::isSymbolicLink).isPresent()) {
                return Optional.of(
                        Files.readSymbolicLink(root.resolve(path)).toString().getBytes(UTF_8));
            }
            boolean isSmallFile = stat.filter(file -> file.isRegularFile() && file.size() <= FileChange.MAX_BYTES)
                    .isPresent();
            return isSmallFile ? Optional.of(Files.readAllBytes(root.resolve(path))) : Optional.empty();
        } catch (IOException _) {
            return Optional.empty();
        }
    }

    static Optional<String> readText(Path root, String path) {
        return readBytes(root, path).flatMap(FileContents::decodeText);
    }

    static Optional<String> decodeText(byte[] bytes) {
        return isText(bytes) ? Optional.of(new String(bytes, UTF_8)) : Optional.empty();
    }

    /** As in git, content with a NUL near its start is binary. */
    static boolean isText(byte[] bytes) {
        for (int offset = 0; offset < Math.min(bytes.length, BINARY_PROBE_LENGTH); offset++) {
            if (bytes[offset] == 0) {
                return false;
            }
        }
        return true;
    }
}
