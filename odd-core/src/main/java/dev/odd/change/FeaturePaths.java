package dev.odd.change;

import java.util.List;
import java.util.Locale;

/** The rule for which files are feature documents. Paths have forward slashes. */
public final class FeaturePaths {
    /** The directory of a project in which ODD creates feature documents. */
    public static final String DEFAULT_DIRECTORY = "odd/tasks";

    /** The directory of a project in which Loomcoding keeps feature documents. */
    public static final String LOOMCODING_DIRECTORY = ".loomcoding/odd";

    /** The directories of a project that hold feature documents, in search order. */
    public static final List<String> STANDARD_DIRECTORIES = List.of(DEFAULT_DIRECTORY, LOOMCODING_DIRECTORY);

    private static final String EXTENSION = ".md";

    private FeaturePaths() {}

    /**
     * Whether a file is a feature document: its extension is {@code .md} in any letter case, it is no README, and
     * no part of {@code relativePath} is hidden.
     *
     * @param relativePath the path below a directory of documents
     */
    public static boolean isDocument(String relativePath) {
        return relativePath.regionMatches(
                        true, relativePath.length() - EXTENSION.length(), EXTENSION, 0, EXTENSION.length())
                && !isReadme(relativePath)
                && !("/" + relativePath).contains("/.");
    }

    /** Whether {@code path} is a feature document below {@code directory}, which may stand at any depth of it. */
    public static boolean isDocumentIn(String directory, String path) {
        String marker = "/" + directory.toLowerCase(Locale.ROOT) + "/";
        String lowerPath = "/" + path.toLowerCase(Locale.ROOT);
        int index = lowerPath.lastIndexOf(marker);
        return index >= 0 && isDocument(lowerPath.substring(index + marker.length()));
    }

    /** Whether the file is named {@code README.md}, in any letter case. */
    public static boolean isReadme(String path) {
        return FilePaths.getFileName(path).equalsIgnoreCase("README.md");
    }

    /** Returns the name of the feature in the {@linkplain #isDocument document} at {@code relativePath}. */
    public static String toFeatureName(String relativePath) {
        return relativePath.substring(0, relativePath.length() - EXTENSION.length());
    }

    /** Returns every path that the document of {@code feature} may have. The first is that of a new document. */
    public static List<String> listCandidatePaths(String feature) {
        return List.of(feature + EXTENSION, feature + ".MD", feature + ".Md", feature + ".mD");
    }
}
