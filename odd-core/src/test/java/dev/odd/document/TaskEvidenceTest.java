package dev.odd.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.document.TaskEvidence.Observed;
import dev.odd.document.TaskEvidence.Strength;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TaskEvidenceTest {
    private static final Observed GREEN = new Observed("9/9, 1 skipped", "mvn test");

    @Test
    void omitsRedLabelThatEqualsGreenLabel() {
        Observed red = new Observed("3/9 failed", "mvn test");

        TaskEvidence evidence = TaskEvidence.ofTests(Optional.of(red), GREEN, List.of());

        assertThat(evidence.format()).isEqualTo("RED: 3/9 failed; GREEN: 9/9, 1 skipped (`mvn test`)");
        assertThat(evidence.red()).contains(red);
    }

    @Test
    void parsesEveryPartOfTheStandardFormat() {
        String text = "RED: failed (another command, `a; b`); GREEN: 9/9, 1 skipped (`mvn test`); "
                + "Still failing: `npm test`, `tsc`";
        Observed red = new Observed("failed", "a; b");

        TaskEvidence evidence = TaskEvidence.parse(text);

        assertThat(evidence)
                .isEqualTo(TaskEvidence.ofTests(Optional.of(red), GREEN, List.of("npm test", "tsc", "tsc")));
        assertThat(evidence.red()).contains(red);
        assertThat(evidence.green()).contains(GREEN);
        assertThat(evidence.stillFailing()).containsExactly("npm test", "tsc");
    }

    @Test
    void removesBackticksFromCheckLabel() {
        assertThat(TaskEvidence.ofCheck("echo `x`", List.of()).checkedCommand()).contains("echo x");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                               | NONE
            tests pass                                       | NONE
            RED: 3/9 failed                                  | NONE
            RED: 3/9 failed (`mvn test`)                     | NONE
            RED: 3/9 failed; GREEN: pending                  | NONE
            GREEN: 2/9 failed (`mvn test`)                   | NONE
            will test in phase 2                             | NONE
            will run `mvn test`                              | NONE
            Still failing: `mvn test`                        | NONE
            0 tests                                          | NONE
            RED: n/a; GREEN: n/a                             | NONE
            RED: 3/9 failed; GREEN: not seen                 | NONE
            GREEN: no aplica                                 | NONE
            GREEN: skipped (`mvn test`)                      | NONE
            GREEN: —                                         | NONE
            GREEN: 0/9 (`mvn test`)                          | NONE
            GREEN: 3 tests failed                            | NONE
            RED: 3/9 failed; GREEN: still failing            | NONE
            GREEN: none failed                               | GREEN_ONLY
            GREEN: 9/9, 0 failed                             | GREEN_ONLY
            RED 2 failed, then GREEN: 9/9, 0 failed          | CITED
            Checked: `mvn compile`                           | CHECKED
            GREEN: passed (`make pending`)                   | GREEN_ONLY
            GREEN: 9/9 (`mvn test`); Still failing: `tsc`    | GREEN_ONLY
            RED: not seen; GREEN: 9/9                        | GREEN_ONLY
            RED: n/a; GREEN: 9/9                             | GREEN_ONLY
            RED: pending; GREEN: 9/9                         | GREEN_ONLY
            RED: no aplica; GREEN: 9/9                       | GREEN_ONLY
            RED: 0 failed; GREEN: 9/9                        | GREEN_ONLY
            RED: did not compile; GREEN: 9/9                 | RED_AND_GREEN
            RED: no such method; GREEN: 9/9                  | RED_AND_GREEN
            RED: pending orders test failed; GREEN: 9/9      | RED_AND_GREEN
            RED: 3/9 failed; GREEN: 9/9 (`mvn test`)         | RED_AND_GREEN
            12 passed, 0 failed                              | CITED
            RED 2 failed, then GREEN                         | CITED
            `go vet ./...` is clean                          | CITED
            see 4be19c2                                      | CITED
            14/14. Manual check pending                      | CITED
            """)
    void classifiesStrength(String text, Strength expected) {
        assertThat(TaskEvidence.parse(text).getStrength()).isEqualTo(expected);
    }

    @Test
    void commitAloneIsCitedEvidence() {
        Task task = Task.open("T1", "encoder", List.of()).withProof("", List.of("4be19c2"), "");

        assertThat(task.getEvidenceStrength()).isEqualTo(Strength.CITED);
    }
}
