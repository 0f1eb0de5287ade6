package dev.odd.evidence;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.text.Redactor;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ObservationRedactionTest {
    private final Checks checks =
            Checks.standard().withRedactor(Redactor.standard().withPattern(Pattern.compile("ACME-\\d{12}")));

    @ParameterizedTest
    @ValueSource(
            strings = {
                "pytest -k ACME-123456789012",
                "pytest a.py::ACME-123456789012",
                "pytest --license ACME-123456789012",
                "pytest -m ACME-123456789012 -c ACME-123456789012",
                "cd ACME-123456789012 && pytest",
                "npm run test:ACME-123456789012",
                "./ACME-123456789012"
            })
    void hostSecretInCommandIsNotKept(String line) {
        assertThat(checks.observe(line + " | head -1", 0, "").toString())
                .contains("[redacted]")
                .doesNotContain("123456");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"pytest --password Xk9vTq2mZp", "pytest -k password=Xk9vTq2mZp", "jest --api-key 'Xk9vTq2mZp!w7'"
            })
    void valueOfSecretOptionIsNotKept(String line) {
        assertThat(checks.observe(line, 1, "").toString()).doesNotContain("Xk9vTq2mZp");
    }

    @Test
    void secretAtLengthLimitIsRedactedBeforeCommandIsCut() {
        String line = "pytest " + "a".repeat(180) + " ACME-123456789012 | head -1";
        assertThat(checks.observe(line, 0, "").problem().orElseThrow()).doesNotContain("ACME");
    }

    @Test
    void commandKeyDoesNotDependOnHostSecret() {
        assertThat(checks.observe("pytest -k ACME-111111111111", 0, "").commandKey())
                .isEqualTo(checks.observe("pytest -k ACME-222222222222", 0, "").commandKey());
    }

    @Test
    void redactedTestIdPairsWithItsPass() {
        Observation red = checks.observe("bun test", 1, "(fail) accepts ACME-123456789012\n 0 pass\n 1 fail");
        Observation green = checks.observe("bun test", 0, "(pass) accepts ACME-123456789012\n 1 pass\n 0 fail");
        assertThat(Coverage.of(red, green)).isEqualTo(new Coverage.Covered(Set.of("accepts [redacted]")));
    }
}
