package dev.odd.change;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Classifies repository-relative paths, which have forward slashes. Immutable. */
public final class PathClassifier {
    /** The kinds of file. */
    public enum Kind {
        /** A feature document. */
        FEATURE_DOCUMENT,
        /** Prose or an image that no program executes. */
        PASSIVE_DOC,
        /** A test, or its data. It is source too. */
        TEST,
        /** Anything else, build files included. */
        PRODUCT
    }

    private static final Set<String> PASSIVE_EXTENSIONS = Set.of(
            "md",
            "markdown",
            "rst",
            "adoc",
            "asciidoc",
            "png",
            "jpg",
            "jpeg",
            "gif",
            "svg",
            "webp",
            "ico",
            "bmp",
            "pdf");
    private static final Set<String> PROSE_FILE_NAMES = Set.of(
            "readme",
            "license",
            "licence",
            "copying",
            "notice",
            "authors",
            "changelog",
            "changes",
            "history",
            "news",
            "contributors");
    private static final Set<String> PROSE_DIRECTORIES = Set.of("doc", "docs", "documentation");
    private static final Set<String> TEST_DIRECTORIES = Set.of(
            "test",
            "tests",
            "__tests__",
            "__mocks__",
            "__snapshots__",
            "testdata",
            "testfixtures",
            "fixtures",
            "e2e",
            "tests_e2e",
            "e2e-tests",
            "integration-tests",
            "integration_tests",
            "androidtest",
            "integrationtest",
            "integration-test",
            "cypress");
    private static final Set<String> SOURCE_SET_DIRECTORIES = Set.of("java", "kotlin", "groovy", "resources");
    private static final List<String> TEST_FILE_SUFFIXES =
            List.of("_test.go", "_test.py", "_tests.py", "_spec.rb", "_test.rb", "_test.rs", "conftest.py");
    private static final List<String> TEST_STEM_SUFFIXES = List.of("Test", "Tests", ".test", ".spec", ".stories");

    private final Optional<List<Glob>> passiveDocs;
    private final String featureDirectory;

    private PathClassifier(Optional<List<Glob>> passiveDocs, String featureDirectory) {
        this.passiveDocs = passiveDocs;
        this.featureDirectory = featureDirectory;
    }

    /** Returns the classifier for which prose and images are passive docs. */
    public static PathClassifier standard() {
        return new PathClassifier(Optional.empty(), FeaturePaths.DEFAULT_DIRECTORY);
    }

    /** Returns a classifier for which exactly the files that match {@code paths} are passive docs. */
    public PathClassifier withPassiveDocs(List<Glob> paths) {
        return new PathClassifier(Optional.of(List.copyOf(paths)), featureDirectory);
    }

    /** Returns a classifier that also finds feature documents in the repository-relative {@code directory}. */
    public PathClassifier withFeatureDirectory(String directory) {
        return new PathClassifier(passiveDocs, directory);
    }

    /** Returns the kind of the file at {@code path}. */
    public Kind kindOf(String path) {
        if (isFeatureDocument(path)) {
            return Kind.FEATURE_DOCUMENT;
        }
        String lowerPath = path.toLowerCase(Locale.ROOT);
        boolean isTest = isTest(path, lowerPath);
        // Markdown or an image in a test directory is test data.
        boolean isPassive =
                passiveDocs.isPresent() ? Glob.anyMatches(passiveDocs.get(), path) : !isTest && isProse(lowerPath);
        if (isPassive) {
            return Kind.PASSIVE_DOC;
        }
        return isTest ? Kind.TEST : Kind.PRODUCT;
    }

    /** Whether the file at {@code path} is source: neither a feature document nor a passive doc. */
    public boolean isSource(String path) {
        Kind kind = kindOf(path);
        return kind == Kind.PRODUCT || kind == Kind.TEST;
    }

    /** Whether the {@linkplain SourceLanguage language} of the file at {@code path} is code. */
    public static boolean isCode(String path) {
        return SourceLanguage.of(path).isCode();
    }

    private boolean isFeatureDocument(String path) {
        for (String directory : FeaturePaths.STANDARD_DIRECTORIES) {
            if (FeaturePaths.isDocumentIn(directory, path)) {
                return true;
            }
        }
        return path.startsWith(featureDirectory + "/") && FeaturePaths.isDocumentIn(featureDirectory, path);
    }

    private static boolean isProse(String lowerPath) {
        String extension = FilePaths.getExtension(lowerPath);
        String name = FilePaths.getFileName(lowerPath).replace(".txt", "");
        return switch (extension) {
            case "" -> PROSE_FILE_NAMES.contains(name);
            // requirements.txt and CMakeLists.txt are build files.
            case "txt" ->
                PROSE_FILE_NAMES.contains(name)
                        || name.contains("notes")
                        || (hasDirectory(lowerPath, PROSE_DIRECTORIES) && !name.startsWith("requirements"));
            case "mdx" -> hasDirectory(lowerPath, PROSE_DIRECTORIES);
            default -> PASSIVE_EXTENSIONS.contains(extension);
        };
    }

    private static boolean isTest(String path, String lowerPath) {
        if (endsWithAny(path, TEST_FILE_SUFFIXES)) {
            return true;
        }
        if (lowerPath.contains("src/main/")) {
            return false;
        }
        String name = FilePaths.getFileName(path);
        String stem = name.substring(0, Math.max(0, name.lastIndexOf('.')));
        boolean hasTestName = endsWithAny(stem, TEST_STEM_SUFFIXES)
                || stem.startsWith("test_")
                || stem.equals("tests")
                || stem.equals("test");
        return (hasTestName && isCode(name)) || hasDirectory(lowerPath, TEST_DIRECTORIES) || isInTestSourceSet(path);
    }

    /** Whether {@code path} is in a Gradle source set such as {@code src/commonTest/kotlin}. */
    private static boolean isInTestSourceSet(String path) {
        String[] segments = path.split("/", -1);
        for (int index = 0; index + 3 < segments.length; index++) {
            if (segments[index].equals("src")
                    && segments[index + 1].endsWith("Test")
                    && SOURCE_SET_DIRECTORIES.contains(segments[index + 2])) {
                return true;
            }
        }
        return false;
    }

    private static boolean endsWithAny(String text, List<String> suffixes) {
        for (String suffix : suffixes) {
            if (text.endsWith(suffix)) {
                return true;
            }
        }
        return false;
    }

    private static boolean hasDirectory(String path, Set<String> names) {
        int start = 0;
        for (int end = path.indexOf('/'); end >= 0; end = path.indexOf('/', start)) {
            if (names.contains(path.substring(start, end))) {
                return true;
            }
            start = end + 1;
        }
        return false;
    }
}
