package dev.odd.markdown;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.document.DocumentText;
import dev.odd.document.FeatureDocument;
import dev.odd.document.Header;
import dev.odd.document.LogEntry;
import dev.odd.document.Refusal;
import dev.odd.document.RefusalCode;
import dev.odd.document.Spec;
import dev.odd.document.Task;
import dev.odd.document.TaskStatus;
import java.time.LocalDate;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class EditingTest {
    private static final LocalDate TODAY = LocalDate.of(2027, 1, 4);

    @Test
    void writesCanonicalForm() {
        String canonical = Forms.read("canonical.md");
        assertThat(FeatureMarkdown.write(FeatureMarkdown.parse(canonical).document()))
                .isEqualTo(canonical);
    }

    @Test
    void finishChangesOnlyTaskLine() {
        String text =
                "\uFEFF# X\r\nOwner: finance\r\n<!-- keep -->\r\n## Tasks\r\n- [ ] T1: a.\r\n- [ ] T2: b.\r\n## Notes\r\nlast";
        DocumentText file = FeatureMarkdown.parse(text);
        FeatureDocument edited = file.document()
                .finish("T1", "RED: 1/3 failed; GREEN: 3/3 (`mvn test`)")
                .orThrow();

        assertThat(file.rewrite(edited).orThrow().text())
                .isEqualTo(text.replace("[ ] T1: a.", "[x] T1: a. RED: 1/3 failed; GREEN: 3/3 (`mvn test`)."));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', commentCharacter = '\0', textBlock = """
            table-spanish.md # D4 # | D4 | S1 a S2 | Guía de uso. GREEN: 9/9 | inline | Hecha |
            table-spanish.md # D3 # | D3 | S2 | Correo de cancelación. GREEN: 9/9 | inline | Hecha |
            table-emoji.md # T2 # | T2 | S2 | inline | Mark done items in the admin list | ✅ | GREEN: 9/9 |
            status-words.md # T7 # - T7 (S2): mensaje de atasco; hecha. GREEN: 9/9.
            bare-lines.md # A3 # - [x] A3 (S4) mute switch · filed as harbour-app
            no-status.md # T3 # T3 Upload the file to the S3 bucket after export. GREEN: 9/9. Done.
            bold-ids.md # T2 # - [x] **T2** packing slip (S2) — route: worker — commit: — — GREEN: 9/9
            """)
    void editFollowsStyleAndLanguage(String form, String task, String line) {
        assertThat(editForm(
                        form, document -> document.finish(task, "GREEN: 9/9").orThrow()))
                .contains("\n" + line);
    }

    @Test
    void newItemCopiesStyleOfPredecessor() {
        UnaryOperator<FeatureDocument> add = document -> document.with(new Spec(document.nextSpecId(), "new", ""))
                .with(Task.open(document.nextTaskId(), "new", List.of("S1")))
                .append(TODAY, LogEntry.Kind.AGENT, "new");
        assertThat(editForm("table-spanish.md", add))
                .contains(
                        "\n\n### S3 — new\n",
                        "\n| D6 | S1 | new | inline | Pendiente |\n",
                        "\n\n### L3 (2027-01-04, agente)\n\nnew\n");
        assertThat(editForm("status-words.md", add))
                .contains(
                        "\n4. S4: new\n",
                        "  - UTF-8 only\n- T11 (S1) — new. Route: inline.\n",
                        "\n- L3 (2027-01-04, agent): new\n");
        assertThat(editForm("free-form.md", add))
                .contains("## Specs\n\n- S1. new\n\n## Work units", "- [ ] ODD-3 (S1) — new")
                .endsWith("ODD-2.\n\n## Log\n\n- L1 (2027-01-04, agent): new\n");
    }

    @Test
    void escapesOnlyWhatWouldChangeMeaning() {
        String text = FeatureMarkdown.write(FeatureDocument.of(new Header("", "", "", "", ""))
                .with(Task.open("T1", "Parse snake_case (and `a|b`): 200 or 201; done when it builds.", List.of()))
                .append(TODAY, LogEntry.Kind.USER, "use *.java and <b>"));
        assertThat(text)
                .contains(
                        "T1: Parse snake_case (and `a|b`): 200 or 201; done when it builds\\. Route: inline.\n",
                        "  ```text\n  use *.java and <b>\n  ```\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "- [x] T1 S1 Add it — route: inline — commit: 4be19c2 (before the rebase)",
                "- [x] **T1 · add it**",
                "- [x] T1 (S1):\n  - a detail",
                "|\n|-|\n| T1 |\n\n- [x] T1 a",
                "| ID | Spec |\n|-|-|\n| S1 | done |",
                "| Task |\n|-|\n| x | T9 |\n| T1 done. Done |"
            })
    void editsIrregularTask(String tasks) {
        DocumentText file = FeatureMarkdown.parse("## Specs\n- S1. a\n## Tasks\n" + tasks);
        Task task = file.document()
                .tasks()
                .get(0)
                .withPlan("a *", List.of("S1"), List.of())
                .withStatus(TaskStatus.OPEN, "")
                .withProof("", List.of(), "none");
        FeatureDocument edited = file.document().with(task).with(Task.open("T2", "b", List.of()));
        assertThat(file.rewrite(edited).orThrow().document()).isEqualTo(edited);
    }

    @Test
    void revisedSpecKeepsComments() {
        DocumentText file = FeatureMarkdown.parse("## Specs\n- S1. old <!-- a -->\n  <!-- b -->\n  more\n");
        assertThat(file.rewrite(file.document().with(new Spec("S1", "new", "")))
                        .orThrow()
                        .text())
                .isEqualTo("## Specs\n- S1. new <!-- a -->\n  <!-- b -->\n");
    }

    @ParameterizedTest
    @CsvSource({"broken-fence.md, unclosed-fence", "broken-merge.md, merge-conflict", "broken-ids.md, duplicate-id"})
    void refusesEditOfAmbiguousDocument(String form, String code) {
        DocumentText file = FeatureMarkdown.parse(Forms.read(form));
        FeatureDocument edited = file.document().with(Task.open("T1", "changed", List.of()));

        assertThat(file.rewrite(edited))
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.code()).isEqualTo(code));
    }

    static Stream<Arguments> revisedSpecStaysInItsCell() {
        return Stream.of(
                Arguments.of("| Spec |\n|-|\n| S1 old |", "| Spec |\n|-|\n| S1 new |"),
                Arguments.of("| Spec |\n|-|\n| **S1 old** |", "| Spec |\n|-|\n| **S1** new |"),
                Arguments.of("| ID | Text |\n|-|-|\n| S1 | old |", "| ID | Text |\n|-|-|\n| S1 | new |"));
    }

    @ParameterizedTest
    @MethodSource
    void revisedSpecStaysInItsCell(String before, String after) {
        DocumentText file = FeatureMarkdown.parse("## Specs\n" + before);

        assertThat(file.rewrite(file.document().with(new Spec("S1", "new", "")))
                        .orThrow()
                        .text())
                .isEqualTo("## Specs\n" + after);
    }

    @ParameterizedTest
    @ValueSource(strings = {"- [ ] T1 a\n", "- [ ] T2 b\n- [ ] T1 a\n"})
    void refusesRemovalOrReorderingOfTasks(String tasks) {
        DocumentText file = FeatureMarkdown.parse("## Tasks\n- [ ] T1 a\n- [ ] T2 b\n");

        assertThat(file.rewrite(FeatureMarkdown.parse("## Tasks\n" + tasks).document()))
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.cause()).isEqualTo(RefusalCode.UNSUPPORTED_EDIT));
    }

    @Test
    void duplicateIdDoesNotPreventEditOfOtherTask() {
        DocumentText file = FeatureMarkdown.parse("## Tasks\n- [ ] T1 a\n- [ ] T1 b\n- [ ] T2 c\n");

        assertThat(file.document().start("T2").then(file::rewrite).orThrow().text())
                .isEqualTo("## Tasks\n- [ ] T1 a\n- [ ] T1 b\n- [~] T2 c\n");
    }

    @Test
    void refusesEditThatExceedsItemLimit() {
        DocumentText file = FeatureMarkdown.parse("## Log\n" + "- a\n".repeat(DocumentText.MAX_ITEMS));

        assertThat(file.rewrite(file.document().with(new Spec("S1", "a", ""))))
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.cause()).isEqualTo(RefusalCode.TOO_LARGE));
    }

    static Stream<Arguments> newSpecIsEscapedAndIndented() {
        return Stream.of(
                Arguments.of("- S1. a", new Spec("S2", "(b) c", ""), "\n- S2. \\(b\\) c"),
                Arguments.of("- S1. a", new Spec("S2", "b", "c) d"), "\n- S2. (c\\) d) b"),
                Arguments.of("  10. S1. a", new Spec("S2", "b\nc", ""), "\n  11. S2. b\n      c"),
                Arguments.of("### S1. a", new Spec("S2", "b\nc", ""), "\n\n### S2. b\n  c"));
    }

    @ParameterizedTest
    @MethodSource
    void newSpecIsEscapedAndIndented(String before, Spec spec, String addition) {
        DocumentText file = FeatureMarkdown.parse("## Specs\n" + before);

        assertThat(file.rewrite(file.document().with(spec)).orThrow().text()).isEqualTo(file.text() + addition);
    }

    private static String editForm(String form, UnaryOperator<FeatureDocument> edit) {
        DocumentText file = FeatureMarkdown.parse(Forms.read(form));
        return file.rewrite(edit.apply(file.document())).orThrow().text();
    }
}
