package dev.odd.framework;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.evidence.Outcome;
import dev.odd.session.ToolCall;
import dev.odd.session.ToolResult;
import dev.odd.testkit.ScriptedHost;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ToolResultParserTest {
    private static final ToolCall COMMAND = ToolCall.shell("mvn test");

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ok~Exit status: 0                                  | SUCCEEDED
            Exit code 1~failure                                | FAILED
            failure~[exit 2]~                                  | FAILED
            Process exited with code 137                       | INTERRUPTED
            "ok\\nExit status: 0"                              | SUCCEEDED
            {"exitCode": 1, "stdout": "failure"}               | FAILED
            {"exit_code": -1, "stdout": ""}                    | INTERRUPTED
            {"exitCode": 0, "timedOut": true}                  | INTERRUPTED
            [{"type": "text", "text": "{\\"returncode\\": 0}"}] | SUCCEEDED
            BUILD SUCCESS                                      | UNKNOWN
            first~Exit status: 0~last                          | UNKNOWN
            Exit code 1~Exit code 0                            | UNKNOWN
            The test expected exit code 0                      | UNKNOWN
            {"exitCode": null}                                 | UNKNOWN
            ``                                                 | UNKNOWN
            """)
    void outcomeComesFromReportedExitStatus(String text, Outcome expected) {
        assertThat(ToolResultParser.parse(COMMAND, text.replace("~", "\r\n"), false)
                        .outcome())
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"Timed out, INTERRUPTED", "Exit code 0, INTERRUPTED", "Exit code 1, FAILED"})
    void errorIsFailureOnlyWithFailingExitStatus(String text, Outcome expected) {
        assertThat(ToolResultParser.parse(COMMAND, text, true).outcome()).isEqualTo(expected);
    }

    @Test
    void truncationFieldMarksOutputIncomplete() {
        assertThat(ToolResultParser.parse(
                        COMMAND, "{\"exitCode\": 0, \"stdout\": \"a\", \"stderr\": \"b\", \"truncated\": true}", false))
                .isEqualTo(ToolResult.exited(0, "a\nb").withIncompleteOutput());
    }

    @Test
    void runnerSummaryIsEvidenceWithoutExitStatus() {
        ScriptedHost host = new ScriptedHost().save("odd/tasks/export.md", "## Tasks\n- [ ] T1 row encoder\n");
        host.user("Go on with the export").odd("resume");

        runTests(
                host,
                "[INFO] Results:\n[ERROR] Tests run: 3, Failures: 1, Errors: 0, Skipped: 0\n[INFO] BUILD FAILURE");
        host.write("src/Encoder.java", "class Encoder {}");
        runTests(
                host, "[INFO] Results:\n[INFO] Tests run: 3, Failures: 0, Errors: 0, Skipped: 0\n[INFO] BUILD SUCCESS");

        assertThat(host.odd("done", "task", "T1").text()).contains("RED: 1/3 failed; GREEN: 3/3");
    }

    private static void runTests(ScriptedHost host, String output) {
        host.session().runTool(COMMAND, () -> ToolResultParser.parse(COMMAND, output, false));
    }
}
