package dev.odd.git.internal.workspace.backend;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/**
 * The result of {@code lstat}. Without Unix attributes, {@code changedNanos} is the modification time and
 * {@code inode} is 0.
 */
public record FileStat(int mode, long size, long modifiedNanos, long changedNanos, long inode) {
    private static final boolean HAS_UNIX_ATTRIBUTES =
            FileSystems.getDefault().supportedFileAttributeViews().contains("unix");
    private static final int TYPE_MASK = 0170000;
    private static final int REGULAR_FILE = 0100000;
    private static final int DIRECTORY = 0040000;
    private static final int SYMBOLIC_LINK = 0120000;
    private static final int OWNER_EXECUTE = 0100;

    /** Returns the stat of {@code path} under {@code root}, unless it is missing or inaccessible. Opens no file. */
    public static Optional<FileStat> read(Path root, String path) {
        try {
            Path file = root.resolve(path);
            return Optional.of(HAS_UNIX_ATTRIBUTES ? readUnixAttributes(file) : readBasicAttributes(file));
        } catch (IOException | InvalidPathException _) {
            return Optional.empty();
        }
    }

    public boolean isRegularFile() {
        return (mode & TYPE_MASK) == REGULAR_FILE;
    }

    public boolean isDirectory() {
        return (mode & TYPE_MASK) == DIRECTORY;
    }

    public boolean isSymbolicLink() {
        return (mode & TYPE_MASK) == SYMBOLIC_LINK;
    }

    boolean isExecutable() {
        return isRegularFile() && (mode & OWNER_EXECUTE) != 0;
    }

    private static FileStat readUnixAttributes(Path file) throws IOException {
        Map<String, Object> attributes =
                Files.readAttributes(file, "unix:mode,size,lastModifiedTime,ctime,ino", LinkOption.NOFOLLOW_LINKS);
        return new FileStat(
                (int) getNumber(attributes, "mode"),
                getNumber(attributes, "size"),
                getNumber(attributes, "lastModifiedTime"),
                getNumber(attributes, "ctime"),
                getNumber(attributes, "ino"));
    }

    private static long getNumber(Map<String, Object> attributes, String name) {
        Object value = Objects.requireNonNull(attributes.get(name));
        return value instanceof FileTime time ? time.to(TimeUnit.NANOSECONDS) : ((Number) value).longValue();
    }

    private static FileStat readBasicAttributes(Path file) throws IOException {
        BasicFileAttributes attributes =
                Files.readAttributes(file, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        int type = (attributes.isRegularFile() ? REGULAR_FILE : 0) | (attributes.isDirectory() ? DIRECTORY : 0);
        long modifiedNanos = attributes.lastModifiedTime().to(TimeUnit.NANOSECONDS);
        return new FileStat(
                attributes.isSymbolicLink() ? SYMBOLIC_LINK : type, attributes.size(), modifiedNanos, modifiedNanos, 0);
    }
}
