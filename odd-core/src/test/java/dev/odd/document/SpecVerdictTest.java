package dev.odd.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.text.Language;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpecVerdictTest {

    private static final FeatureDocument DOCUMENT = FeatureDocument.of(new Header("", "", "", "", ""))
            .with(new Spec("S1", "a", ""))
            .with(Task.open("T1", "a", List.of("S1")))
            .with(Task.open("T2", "b", List.of()));

    @ParameterizedTest
    @CsvSource({
        "FAIL, true,  PASS, false, false",
        "PASS, true,  PASS, false, false",
        "PASS, true,  FAIL, false, true",
        "FAIL, true,  PASS, true,  true",
        "FAIL, false, PASS, false, true"
    })
    void selfReportedVerdictReplacesIndependentOneOnlyIfWorse(
            Verdict first,
            boolean isFirstIndependent,
            Verdict second,
            boolean isSecondIndependent,
            boolean isReplaced) {
        SpecVerdict earlier = new SpecVerdict(first, isFirstIndependent);
        SpecVerdict later = new SpecVerdict(second, isSecondIndependent);

        assertThat(SpecVerdict.findCurrent(appendVerdict(appendVerdict(DOCUMENT, earlier), later)))
                .isEqualTo(Map.of("S1", isReplaced ? later : earlier));
    }

    @ParameterizedTest
    @CsvSource({
        "PASS, AGENT, S1 was: older words,    true",
        "PASS, AGENT, T1 reopened: it fails., true",
        "PASS, AGENT, T1 reabierta: falla.,   true",
        "PASS, AGENT, T2 reopened: it fails., false",
        "PASS, AGENT, T1 is merged.,          false",
        "PASS, USER,  T1 reopened: it fails., false",
        "FAIL, AGENT, T1 reopened: it fails., false"
    })
    void passExpiresWhenItsSpecOrTaskChanges(Verdict verdict, LogEntry.Kind kind, String text, boolean expires) {
        FeatureDocument document =
                appendVerdict(DOCUMENT, new SpecVerdict(verdict, true)).append(LocalDate.EPOCH, kind, text);

        assertThat(SpecVerdict.findCurrent(document).isEmpty()).isEqualTo(expires);
    }

    private static FeatureDocument appendVerdict(FeatureDocument document, SpecVerdict verdict) {
        VerificationEntry entry = new VerificationEntry(
                verdict.isIndependent(), Map.of("S1", verdict.verdict()), List.of(), Optional.empty(), "");
        return document.append(LocalDate.EPOCH, LogEntry.Kind.VERIFICATION, entry.format(Language.ENGLISH));
    }
}
