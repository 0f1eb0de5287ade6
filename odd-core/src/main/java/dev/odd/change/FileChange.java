package dev.odd.change;

import java.lang.ref.SoftReference;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One changed file, with its whole text on both sides, so that a rule can tell code from a comment. The text of a
 * {@linkplain #lazy lazy} instance is loaded on first use and released under memory pressure. Thread-safe.
 */
public final class FileChange {
    /** The largest file whose content is judged. */
    public static final int MAX_BYTES = 2 * 1024 * 1024;

    private record Content(String before, String after, boolean readable) {}

    private final String oldPath;
    private final String newPath;
    private final Supplier<Content> loader;
    private volatile SoftReference<Content> cachedContent = new SoftReference<>(null);

    /** Creates a change with the values of its five accessors. */
    public FileChange(String oldPath, String newPath, String before, String after, boolean readable) {
        this(oldPath, newPath, () -> new Content(before, after, readable));
    }

    private FileChange(String oldPath, String newPath, Supplier<Content> loader) {
        this.oldPath = oldPath;
        this.newPath = newPath;
        this.loader = loader;
    }

    /** Returns a new file. */
    public static FileChange added(String path, String text) {
        return new FileChange("", path, "", text, true);
    }

    /** Returns a deleted file. */
    public static FileChange deleted(String path, String text) {
        return new FileChange(path, "", text, "", true);
    }

    /** Returns a file that was changed in place. */
    public static FileChange modified(String path, String before, String after) {
        return new FileChange(path, path, before, after, true);
    }

    /**
     * Returns a change whose text is loaded on demand. Each supplier may be called more than once, and returns nothing
     * if its side is not {@linkplain #readable readable}.
     */
    public static FileChange lazy(
            String oldPath, String newPath, Supplier<Optional<String>> before, Supplier<Optional<String>> after) {
        return new FileChange(
                oldPath,
                newPath,
                () -> before.get()
                        .flatMap(beforeText -> after.get().map(afterText -> new Content(beforeText, afterText, true)))
                        .orElseGet(() -> new Content("", "", false)));
    }

    /** Returns the path before the change; empty if the file was added. */
    public String oldPath() {
        return oldPath;
    }

    /** Returns the path after the change; empty if the file was deleted. */
    public String newPath() {
        return newPath;
    }

    /** Returns the path after the change, or before it for a deleted file. */
    public String path() {
        return newPath.isEmpty() ? oldPath : newPath;
    }

    /** Returns the text before the change. */
    public String before() {
        return getContent().before();
    }

    /** Returns the text after the change. */
    public String after() {
        return getContent().after();
    }

    /** Returns false if the file is binary, a submodule or over {@link #MAX_BYTES}. Both texts are then empty. */
    public boolean readable() {
        return getContent().readable();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof FileChange change
                        && oldPath.equals(change.oldPath)
                        && newPath.equals(change.newPath)
                        && getContent().equals(change.getContent()));
    }

    /** Depends on the paths alone, so it loads no text. */
    @Override
    public int hashCode() {
        return Objects.hash(oldPath, newPath);
    }

    @Override
    public String toString() {
        return "FileChange[oldPath=" + oldPath + ", newPath=" + newPath + ", " + getContent() + "]";
    }

    private Content getContent() {
        Content content = cachedContent.get();
        if (content == null) {
            content = loader.get();
            cachedContent = new SoftReference<>(content);
        }
        return content;
    }
}
