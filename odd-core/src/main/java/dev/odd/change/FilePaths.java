package dev.odd.change;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Operations on the text of a path that has forward slashes. */
public final class FilePaths {
    private FilePaths() {}

    /**
     * Returns {@code path} without empty, {@code .} and {@code ..} segments. A relative path keeps the {@code ..}
     * segments that lead out of its start, and is empty if it denotes its start.
     */
    public static String removeDotSegments(String path) {
        boolean isAbsolute = path.startsWith("/");
        List<String> segments = new ArrayList<>();
        for (String segment : path.split("/", -1)) {
            switch (segment) {
                case "", "." -> {}
                case ".." -> {
                    if (!segments.isEmpty() && !segments.getLast().equals("..")) {
                        segments.removeLast();
                    } else if (!isAbsolute) {
                        segments.add(segment);
                    }
                }
                default -> segments.add(segment);
            }
        }
        return (isAbsolute ? "/" : "") + String.join("/", segments);
    }

    /** Whether {@code path} is a {@code .git} directory or lies in one. */
    public static boolean isInGitDirectory(String path) {
        return ("/" + path + "/").contains("/.git/");
    }

    /** Returns the last segment of {@code path}. */
    public static String getFileName(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** Returns the directory of {@code path}, without a trailing slash. The repository root is the empty path. */
    public static String getDirectory(String path) {
        return path.substring(0, Math.max(0, path.lastIndexOf('/')));
    }

    /** Returns the extension of {@code path} in lower case and without its dot; empty if it has none. */
    public static String getExtension(String path) {
        int dotIndex = path.lastIndexOf('.');
        return dotIndex <= path.lastIndexOf('/')
                ? ""
                : path.substring(dotIndex + 1).toLowerCase(Locale.ROOT);
    }

    /** Returns the file name of {@code path} up to its first dot, or the whole name of a hidden file. */
    public static String getStem(String path) {
        String name = getFileName(path);
        int dotIndex = name.indexOf('.');
        return dotIndex > 0 ? name.substring(0, dotIndex) : name;
    }
}
