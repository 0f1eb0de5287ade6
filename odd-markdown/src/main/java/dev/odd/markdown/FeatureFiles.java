package dev.odd.markdown;

import dev.odd.change.FeaturePaths;
import dev.odd.document.DocumentText;
import dev.odd.document.internal.DocumentBytes;
import dev.odd.spi.PortException;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/** Finds and reads feature documents in a file system. */
public final class FeatureFiles {
    private FeatureFiles() {}

    /**
     * Returns the {@linkplain FeaturePaths#isDocument documents} below {@code directory} as sorted relative paths with
     * forward slashes. It follows no link to a subdirectory, and returns none for a missing directory.
     *
     * @throws PortException with its path, if {@code directory} or a subdirectory can't be listed
     */
    public static List<String> list(Path directory) {
        List<String> paths = new ArrayList<>();
        collectDocuments(directory, "", paths);
        Collections.sort(paths);
        return List.copyOf(paths);
    }

    /**
     * Parses a file, of which at most the size limit is read.
     *
     * @throws IOException if {@code file} is missing, inaccessible or not a regular file
     */
    public static DocumentText read(Path file) throws IOException {
        if (!file.toFile().isFile()) {
            throw new IOException(
                    file.toFile().exists() ? "It is not a regular file." : "There is no such file or directory.");
        }
        try (InputStream in = new FileInputStream(file.toFile())) {
            return FeatureMarkdown.parse(in.readNBytes(DocumentBytes.READ_LIMIT_BYTES));
        } catch (IOException e) {
            throw new IOException("Cannot read " + e.getMessage() + ".", e);
        }
    }

    private static void collectDocuments(Path directory, String prefix, List<String> paths) {
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(directory)) {
            for (Path entry : entries) {
                String name = entry.getFileName().toString();
                if (name.startsWith(".")) {
                    continue;
                }
                if (isRealDirectory(entry)) {
                    collectDocuments(entry, prefix + name + "/", paths);
                } else if (FeaturePaths.isDocument(prefix + name) && !Files.isDirectory(entry)) {
                    paths.add(prefix + name);
                }
            }
        } catch (NoSuchFileException | NotDirectoryException _) {
            // It holds no documents.
        } catch (IOException e) {
            throw createListError(directory, e);
        } catch (DirectoryIteratorException e) {
            throw createListError(directory, Objects.requireNonNull(e.getCause()));
        }
    }

    /** Unlike {@link Files#isDirectory}, fails if the type of an existing entry can't be read. */
    private static boolean isRealDirectory(Path entry) throws IOException {
        try {
            return Files.readAttributes(entry, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS)
                    .isDirectory();
        } catch (NoSuchFileException _) {
            return false;
        }
    }

    private static PortException createListError(Path directory, IOException cause) {
        String reason = cause instanceof AccessDeniedException ? "permission denied" : cause.getMessage();
        return new PortException(
                "Can't list " + directory + ": " + reason + ". Make the directory readable, or move it elsewhere",
                cause);
    }
}
