package dev.odd.examples;

import static dev.odd.testkit.FeatureAssert.assertThatFeature;
import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.git.GitOdd;
import dev.odd.spi.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Keeps the README and the manual true to the code. */
class ManualTest {
    private static final Path ROOT = Path.of("../..");

    static List<Path> listPages() throws IOException {
        return Stream.concat(
                        Stream.of(ROOT.resolve("README.md"), ROOT.resolve("CONTRIBUTING.md")),
                        listFiles(ROOT.resolve("docs"), ".md").stream())
                .toList();
    }

    @ParameterizedTest
    @MethodSource("listPages")
    void everyJavaBlockIsExcerptOfExamples(Path page) throws IOException {
        StringBuilder sources = new StringBuilder();
        for (Path source : listFiles(ROOT.resolve("examples"), ".java")) {
            sources.append(removeWhitespace(Files.readString(source)));
        }
        assertThat(findMatches(page, "(?s)```java\n(.*?)```"))
                .allMatch(block -> sources.indexOf(removeWhitespace(block)) >= 0);
    }

    @ParameterizedTest
    @MethodSource("listPages")
    void everyDocumentAndSettingsFileIsValid(Path page, @TempDir Path project) throws IOException {
        findMatches(page, "(?s)```markdown\n(.*?)```")
                .forEach(document -> assertThatFeature(document).hasNoFindings());
        for (String toml : findMatches(page, "(?s)```toml\n(.*?)```")) {
            Files.writeString(project.resolve("odd.toml"), toml);
            assertThat(GitOdd.settings(project, "odd.toml").read()).isNotEqualTo(Settings.DEFAULT);
        }
    }

    @ParameterizedTest
    @MethodSource("listPages")
    void everyLinkTargetExists(Path page) throws IOException {
        assertThat(findMatches(page, "]\\((?!https:)([^)#]+)"))
                .allSatisfy(link -> assertThat(page.resolveSibling(link)).exists());
    }

    private static List<String> findMatches(Path page, String regex) throws IOException {
        return Pattern.compile(regex)
                .matcher(Files.readString(page))
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    private static List<Path> listFiles(Path directory, String extension) throws IOException {
        try (Stream<Path> files = Files.walk(directory)) {
            return files.filter(file -> file.toString().endsWith(extension))
                    .sorted()
                    .toList();
        }
    }

    private static String removeWhitespace(String code) {
        return code.replaceAll("\\s", "");
    }
}
