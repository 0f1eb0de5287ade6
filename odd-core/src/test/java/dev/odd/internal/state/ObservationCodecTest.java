package dev.odd.internal.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.odd.evidence.Checks;
import dev.odd.evidence.CommandResult;
import dev.odd.evidence.Counts;
import dev.odd.evidence.Coverage;
import dev.odd.evidence.Observation;
import dev.odd.evidence.Outcome;
import dev.odd.evidence.Run;
import dev.odd.text.internal.Texts;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ObservationCodecTest {
    private static final Checks CHECKS = Checks.standard();

    static Stream<Observation> listObservations() {
        Observation detailed = CHECKS.observe(
                "cd api; pytest a.py b.py::TestB -k adds -m slow -c ci.ini",
                1,
                "a.py::test_a PASSED\na.py::test_b SKIPPED\nFAILED b.py::test_c\nFAILED b.py::test_d\n2 failed, 1 passed, 1 skipped in 1s");
        return Stream.of(
                        Stream.of(detailed, CHECKS.observe("pytest | head -1", 0, "")),
                        Stream.of(Run.Kind.values()).map(detailed::withKind),
                        Stream.of(Outcome.values())
                                .map(outcome ->
                                        CHECKS.recognize("npm test", "").observe(CommandResult.of(outcome, ""), "")))
                .flatMap(observations -> observations);
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("listObservations")
    void observationSurvivesRoundTrip(Observation observation) {
        Map<String, String> entries = ObservationCodec.encode(observation);
        assertThat(entries)
                .doesNotContainKeys("id", "command", "source", "writes", "worker", "checkout", "task", "session");
        assertThat(ObservationCodec.decode(entries)).isEqualTo(observation);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', textBlock = """
            npm run test | tail § '' § npm run test
            cd api && mvn -q test -Dtest=A § api § mvn test -Dtest=A
            mvn -f api/pom.xml test § api/pom.xml § mvn -f api/pom.xml test
            pnpm --filter api exec jest § api § jest
            sh test.sh § '' § test.sh
            """)
    void format1RedPairsWithLaterGreenOfSameCommand(String command, String keyDirectory, String keyWords) {
        Observation red = ObservationCodec.decode(createFormat1Entries(keyDirectory + "\n" + keyWords));
        assertThat(red.counts()).isEqualTo(new Counts(2, 1, 0));
        assertThat(Coverage.of(red, CHECKS.observe(command, 0, "3 passed in 1s")))
                .isInstanceOf(Coverage.Covered.class);
    }

    @Test
    void format1RedDoesNotPairWithAnotherCommand() {
        Observation red = ObservationCodec.decode(createFormat1Entries("\npytest a.py"));
        assertThat(Coverage.of(red, CHECKS.observe("pytest b.py", 0, "3 passed in 1s")))
                .isEqualTo(new Coverage.Unrelated());
    }

    @ParameterizedTest
    @CsvSource({"kind, BUILD", "outcome, WON", "counts, 1 2"})
    void refusalNamesMalformedValue(String key, String value) {
        Map<String, String> entries = createFormat1Entries("");
        entries.put(key, value);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ObservationCodec.decode(entries))
                .withMessageContaining(value);
    }

    @Test
    void missingKeyIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ObservationCodec.decode(Map.of()))
                .withMessageContaining("outcome");
    }

    private static Map<String, String> createFormat1Entries(String keyText) {
        return new HashMap<>(Map.of(
                "label",
                "tests",
                "key",
                Long.toHexString(Texts.computeHash(keyText)),
                "kind",
                "TEST",
                "outcome",
                "FAILED",
                "counts",
                "2 1 0"));
    }
}
