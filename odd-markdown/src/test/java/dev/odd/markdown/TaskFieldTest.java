package dev.odd.markdown;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.document.Task;
import dev.odd.document.TaskStatus;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class TaskFieldTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a. Route: worker (x; y). later             | a              | worker (x; y) | ''            | ''      | ''
            a · route inline · risk: none              | a              | inline        | ''            | ''      | none
            a, route: inline, evidence: 9/9. Later     | a              | inline        | 9/9           | ''      | ''
            a. Evidence: -. Route: TBD                 | a              | ''            | ''            | ''      | ''
            a; 9/9 pass. Remark                        | a              | ''            | 9/9 pass      | ''      | ''
            a; RED→GREEN                               | a              | ''            | RED→GREEN     | ''      | ''
            a; RED test first                          | a; RED test first | ''         | ''            | ''      | ''
            a. RED observed; GREEN 9                   | a              | ''            | RED observed; GREEN 9 | '' | ''
            a. Evidence: x (inline) y                  | a              | ''            | x (inline) y  | ''      | ''
            a (inline; commit 4be19c2) b               | a b            | inline        | ''            | 4be19c2 | ''
            a — `4be19c2` and `7731905`                | a              | ''            | ''            | 4be19c2 7731905 | ''
            a — defaced                                | a — defaced    | ''            | ''            | ''      | ''
            a — inline, done                           | a              | inline        | ''            | ''      | ''
            a — inline, later                          | a — inline, later | ''         | ''            | ''      | ''
            a. Commit pending                          | a              | ''            | ''            | ''      | ''
            a. Commit: 4be19c2 rebased; was 7731905    | a              | ''            | ''            | 4be19c2 | ''
            a. Commit: defaced or 4be19c2              | a              | ''            | ''            | 4be19c2 | ''
            a. Risk: item 4 (lock); item 5 (key)       | a              | ''            | ''            | ''      | item 4 (lock); item 5 (key)
            a. Risk: none                              | a              | ''            | ''            | ''      | none
            a. Checked: `lychee`                       | a              | ''            | Checked: `lychee` | ''  | ''
            a. Checked links                           | a. Checked links | ''          | ''            | ''      | ''
            a (b); 9/9 pass                            | a (b)          | ''            | 9/9 pass      | ''      | ''
            a) b (c; 9/9 pass)                         | a) b (c; 9/9 pass) | ''        | ''            | ''      | ''
            a (b (c); 9/9 pass)                        | a (b (c); 9/9 pass) | ''       | ''            | ''      | ''
            a.**Route:** inline                        | a              | inline        | ''            | ''      | ''
            a -- inline                                | a              | inline        | ''            | ''      | ''
            a, inline                                  | a, inline      | ''            | ''            | ''      | ''
            a [inline](x)                              | a [inline](x)  | ''            | ''            | ''      | ''
            a **Risk:** item 4 (lock, S1)              | a              | ''            | ''            | ''      | item 4 (lock, S1)
            a <!-- Commit: 4be19c2 --> b               | a b            | ''            | ''            | ''      | ''
            """)
    void splitsLineIntoFields(String line, String title, String route, String evidence, String commits, String risk) {
        Task task = parseTask("- [x] T1 " + line);

        assertThat(List.of(task.text(), task.route(), task.evidence(), String.join(" ", task.commits()), task.risk()))
                .containsExactly(title, route, evidence, commits, risk);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a — blocked by access            | ''
            a — blocked — no access          | no access
            a — blocked (no access)          | no access
            a — blocked; a remark            | ''
            a — blocked · inline             | ''
            a (blocked) b                    | ''
            a. **Blocked:** no access; RED: x | no access; RED: x
            a — dropped. Reason: unused      | unused
            """)
    void findsReason(String line, String reason) {
        assertThat(parseTask("- T1 " + line).reason()).isEqualTo(reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a. After: U2       | U2
            a; after U2        | ''
            a; after T2 and T3 | T2 T3
            a. Depends on: T2  | T2
            """)
    void findsPrerequisites(String line, String ids) {
        assertThat(String.join(" ", parseTask("- T1 " + line).after())).isEqualTo(ids);
    }

    static Stream<Arguments> findsEndOfTitle() {
        return Stream.of(
                Arguments.of("a\n  Done", "a"),
                Arguments.of("a\n  done", "a done"),
                Arguments.of("a\n  Done\n  when it builds", "a Done when it builds"),
                Arguments.of("a. Specs: none", "a"),
                Arguments.of("(S1) a. Specs: none", "a. Specs: none"),
                Arguments.of("a — done(ish)", "a — done(ish)"),
                Arguments.of("a,", "a,"),
                Arguments.of("a ✅ b", "a ✅ b"),
                Arguments.of("a ✅. b", "a"),
                Arguments.of("a ✅ inline", "a"),
                Arguments.of("a, 4be19c2", "a, 4be19c2"),
                Arguments.of("a, route inline", "a, route inline"),
                Arguments.of("a, (S1) b", "a, b"),
                Arguments.of("a **(inline, S1)** b", "a b"),
                Arguments.of("(S1) a (S2)", "a (S2)"),
                Arguments.of("a. Route: inline. A remark", "a"),
                Arguments.of("a (x; 9/9 pass) b", "a (x; 9/9 pass) b"),
                Arguments.of("a (route: x (y) z) b", "a b"));
    }

    @ParameterizedTest
    @MethodSource
    void findsEndOfTitle(String body, String title) {
        assertThat(parseTask("- T1 " + body).text()).isEqualTo(title);
    }

    @Test
    void routeAndRiskCellsAreTakenWhole() {
        Task task = parseTask("| ID | Route | Risk |\n|-|-|-|\n| T1 | inline; later a worker | low; done |");

        assertThat(List.of(task.route(), task.risk(), task.status().code()))
                .containsExactly("inline; later a worker", "low; done", "open");
    }

    static Stream<Arguments> findsStatusInTextAndDetails() {
        return Stream.of(
                Arguments.of("a. Status: ✅ merged", TaskStatus.DONE),
                Arguments.of("a. Status:", TaskStatus.OPEN),
                Arguments.of("a — done. Status: blocked", TaskStatus.BLOCKED),
                Arguments.of("a. Done: it builds", TaskStatus.DONE),
                Arguments.of("a — [x] is ticked", TaskStatus.OPEN),
                Arguments.of("a\n  - Done: it builds", TaskStatus.OPEN),
                Arguments.of("a\n  - Blocked: no access", TaskStatus.BLOCKED),
                Arguments.of("a\n  - ✅ lexer", TaskStatus.OPEN),
                Arguments.of("a\n  - ✅ done", TaskStatus.DONE),
                Arguments.of("a\n  - ⛔ Reason: no access", TaskStatus.BLOCKED));
    }

    @ParameterizedTest
    @MethodSource
    void findsStatusInTextAndDetails(String body, TaskStatus expected) {
        assertThat(parseTask("- T1 " + body).status()).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            Status        ; a | done in staging      ; DONE
            Status        ; a | done except the docs ; OPEN
            Status        ; a | [x] reviewed         ; DONE
            Status        ; a — done | blocked       ; BLOCKED
            Status        ; a — done | in review     ; OPEN
            Status | Note ; a | in review | [x]      ; DONE
            Status | Note ; a | blocked | [x]        ; BLOCKED
            Status | Note ; a | in review | done     ; OPEN
            Done?         ; a | done in staging      ; DONE
            ✅            ; a | done in staging      ; DONE
            📎            ; a | done in staging      ; OPEN
            x             ; a | done in staging      ; OPEN
            Done when     ; a | done in staging      ; OPEN
            """)
    void statusColumnDecidesStatus(String headings, String cells, TaskStatus expected) {
        assertThat(parseTask("| ID | Work | " + headings + " |\n|-|-|-|\n| T1 | " + cells + " |")
                        .status())
                .isEqualTo(expected);
    }

    static Stream<Arguments> findsTitleAfterId() {
        return Stream.of(
                Arguments.of("- T1) parser", "parser"),
                Arguments.of("| Owner | Task |\n|-|-|\n| Ana | T1 parser |", "parser"),
                Arguments.of("| Task | Note |\n|-|-|\n| T1 parser | slow |", "parser"),
                Arguments.of("| Task | Note |\n|-|-|\n| T1 | parser |", "parser"),
                Arguments.of("| Task |\n|-|\n| T1/T2 parser |", "parser"),
                Arguments.of("| # | Note | Status |\n|-|-|-|\n| 1 | parser | done |", "parser"));
    }

    @ParameterizedTest
    @MethodSource
    void findsTitleAfterId(String task, String title) {
        assertThat(parseTask(task).text()).isEqualTo(title);
    }

    @Test
    void escapedPipeDoesNotEndCell() {
        assertThat(parseTask("| ID | Work | Route |\n|-|-|-|\n| T1 | a \\| b |").text())
                .isEqualTo("a | b");
    }

    private static Task parseTask(String line) {
        return FeatureMarkdown.parse("## Tasks\n" + line).document().tasks().getFirst();
    }
}
