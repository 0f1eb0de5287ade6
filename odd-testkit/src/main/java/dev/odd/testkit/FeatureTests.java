package dev.odd.testkit;

import dev.odd.markdown.FeatureFiles;
import dev.odd.validation.Validator;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/** One JUnit dynamic test for each feature document in a directory. Return the stream from a {@code @TestFactory}. */
public final class FeatureTests {
    private FeatureTests() {}

    /**
     * Returns a test for each document, which passes if it has no error. Severities and exclusions are those of the
     * project's {@code odd.toml}. An empty or missing directory gives one test that fails.
     *
     * @throws AssertionError if {@code odd.toml} has an invalid check setting
     * @throws dev.odd.spi.PortException if {@code directory} or a subdirectory can't be listed
     */
    public static Stream<DynamicTest> in(Path directory) {
        return in(
                directory,
                ProjectSettings.loadValidator(directory.toAbsolutePath().normalize()));
    }

    /** Like {@link #in(Path)}, with the rules, severities and exclusions of {@code validator} instead. */
    public static Stream<DynamicTest> in(Path directory, Validator validator) {
        Path root = directory.toAbsolutePath().normalize();
        if (!Files.isDirectory(root)) {
            return createFailingTest(
                    root, "There is no directory " + root + ". Check the path: a test runs in its module's directory.");
        }
        List<String> paths = FeatureFiles.list(root).stream()
                .filter(path -> !validator.excludes(path))
                .toList();
        if (paths.isEmpty()) {
            return createFailingTest(
                    root, "There is no feature document in " + root + ". Check the path and the exclusions.");
        }
        return paths.stream()
                .map(path -> DynamicTest.dynamicTest(
                        path,
                        root.resolve(path).toUri(),
                        () -> FeatureAssert.read(root.resolve(path), validator).isValid()));
    }

    private static Stream<DynamicTest> createFailingTest(Path directory, String message) {
        return Stream.of(DynamicTest.dynamicTest(directory.toString(), () -> {
            throw new AssertionError(message);
        }));
    }
}
