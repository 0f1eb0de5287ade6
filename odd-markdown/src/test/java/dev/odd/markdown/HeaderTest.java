package dev.odd.markdown;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.document.DocumentText;
import dev.odd.document.FeatureDocument;
import dev.odd.document.Header;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class HeaderTest {
    static Stream<Arguments> parsesHeader() {
        return Stream.of(
                Arguments.of("# Export — Branch: feat/x", new Header("Export", "", "feat/x", "", "")),
                Arguments.of("# Goal: sell", new Header("", "sell", "", "", "")),
                Arguments.of("Objective: sell\nmore goods\nOwner: Ana", new Header("", "sell more goods", "", "", "")),
                Arguments.of("Goal: sell\n- a list", new Header("", "sell", "", "", "")),
                Arguments.of("Tests:\ngo test ./... (slow)", new Header("", "", "", "", "go test ./...")),
                Arguments.of(
                        "**Branch**: x from main · **Delivery**: single-pr; later",
                        new Header("", "", "x", "single-pr", "")),
                Arguments.of("Branch: created from `main`", new Header("", "", "created", "", "")),
                Arguments.of(
                        "| Branch | Delivery |\n|-|-|\n| x | single-pr |", new Header("", "", "x", "single-pr", "")),
                Arguments.of(
                        "| Key | Value |\n|-|-|\n| Branch | x |\n| Runner | `make` |",
                        new Header("", "", "x", "", "make")),
                Arguments.of("---\nbranch: x\n---\n# Export", new Header("Export", "", "x", "", "")),
                Arguments.of(
                        "## Goal\n\n- Note: sell\n  more\n## Tests\n`make`",
                        new Header("", "Note: sell more", "", "", "make")),
                Arguments.of("## Tasks\nBranch: x\n## Tests\n9/9", new Header("", "", "", "", "")));
    }

    @ParameterizedTest
    @MethodSource
    void parsesHeader(String text, Header expected) {
        assertThat(FeatureMarkdown.parse(text).document().header()).isEqualTo(expected);
    }

    static Stream<Arguments> setsRunner() {
        return Stream.of(
                Arguments.of("Tests: mvn test (slow). Branch: x\n", "Tests: `make` (slow). Branch: x\n"),
                Arguments.of("- Rama: x\n\n## Tareas\n", "- Rama: x\n- Pruebas: `make`\n\n## Tareas\n"),
                Arguments.of("# Export\n## Tasks\n", "# Export\n\nTest runner: `make`\n\n## Tasks\n"),
                Arguments.of("## Tasks\n", "Test runner: `make`\n\n## Tasks\n"));
    }

    @ParameterizedTest
    @MethodSource
    void setsRunner(String before, String after) {
        DocumentText file = FeatureMarkdown.parse(before);

        assertThat(rewriteHeader(file, file.document().header().withRunner("make")))
                .isEqualTo(after);
    }

    @ParameterizedTest
    @ValueSource(strings = {"# Old\n\n## Tasks\n", "## Tasks\n"})
    void setsTitle(String before) {
        assertThat(rewriteHeader(FeatureMarkdown.parse(before), new Header("New", "", "", "", "")))
                .isEqualTo("# New\n\n## Tasks\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a. Branch: b", "ends.", "`a` b", "C#", "a · b", "(a), b *c*"})
    void everyFieldRoundTrips(String value) {
        FeatureDocument document = FeatureDocument.of(new Header(value, value, value, value, value));

        assertThat(FeatureMarkdown.parse(FeatureMarkdown.write(document)).document())
                .isEqualTo(document);
    }

    static Stream<Arguments> labelStartsLineOrFollowsSeparator() {
        return Stream.of(
                Arguments.of("📌 Branch: x", "x"),
                Arguments.of("Owner: Ana **Branch:** x", "x"),
                Arguments.of("Owner: Ana; Branch: x", "x"),
                Arguments.of("Owner: Ana·Branch: x", "x"),
                Arguments.of("Owner: Ana|Branch: x", "x"),
                Arguments.of("Owner: Ana;Branch: x", ""),
                Arguments.of("Pre-branch: x", ""),
                Arguments.of("See the branch: x", ""),
                Arguments.of("| Branch: | x |", "x"),
                Arguments.of("| Branch | Value |\n|-|-|\n| x | y |", ""),
                Arguments.of("| Branch | Delivery |\n|-|-|", ""),
                Arguments.of("## Branch", ""));
    }

    @ParameterizedTest
    @MethodSource
    void labelStartsLineOrFollowsSeparator(String text, String branch) {
        assertThat(FeatureMarkdown.parse(text).document().header()).isEqualTo(new Header("", "", branch, "", ""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Branch `main`                   | main
            branch `main`                   | ''
            Branch`main`                    | ''
            Branch main                     | ''
            Goal `sell`                     | ''
            Work happens on branch `feat/x` | feat/x
            Work happens on branch `main`   | ''
            """)
    void labelWithoutColonRequiresCodeSpan(String text, String branch) {
        assertThat(FeatureMarkdown.parse(text).document().header()).isEqualTo(new Header("", "", branch, "", ""));
    }

    static Stream<Arguments> findsEndOfValue() {
        return Stream.of(
                Arguments.of("Goal: sell. Branch: x", new Header("", "sell.", "x", "", "")),
                Arguments.of("Goal: sell; Branch: x", new Header("", "sell", "x", "", "")),
                Arguments.of("# A. Branch: x", new Header("A", "", "x", "", "")),
                Arguments.of("# **Goal**: sell", new Header("", "sell", "", "", "")),
                Arguments.of("Tests: make. It is slow", new Header("", "", "", "", "make")),
                Arguments.of("Tests: pytest . -q", new Header("", "", "", "", "pytest . -q")),
                Arguments.of("Tests: make| slow", new Header("", "", "", "", "make")),
                Arguments.of("Tests: make |tail", new Header("", "", "", "", "make |tail")),
                Arguments.of("## Tests\n`echo a: b`", new Header("", "", "", "", "echo a: b")));
    }

    @ParameterizedTest
    @MethodSource
    void findsEndOfValue(String text, Header expected) {
        assertThat(FeatureMarkdown.parse(text).document().header()).isEqualTo(expected);
    }

    static Stream<Arguments> onlyFrontMatterHidesHeading() {
        return Stream.of(
                Arguments.of("---\nowner: Ana\n# a YAML comment\n---\n# Export", "Export"),
                Arguments.of("---\nowner: Ana\n---\nExport\n===", "Export"),
                Arguments.of("---\n\n# Export\n\n---", "Export"),
                Arguments.of("Draft\nowner: Ana\n# Export\n---", "Export"),
                Arguments.of("---\nowner: Ana\n# Export\n## Tasks\n\n---", "Export"),
                Arguments.of("---\nowner: Ana\n# Export", "Export"),
                Arguments.of("---", ""));
    }

    @ParameterizedTest
    @MethodSource
    void onlyFrontMatterHidesHeading(String text, String title) {
        assertThat(FeatureMarkdown.parse(text).document().header().title()).isEqualTo(title);
    }

    @Test
    void frontMatterEndsWrappedObjective() {
        assertThat(FeatureMarkdown.parse("---\ngoal: sell\n---\nprose")
                        .document()
                        .header()
                        .objective())
                .isEqualTo("sell");
    }

    @Test
    void writesNoHeaderLineForEmptyHeader() {
        assertThat(FeatureMarkdown.write(FeatureDocument.of(new Header("", "", "", "", ""))))
                .isEqualTo("## Specs\n\n## Tasks\n\n## Log\n");
    }

    private static String rewriteHeader(DocumentText file, Header header) {
        return file.rewrite(file.document().with(header)).orThrow().text();
    }
}
