package dev.odd.markdown;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.document.DocumentText;
import dev.odd.document.FindingCode;
import dev.odd.document.LogEntry;
import dev.odd.document.Spec;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ItemExtentTest {
    static Stream<Arguments> specTextEndsWithItsItem() {
        return Stream.of(
                Arguments.of("S1. a\n\n***\n\nb", List.of("a")),
                Arguments.of("S1. a\n\nb\n- c\n\n**Notes**\n\nd", List.of("a\n\nb\n- c")),
                Arguments.of("S1. a\n\n- **b**\n### Notes\nc", List.of("a\n\n- **b**")),
                Arguments.of("- S1. a\n> b\n\n> c", List.of("a\n> b")),
                Arguments.of("- S1. a\n```\nb\n```", List.of("a")),
                Arguments.of("- S1. a\n\n  > b", List.of("a\n\n> b")),
                Arguments.of("- S1. a\n\n| b |\n|-|", List.of("a")),
                Arguments.of("- S1. a\n\n  | b |\n  |-|\n  | S2 |", List.of("a\n\n| b |\n|-|\n| S2 |")),
                Arguments.of("S1. a\n\n| ID | Text |\n|-|-|\n| S2 | b |\n\nc", List.of("a", "b")),
                Arguments.of("- S1. a\n  - S1.1 b\n  S2. c", List.of("a", "b")),
                Arguments.of("### S1 a\n#### b\n### c", List.of("a\n#### b")),
                Arguments.of("### S1 a\nb\nS1.1 c", List.of("a\nb", "c")),
                Arguments.of("- S1. a\n\n\tb", List.of("a\n\nb")),
                Arguments.of("- S1. a\n\n b", List.of("a")),
                Arguments.of("- S1. a\n\n> b\n  > c", List.of("a")),
                Arguments.of("| ID | Text |\n|-|-|\n| S1 | a |\n- S2. b | c", List.of("a", "b | c")),
                Arguments.of("S1 a\nS2 b", List.of("a", "b")),
                Arguments.of("- S1 a.\nS2 b", List.of("a.", "b")),
                Arguments.of("- S1 a\nS2 b", List.of("a\nS2 b")),
                Arguments.of("- S1 a\n**S2** b", List.of("a", "b")),
                Arguments.of("- S1 a\n\n(S2), b", List.of("a")));
    }

    @ParameterizedTest
    @MethodSource
    void specTextEndsWithItsItem(String section, List<String> expected) {
        assertThat(FeatureMarkdown.parse("## Specs\n" + section).document().specs())
                .extracting(Spec::text)
                .isEqualTo(expected);
    }

    static Stream<Arguments> findsEntriesWithoutId() {
        return Stream.of(
                Arguments.of("2027-01-04: a\nb\n2027-01-05: c", List.of("a\nb", "c")),
                Arguments.of("Prose.\n\n- a\n  - b\n- c", List.of("a\n- b", "c")),
                Arguments.of("L1: a\n- b", List.of("a\n- b")),
                Arguments.of("| Date | Entry |\n|-|-|\n| 2027-01-04 | a |", List.of("a")),
                Arguments.of("L1: a\n\n| b |\n|-|\n| c |", List.of("a\n\n| b |\n|-|\n| c |")),
                Arguments.of("- L1: a\n\n> b", List.of("a")));
    }

    @ParameterizedTest
    @MethodSource
    void findsEntriesWithoutId(String section, List<String> expected) {
        assertThat(FeatureMarkdown.parse("## Log\n" + section).document().log())
                .extracting(LogEntry::text)
                .isEqualTo(expected);
    }

    static Stream<Arguments> newSpecCopiesSpacingAndSeparator() {
        return Stream.of(
                Arguments.of("- S1. a\n\n- S2. b", "\n\n- S3. new"),
                Arguments.of("\n- S2) b", "\n- S3) new"),
                Arguments.of("- **S2:** b", "\n- **S3**: new"),
                Arguments.of("- S2 (user) — b", "\n- S3 — new"),
                Arguments.of("S2 b\nc", "\n\nS3 new"));
    }

    @ParameterizedTest
    @MethodSource
    void newSpecCopiesSpacingAndSeparator(String section, String addition) {
        DocumentText file = FeatureMarkdown.parse("## Specs\n" + section);

        assertThat(file.rewrite(file.document().with(new Spec("S3", "new", "")))
                        .orThrow()
                        .text())
                .isEqualTo(file.text() + addition);
    }

    @ParameterizedTest
    @CsvSource({
        "Prose., true",
        "### Heading, false",
        "> quoted, true",
        "<b>bold</b>, true",
        "<details>, false",
        "</details>, false",
        "<summary>More</summary>, false"
    })
    void reportsSectionThatHasTextButNoItem(String content, boolean isReported) {
        DocumentText file = FeatureMarkdown.parse("## Specs\n" + content + "\n## Log\n");

        assertThat(file.findings().stream().anyMatch(finding -> finding.is(FindingCode.MISSING_SECTION)))
                .isEqualTo(isReported);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            - S1 —a            | a
            - S1 -- a          | a
            - S1 --- a         | --- a
            - S1 -v is verbose | -v is verbose
            - **S1.** a        | a
            - **S1 a** b       | a b
            - *S1 a\\\\* b     | a\\ b
            - [S1](notes.md) a | a
            """)
    void specTextOmitsSeparatorAndDecorationOfId(String line, String text) {
        assertThat(FeatureMarkdown.parse("## Specs\n" + line).document().specs())
                .containsExactly(new Spec("S1", text, ""));
    }
}
