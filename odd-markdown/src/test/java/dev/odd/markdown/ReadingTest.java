package dev.odd.markdown;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.odd.document.DocumentText;
import dev.odd.document.FeatureDocument;
import dev.odd.document.Finding;
import dev.odd.document.Header;
import dev.odd.document.Item;
import dev.odd.document.Refusal;
import dev.odd.document.Spec;
import dev.odd.document.Task;
import dev.odd.document.TaskStatus;
import dev.odd.text.Language;
import dev.odd.validation.Validator;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ReadingTest {
    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "/forms.tsv", delimiter = '\t', numLinesToSkip = 1)
    void parsesForm(
            String name,
            String branch,
            String delivery,
            String runner,
            String specs,
            String tasks,
            String log,
            String errors,
            String warnings) {
        DocumentText file = FeatureMarkdown.parse(Forms.read(name));
        FeatureDocument document = file.document();
        assertColumn(branch, document.header().branch());
        assertColumn(delivery, document.header().delivery());
        assertColumn(runner, document.header().runner());
        assertColumn(specs, joinIds(document.specs()));
        assertColumn(log, joinIds(document.log()));
        assertColumn(
                tasks,
                document.tasks().stream()
                        .map(task ->
                                (task.id() + " " + task.status().code() + " " + String.join(" ", task.specs())).strip())
                        .collect(Collectors.joining("; ")));
        assertColumn(errors, String.join(" ", findCodes(file, true)));
        if (!warnings.equals("?")) {
            assertThat(findCodes(file, false))
                    .containsAll(warnings.equals("-") ? List.of() : List.of(warnings.split(" ", -1)))
                    .matches(found -> found.isEmpty() == warnings.equals("-"));
        }
    }

    @ParameterizedTest
    @MethodSource("dev.odd.markdown.Forms#listNames")
    void ignoresLineEndingsAndByteOrderMark(String name) {
        DocumentText clean = FeatureMarkdown.parse(Forms.read(name));
        for (String saved : Forms.createSavedVariants(clean.text())) {
            DocumentText file = FeatureMarkdown.parse(saved.getBytes(UTF_8));
            assertThat(file.document()).isEqualTo(clean.document());
            assertThat(findCodes(file, false)).isEqualTo(findCodes(clean, false));
            assertThat(file.text()).isEqualTo(saved);
        }
    }

    @ParameterizedTest
    @MethodSource("dev.odd.markdown.Forms#listNames")
    void parsesTruncatedDocument(String name) {
        String text = Forms.read(name);
        for (int end = 0; end <= text.length(); end += 23) {
            DocumentText file = FeatureMarkdown.parse(text.substring(0, end));
            long lines = Math.max(1, file.text().lines().count());
            assertThat(Validator.standard().validate(file)).allMatch(finding -> finding.line() <= lines);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', commentCharacter = '\0', textBlock = """
            - T1 (S1): Complete the migration # open # Complete the migration
            - T1 (S1): show what is done, and when # open # show what is done, and when
            - [ ] T1 Open, edit and save files # open # Open, edit and save files
            - [ ] T1 RED: write the failing test # open # RED: write the failing test
            - [ ] T1 handle .gitignore and -v; parse foo(bar) # open # handle .gitignore and -v; parse foo(bar)
            - [x] **T1 — the parser** (S1) · 4be19c2 # done # the parser
            - T1 barcode font ✅ # done # barcode font
            - ✅ T1 barcode font # done # barcode font
            - T1 upload, status: done # done # upload
            - T1 upload — done? # open # upload — done?
            - T1 upload <!-- done --> # open # upload
            - [?] T1 upload # open # upload
            - [ ] T1 guard (RED test, then clean up) # open # guard (RED test, then clean up)
            - [x] T1 guard. Route: delegated (writer; 4+ files). Commit: 4be19c2 (wording); merged later # done # guard
            - t1: upload. DONE. # done # upload
            - [T1](notes.md) upload (done) # done # upload
            """)
    void recognizesOnlyStandaloneStatus(String line, String status, String text) {
        Task task = parseTask(line);
        assertThat(List.of(task.id(), task.status().code(), task.text())).containsExactly("T1", status, text);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', commentCharacter = '\0', textBlock = """
            (S2, S4-S5) x # S2 S4 S5
            [S1–S3] x # S1 S2 S3
            — S1..S3 — x # S1 S2 S3
            (S1-3) x # S1 S2 S3
            (S4/S5) x # S4 S5
            (S3 a S5) x # S3 S4 S5
            (S1 and S2) x # S1 S2
            (all) x # S1 S2 S3 S4 S5
            x. Covers: S2 # S2
            S5 Add the form # S5
            S1-S2 add the form # S1 S2
            (S2 G2-G9) x # S2
            x, S1–S3, route: inline # S1 S2 S3
            x (S2 G1) # S2
            x (S2 later) # ''
            x — S2 G1 # ''
            (S1 revised, S2) x # S1 S2
            (S1 revised, Server) x # S1
            S2, G1 x # S2
            S3 bucket upload # ''
            (S1) x, unlike (S2) # S1
            Upload to the S3 bucket # ''
            S3, GCS and Azure adapters # ''
            (S4-S999999999) x # S4 S5 S999999999
            """)
    void linksFirstStandaloneSpecList(String rest, String specs) {
        assertThat(String.join(" ", parseTask("- [ ] T1 " + rest).specs())).isEqualTo(specs);
    }

    @Test
    void detailsSupplyFields() {
        Task task = parseTask(
                "- T1 parser\n  - ✅ lexer\n  - Done: it builds\n  - UTF-8 only\n  - **Commit:** `4be19c2`\n  - Depends on T2");
        assertThat(task)
                .isEqualTo(new Task(
                        "T1", TaskStatus.DONE, "parser", List.of(), List.of("T2"), "", "", List.of("4be19c2"), "", ""));
    }

    @Test
    void resultTableAddsEvidenceButNoTask() {
        DocumentText file = FeatureMarkdown.parse(
                "## Tasks\n- [x] T1 parser\n\n### Evidence\n\n| Task | Result |\n|---|---|\n| T1 | 9/9 |\n");

        assertThat(file.document().tasks()).hasSize(1);
        assertThat(file.findDoneTasksWithoutEvidence()).isEmpty();
    }

    @Test
    void distinguishesIdsFromWords() {
        assertThat(Stream.of("- [ ] **T-03A — x**", "- [ ] E2E tests", "- [ ] UTF-8 only")
                        .map(line -> parseTask(line).id()))
                .containsExactly("T-03A", "#1", "#1");
    }

    @Test
    void parsesHeaderFieldWithoutColonOrInSection() {
        String text = "Branch `feat/x` from `main`.\n\n## Delivery\n\n- Route: direct\n- Strategy: `ask-on-risk`\n";
        assertThat(FeatureMarkdown.parse(text).document().header())
                .isEqualTo(new Header("", "", "feat/x", "ask-on-risk", ""));
    }

    @Test
    void ignoresNoBreakAndTrailingSpaces() {
        String text = Forms.read("bold-ids.md");
        FeatureDocument clean = FeatureMarkdown.parse(text).document();
        assertThat(FeatureMarkdown.parse(text.replace("\n", "  \n")).document()).isEqualTo(clean);
        assertThat(FeatureMarkdown.parse(text.replace("# ", "#\u00A0")
                                .replace("\n- ", "\n-\u00A0")
                                .replace("] ", "]\u00A0"))
                        .document())
                .isEqualTo(clean);
    }

    @Test
    void detailsTagsHideNothing() {
        assertThat(FeatureMarkdown.parse("## Tasks\n<details>\n- [ ] T1 a\n```\n- [ ] T2 b\n```\n</details>\n")
                        .document()
                        .tasks())
                .extracting(Task::id)
                .containsExactly("T1");
    }

    @Test
    void workerViewEndsAtLogHeading() {
        String text = Forms.read("quoted-structure.md");
        assertThat(FeatureMarkdown.parse(text).workerView()).isEqualTo(text.substring(0, text.lastIndexOf("## Log")));
    }

    @Test
    void refusesEncodingsOtherThanUtf8() {
        for (byte[] bytes : List.of(
                "# Año".getBytes(StandardCharsets.ISO_8859_1),
                "# Title".getBytes(StandardCharsets.UTF_16),
                "# Title".getBytes(StandardCharsets.UTF_16BE),
                "# Title".getBytes(StandardCharsets.UTF_16LE))) {
            DocumentText file = FeatureMarkdown.parse(bytes);
            assertThat(Validator.standard().validate(file))
                    .singleElement()
                    .extracting(Finding::message)
                    .asString()
                    .contains("not UTF-8");
            assertThat(file.rewrite(file.document().with(Task.open("T1", "x", List.of()))))
                    .isInstanceOf(Refusal.class);
        }
    }

    @Test
    void refusesTextOverSizeLimit() {
        assertThat(FeatureMarkdown.parse("ñ".repeat(DocumentText.MAX_BYTES / 2 + 1))
                        .findFatalFinding()
                        .orElseThrow()
                        .message())
                .contains("4 MiB");
    }

    @Test
    void refusesItemCountOverLimit() {
        assertThat(FeatureMarkdown.parse("## Tasks\n" + "- [ ] x\n".repeat(20_001))
                        .findFatalFinding()
                        .orElseThrow()
                        .message())
                .contains("20,000 items");
    }

    @Test
    void acceptsItemCountAtLimit() {
        assertThat(FeatureMarkdown.parse("## Tasks\n" + "- [ ] x\n".repeat(20_000))
                        .document()
                        .tasks())
                .hasSize(20_000);
    }

    @Test
    void refusesLinkCountOverLimit() {
        String specs = IntStream.rangeClosed(1, 1_100)
                .mapToObj(number -> "- S" + number + ". x\n")
                .collect(Collectors.joining());
        assertThat(FeatureMarkdown.parse("## Specs\n" + specs + "## Tasks\n" + "- [ ] (all) x\n".repeat(1_000))
                        .findFatalFinding()
                        .orElseThrow()
                        .message())
                .contains("links");
    }

    static Stream<Arguments> languageIsThatOfMostKeywords() {
        return Stream.of(
                Arguments.of("## Tareas", Language.SPANISH),
                Arguments.of("## Objetivo", Language.SPANISH),
                Arguments.of("## Specs\n## Tareas", Language.ENGLISH),
                Arguments.of("## Tasks\n- T1 a — hecha\n- T2 b — pendiente", Language.SPANISH),
                Arguments.of("## Tareas\n- T1 a ✅\n- T2 b ✅", Language.SPANISH),
                Arguments.of("## Tareas\n- [x] T1 a — done\n- [x] T2 b — done", Language.SPANISH));
    }

    @ParameterizedTest
    @MethodSource
    void languageIsThatOfMostKeywords(String text, Language expected) {
        assertThat(FeatureMarkdown.parse(text).language()).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"1. Specs, 1", "A) Specs, 1", "III. Specs, 1", "📋 Specs, 1", "Note. Specs, 0", "A Specs, 0", "***, 0"})
    void sectionNameMayFollowNumberingOrEmoji(String heading, int specCount) {
        assertThat(FeatureMarkdown.parse("## " + heading + "\n- S1. a")
                        .document()
                        .specs())
                .hasSize(specCount);
    }

    @Test
    void underlineOfHeadingIsNoText() {
        assertThat(FeatureMarkdown.parse("Specs\n===\n\nSpecs\n---\n\nLog\n---\n")
                        .findings())
                .isEmpty();
    }

    @Test
    void reportsUnclosedComment() {
        assertThat(FeatureMarkdown.parse("## Specs\n<!-- a -->\n## Log\n<!-- b\n")
                        .findings())
                .extracting(Finding::code, Finding::line)
                .containsExactly(tuple("unclosed-fence", 4));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            S1b-S3a     | S1b S2 S3 S3a
            S2-S3       | S2 S3 S3a S3b
            S3a-S4.9    | S3a S3b S4.2 S4.9
            S4.9-S4.11  | S4.9 S4.10 S4.11
            """)
    void rangeIncludesSubspecsBetweenItsEnds(String range, String expected) {
        FeatureDocument document = FeatureMarkdown.parse("""
                ## Specs
                - S1a. a
                - S1b. a
                - S2. a
                - S3. a
                - S3a. a
                - S3b. a
                - S4.2. a
                - S4.9. a
                - S4.10. a
                - S4.11. a
                - S4.12. a
                ## Tasks
                - [ ] T1 (%s) a
                """.formatted(range)).document();

        assertThat(String.join(" ", document.tasks().getFirst().specs())).isEqualTo(expected);
    }

    @Test
    void workerViewKeepsSpecsAndTasksBelowLog() {
        assertThat(FeatureMarkdown.parse("# A\n## Log\nb\n## Specs\nc\n## Notes\nd\n## Tasks\ne\n")
                        .workerView())
                .isEqualTo("# A\n## Specs\nc\n## Tasks\ne\n");
    }

    @Test
    void equalItemsHaveTheirOwnLines() {
        DocumentText file = FeatureMarkdown.parse("## Log\n- a\n- a\n");

        assertThat(file.document().log()).extracting(file::lineOf).containsExactly(2, 3);
    }

    @Test
    void findsLineOfCopiedItem() {
        assertThat(FeatureMarkdown.parse("## Specs\n- S1. a\n- S2. b\n").lineOf(new Spec("S2", "b", "")))
                .isEqualTo(3);
    }

    @Test
    void namesEachMissingSection() {
        assertThat(FeatureMarkdown.parse("").findings())
                .extracting(Finding::message)
                .containsExactly("There is no Specs section.", "There is no Log section.");
    }

    private static Task parseTask(String line) {
        return FeatureMarkdown.parse("## Specs\nS1. a\nS2. b\nS3. c\nS4. d\nS5. e\n## Tasks\n" + line)
                .document()
                .tasks()
                .get(0);
    }

    private static void assertColumn(String expected, String actual) {
        if (!expected.equals("?")) {
            assertThat(actual).isEqualTo(expected.equals("-") ? "" : expected);
        }
    }

    private static String joinIds(List<? extends Item> items) {
        return items.stream().map(Item::id).filter(id -> !id.isEmpty()).collect(Collectors.joining(" "));
    }

    private static List<String> findCodes(DocumentText file, boolean errors) {
        return Validator.standard().validate(file).stream()
                .filter(finding -> finding.isError() == errors)
                .map(Finding::code)
                .distinct()
                .sorted()
                .toList();
    }
}
