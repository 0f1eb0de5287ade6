package dev.odd.markdown;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.document.DocumentText;
import dev.odd.document.FeatureDocument;
import dev.odd.document.LogEntry;
import dev.odd.document.Refusal;
import dev.odd.document.RefusalCode;
import dev.odd.document.Result;
import dev.odd.document.Spec;
import dev.odd.document.Task;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class LoomcodingTest {

    private static final LocalDate TODAY = LocalDate.of(2027, 1, 4);
    private static final DocumentText FILE = parse(Forms.read("loomcoding.md"));

    @Test
    void startChangesNothing() {
        assertThat(FILE.document().start("T2").then(FILE::rewrite).orThrow().text())
                .isEqualTo(FILE.text());
    }

    @Test
    void writesStatusesAndEntriesInLoomcodingNotation() {
        DocumentText file = parse(FILE.text());
        FeatureDocument edited = file.document()
                .reopen("T1")
                .then(next -> next.finish("T3", "GREEN: 9/9 (`mvn test`)"))
                .then(next -> next.block("T4", "a — evidencia: b"))
                .orThrow()
                .append(TODAY, LogEntry.Kind.FINDING, "noted");

        assertThat(file.rewrite(edited).orThrow().text()).contains("""
                - [ ] T1 Write the CSV row encoder
                - [ ] T2 Add the download endpoint
                - [x] T3 Pick the date format — evidencia: GREEN: 9/9 (`mvn test`)
                - [!] T4 Quote cells that hold commas — bloqueada: a — evidencia\\: b
                """, "big exports.\n- noted\n\n## Siguiente paso");
    }

    @Test
    void firstEntryCreatesLog() {
        assertThat(appendEntry("## Tareas\n- [ ] T1 a\n", "noted").orThrow().text())
                .isEqualTo("## Tareas\n- [ ] T1 a\n\n## Registro\n\n- noted\n");
    }

    @Test
    void escapesEntryThatWouldParseAsLabel() {
        assertThat(appendEntry("## Registro\n- a\n", "user: b").orThrow().text())
                .isEqualTo("## Registro\n- a\n- user\\: b\n");
    }

    static Stream<Arguments> refusalNamesWhatFormatCannotHold() {
        FeatureDocument document = FILE.document();
        return Stream.of(
                Arguments.of(document.with(document.header().withRunner("make")), "a changed header"),
                Arguments.of(document.with(new Spec("S1", "x", "")), "new or changed specs and tasks"),
                Arguments.of(document.with(Task.open("T5", "x", List.of())), "new or changed specs and tasks"),
                Arguments.of(document.with(Task.open("T2", "x", List.of())), "new or changed specs and tasks"),
                Arguments.of(document.drop("T2", "x").orThrow(), "a dropped task"),
                Arguments.of(document.block("T2", "ñ".repeat(151)).orThrow(), "a reason over 300 bytes"),
                Arguments.of(document.finish("T2", "x".repeat(501)).orThrow(), "evidence over 500 bytes"),
                Arguments.of(
                        document.append(TODAY, LogEntry.Kind.AGENT, "x".repeat(299) + "ñ"),
                        "a log entry over 300 bytes"),
                Arguments.of(document.append(TODAY, LogEntry.Kind.AGENT, "a\nb"), "a log entry of several lines"),
                Arguments.of(document.append(TODAY, LogEntry.Kind.QUESTION, "a?"), "questions"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource
    void refusalNamesWhatFormatCannotHold(FeatureDocument edited, String content) {
        assertRefused(FILE.rewrite(edited), content);
    }

    @Test
    void acceptsValuesAtTheirLimits() {
        FeatureDocument edited = FILE.document()
                .block("T2", "x".repeat(300))
                .then(next -> next.finish("T4", "x".repeat(500)))
                .orThrow()
                .append(TODAY, LogEntry.Kind.AGENT, "x".repeat(300));

        assertThat(FILE.rewrite(edited)).isInstanceOf(Result.Accepted.class);
    }

    @Test
    void logHoldsAtMost100Entries() {
        String full =
                appendEntry("## Registro\n" + "- a\n".repeat(99), "b").orThrow().text();

        assertRefused(appendEntry(full, "c"), "over 100 log entries");
    }

    @Test
    void fileHoldsAtMost32Kibibytes() {
        String log = "\n## Registro\n- a\n";
        String padding = "x".repeat(32_768 - log.length() - "- b\n".length());

        assertThat(appendEntry(padding + log, "b").orThrow().text()).hasSize(32_768);
        assertRefused(appendEntry(padding + log, "bb"), "a file over 32 KiB");
    }

    private static DocumentText parse(String text) {
        return FeatureMarkdown.format().parse(text, ".loomcoding/odd/export.md");
    }

    private static Result<DocumentText> appendEntry(String text, String entry) {
        DocumentText file = parse(text);
        return file.rewrite(file.document().append(TODAY, LogEntry.Kind.AGENT, entry));
    }

    private static void assertRefused(Result<DocumentText> result, String content) {
        assertThat(result).isInstanceOfSatisfying(Refusal.class, refusal -> {
            assertThat(refusal.cause()).isEqualTo(RefusalCode.LOOMCODING_LIMIT);
            assertThat(refusal.message()).startsWith("Loomcoding's format cannot hold " + content);
        });
    }
}
