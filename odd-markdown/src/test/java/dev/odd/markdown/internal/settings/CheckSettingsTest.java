package dev.odd.markdown.internal.settings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.document.DocumentText;
import dev.odd.document.Finding;
import dev.odd.document.FindingCode;
import dev.odd.markdown.FeatureMarkdown;
import dev.odd.validation.Validator;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckSettingsTest {
    private static final DocumentText DOCUMENT = FeatureMarkdown.parse("## Tasks\n- [ ] T1 (S9): x\n");

    private final List<String> problems = new ArrayList<>();

    @Test
    void excludedPathIsExcluded() {
        Validator validator = parseValidator("check.exclude = ['archive/']");

        assertThat(validator.excludes("archive/old.md")).isTrue();
        assertThat(validator.excludes("new.md")).isFalse();
        assertThat(problems).isEmpty();
    }

    @Test
    void severityIsReplaced() {
        assertThat(findSeverities("check.severity.unknown-spec = 'warning'")).containsExactly(Finding.Severity.WARNING);
    }

    @Test
    void findingIsTurnedOff() {
        assertThat(findSeverities("check.severity.unknown-spec = 'off'")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            check.severity.unknown-spec = 'fatal' | `check.severity.unknown-spec` must be one of error, warning, off, not fatal.
            check.severity.unknown = 'off'        | `check.severity.unknown` is not a finding code; use one that `odd check` prints.
            check.include = []                    | `check.include` is not a setting; the valid keys are exclude, severity.
            check = 1                             | `check` must be a table, not 1.
            """)
    void invalidSettingIsReportedAndSkipped(String text, String expectedProblem) {
        assertThat(findSeverities(text)).containsExactly(Finding.Severity.ERROR);
        assertThat(problems).containsExactly("In odd.toml, " + expectedProblem);
    }

    private List<Finding.Severity> findSeverities(String text) {
        return parseValidator(text).validate(DOCUMENT).stream()
                .filter(finding -> finding.is(FindingCode.UNKNOWN_SPEC))
                .map(Finding::severity)
                .toList();
    }

    private Validator parseValidator(String text) {
        return CheckSettings.parseValidator(TomlTable.parse("odd.toml", text, problems));
    }
}
