package dev.odd.git.internal.storage;

import dev.odd.text.internal.Texts;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Conversions of paths and file names. */
public final class FileNames {
    private static final int READABLE_SUFFIX_LENGTH = 40;

    private FileNames() {}

    /** Returns the absolute form of {@code path}, with the symbolic links of its existing part resolved. */
    public static Path toRealPath(Path path) {
        Path absolute = path.toAbsolutePath().normalize();
        Path existing = absolute;
        while (!existing.toFile().exists() && existing.getParent() != null) {
            existing = existing.getParent();
        }
        try {
            return existing.toRealPath().resolve(existing.relativize(absolute));
        } catch (IOException e) {
            throw FileErrors.createReadError(path, e);
        }
    }

    public static String toSlashPath(Path path) {
        return path.toString().replace(File.separatorChar, '/');
    }

    /** Returns the entries of {@code directory}, or none if it is missing or unreadable. */
    public static List<File> listFiles(File directory) {
        File[] files = directory.listFiles();
        return files == null ? List.of() : List.of(files);
    }

    /** Returns a portable file name for any {@code text}: its sanitized suffix, then a hash of all of it. */
    static String encode(String text) {
        StringBuilder name = new StringBuilder();
        for (int index = Math.max(0, text.length() - READABLE_SUFFIX_LENGTH); index < text.length(); index++) {
            char c = text.charAt(index);
            name.append(c < 128 && Character.isLetterOrDigit(c) ? Character.toLowerCase(c) : '_');
        }
        return name.append('-')
                .append(Long.toHexString(Texts.computeHash(text)))
                .toString();
    }
}
