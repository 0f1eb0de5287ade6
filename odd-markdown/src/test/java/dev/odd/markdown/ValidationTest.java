package dev.odd.markdown;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.document.DocumentText;
import dev.odd.validation.Validator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ValidationTest {
    private static final String CANONICAL = Forms.read("canonical.md");

    static Stream<Arguments> reportsFindingAtItsLine() {
        return Stream.of(
                Arguments.of("- L5", "- L4", "duplicate-id:30"),
                Arguments.of("(S1-S3)", "(S1-S9)", "unknown-spec:16"),
                Arguments.of("After: T2", "After: T9", "bad-dependency:16"),
                Arguments.of("row encoder.", "row encoder. After: T3.", "bad-dependency:15"),
                Arguments.of(
                        "RED: 3/9 failed; GREEN: 9/9 (`mvn test`). Commit: 4be19c2",
                        "Evidence: tests pass. Commit: TBD",
                        "done-without-evidence:14"),
                Arguments.of("Delivery:", "Mode:", "missing-header-field:1"),
                Arguments.of("- S3.", "- S4. x\n- S3.", "unlinked-spec:10"),
                Arguments.of("(2027-01-04, user):\n", "(user): wants CSV\n- (2027-01-04):\n", "request-not-quoted:22"),
                Arguments.of("Dropped: CSV is enough", "CSV is enough", "missing-reason:18"),
                Arguments.of("[ ] T3", "[?] T3", "unknown-status:16"),
                Arguments.of("[-] T5", "[-]", "task-without-id:18"),
                Arguments.of("- [-] T5", "> - [-] T5", "hidden-task:18"),
                Arguments.of("- L4", "- L6", "log-order:30"),
                Arguments.of("Risk: none", "Risk: item 7 (x)", "bad-risk-line:14"),
                Arguments.of("Risk: none", "Risk: item 4", "bad-risk-line:14"),
                Arguments.of("Risk: none", "Risk: medium", ""));
    }

    @ParameterizedTest
    @MethodSource
    void reportsFindingAtItsLine(String before, String after, String finding) {
        DocumentText file = FeatureMarkdown.parse(CANONICAL.replace(before, after));
        assertThat(Validator.standard().validate(file).stream()
                        .map(found -> found.code() + ":" + found.line())
                        .collect(Collectors.joining(" ")))
                .isEqualTo(finding);
    }

    static Stream<Arguments> acceptsEvidenceInPassageThatNamesTask() {
        return Stream.of(
                Arguments.of("- L1: T1 verified, 18/18", true),
                Arguments.of("- L1: T1 landed as 4be19c2", true),
                Arguments.of("- L1: about T1\n  GREEN: 14 ok", true),
                Arguments.of("### T1\n- vitest 8/8", true),
                Arguments.of("- L1: T1 works\n- L2: T2 9/9", false),
                Arguments.of("- L1: T1\n  > it says 9/9", false),
                Arguments.of("- L1: T1 on 2027/01/04", false));
    }

    @ParameterizedTest
    @MethodSource
    void acceptsEvidenceInPassageThatNamesTask(String log, boolean proven) {
        DocumentText file =
                FeatureMarkdown.parse("## Tasks\n- [x] T1 a\n- [x] T2 b. After: T1. GREEN: 9/9\n## Log\n" + log);
        assertThat(Validator.standard().validate(file).stream()
                        .noneMatch(finding -> finding.code().equals("done-without-evidence")))
                .isEqualTo(proven);
    }
}
