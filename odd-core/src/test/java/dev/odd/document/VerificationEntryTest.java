package dev.odd.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.text.Language;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class VerificationEntryTest {

    @ParameterizedTest
    @EnumSource
    void formattedEntryParsesBack(Language language) {
        VerificationEntry entry = new VerificationEntry(
                true,
                Map.of("S1.2", Verdict.PARTIAL),
                List.of("S3", "S4.1"),
                Optional.of("T4"),
                "S9 PASS is only\nin the note.");

        assertThat(VerificationEntry.parse(entry.format(language))).isEqualTo(entry);
    }

    @Test
    void independenceLabelCountsOnlyAtStartOfEntry() {
        assertThat(VerificationEntry.parse("S1 PASS by my own run. Independent verification: pending.")
                        .isIndependent())
                .isFalse();
    }

    @Test
    void selfReportedEntryIsNotIndependent() {
        assertThat(VerificationEntry.parse("Verification (self-reported): S1 PASS, S2 FAIL."))
                .isEqualTo(new VerificationEntry(
                        false, Map.of("S1", Verdict.PASS, "S2", Verdict.FAIL), List.of(), Optional.empty(), ""));
    }
}
