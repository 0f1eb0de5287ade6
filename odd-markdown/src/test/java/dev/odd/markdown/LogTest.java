package dev.odd.markdown;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.document.DocumentText;
import dev.odd.document.FeatureDocument;
import dev.odd.document.FindingCode;
import dev.odd.document.LogEntry;
import java.time.LocalDate;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class LogTest {
    private static final LocalDate DATE = LocalDate.of(2027, 1, 4);

    @ParameterizedTest
    @CsvSource(delimiter = '|', nullValues = "none", textBlock = """
            - L2 (2027-01-04, user, reply to L1): yes   | 2027-01-04 | USER         | L1 | yes
            - L2 2027-01-04 09:30 finding: slow         | 2027-01-04 | FINDING      | '' | slow
            - L2 2027-01-04T09:30: slow                 | 2027-01-04 | AGENT        | '' | slow
            - L2 2027-01-04 09:30:15 finding: slow      | 2027-01-04 | FINDING      | '' | slow
            - L2 2027-01-04 09:30: user: slow           | 2027-01-04 | AGENT        | '' | user: slow
            - L2 2027-01-04 12:3 ratio                  | 2027-01-04 | AGENT        | '' | 12:3 ratio
            - **2027-01-04** — slow                     | 2027-01-04 | AGENT        | '' | slow
            - L2 2027-13-40 slow                        | none       | AGENT        | '' | 2027-13-40 slow
            - L2 (user decision): CSV                   | none       | DECISION     | '' | CSV
            - L2 (agent): OPEN DECISION: which format?  | none       | QUESTION     | '' | which format?
            - L2 OPEN DECISION: which format?           | none       | QUESTION     | '' | which format?
            - L2 (agent): open decision: none left      | none       | AGENT        | '' | open decision: none left
            - L2 (independent verifier): S1 PASS        | none       | VERIFICATION | '' | S1 PASS
            - L2 (slow) user pages                      | none       | AGENT        | '' | (slow) user pages
            """)
    void parsesLabel(String line, LocalDate date, LogEntry.Kind kind, String replyTo, String text) {
        LogEntry entry =
                FeatureMarkdown.parse("## Log\n" + line).document().log().getFirst();

        assertThat(entry).isEqualTo(new LogEntry(entry.id(), Optional.ofNullable(date), kind, replyTo, text));
    }

    static Stream<Arguments> appendsEntryInStyleOfLog() {
        return Stream.of(
                Arguments.of(
                        "| ID | Date | Who | Entry |\n|-|-|-|-|\n| L1 | | user | a |",
                        "\n| L2 | 2027-01-04 | finding | b \\| c |"),
                Arguments.of("| ID | Entry |\n|-|-|\n| L1 | a |", "\n| L2 (2027-01-04, finding) | b \\| c |"),
                Arguments.of("| ID |\n|-|\n| L1: a |", "\n| L2 (2027-01-04, finding): b \\| c |"),
                Arguments.of("L1: a", "\n\nL2 (2027-01-04, finding): b \\| c"),
                Arguments.of("9. **L1** a", "\n10. **L2** (2027-01-04, finding): b \\| c"));
    }

    @ParameterizedTest
    @MethodSource
    void appendsEntryInStyleOfLog(String log, String addition) {
        DocumentText file = FeatureMarkdown.parse("## Log\n" + log);

        assertThat(file.rewrite(file.document().append(DATE, LogEntry.Kind.FINDING, "b | c"))
                        .orThrow()
                        .text())
                .isEqualTo(file.text() + addition);
    }

    static Stream<Arguments> writesUsersWordsSoThatTheyRenderAsTyped() {
        return Stream.of(
                Arguments.of("a\n\nb", "  > a\n  >\n  > b"),
                Arguments.of("a\nb", "  ```text\n  a\n  b\n  ```"),
                Arguments.of("1. a", "  ```text\n  1. a\n  ```"),
                Arguments.of("a `b`", "  ```text\n  a `b`\n  ```"),
                Arguments.of("```", "  ````text\n  ```\n  ````"));
    }

    @ParameterizedTest
    @MethodSource
    void writesUsersWordsSoThatTheyRenderAsTyped(String words, String expected) {
        FeatureDocument document = FeatureMarkdown.parse("").document().append(DATE, LogEntry.Kind.USER, words);

        assertThat(FeatureMarkdown.write(document)).endsWith("user):\n" + expected + "\n");
    }

    @Test
    void refusesChangeOfExistingEntry() {
        DocumentText file = FeatureMarkdown.parse("## Log\n- L1: a");

        assertThat(file.rewrite(FeatureMarkdown.parse("## Log\n- L1: b").document()))
                .asString()
                .contains("UNSUPPORTED_EDIT");
    }

    @Test
    void textOfTwoFencesKeepsItsDelimiters() {
        assertThat(FeatureMarkdown.parse("## Log\n- L1:\n  ~~~\n  a\n  ~~~\n  ~~~\n  b\n  ~~~")
                        .document()
                        .log())
                .extracting(LogEntry::text)
                .containsExactly("~~~\na\n~~~\n~~~\nb\n~~~");
    }

    @ParameterizedTest
    @CsvSource({"user, false", "agent, true"})
    void tableCellOfUserCountsAsQuotedRequest(String speaker, boolean isReported) {
        DocumentText file =
                FeatureMarkdown.parse("## Log\n| ID | Who | Entry |\n|-|-|-|\n| L1 | " + speaker + " | a |");

        assertThat(file.findings().stream().anyMatch(finding -> finding.is(FindingCode.REQUEST_NOT_QUOTED)))
                .isEqualTo(isReported);
    }

    static Stream<Arguments> entryTextAddsNoStructure() {
        return Stream.of(
                Arguments.of("- L1: a", "", "\n- L2 (2027-01-04, agent):"),
                Arguments.of("### L1", "", "\n\n### L2 (2027-01-04, agent)"),
                Arguments.of("- L1: a", "OPEN DECISION: b", "\n- L2 (2027-01-04, agent): OPEN DECISION\\: b"));
    }

    @ParameterizedTest
    @MethodSource
    void entryTextAddsNoStructure(String log, String text, String addition) {
        DocumentText file = FeatureMarkdown.parse("## Log\n" + log);

        assertThat(file.rewrite(file.document().append(DATE, LogEntry.Kind.AGENT, text))
                        .orThrow()
                        .text())
                .isEqualTo(file.text() + addition);
    }
}
