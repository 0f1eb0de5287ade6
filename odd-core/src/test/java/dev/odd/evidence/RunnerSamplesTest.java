package dev.odd.evidence;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.MethodSource;

class RunnerSamplesTest {
    /** For each, one test fails, then passes, is skipped or is deleted. */
    static final List<String> SCENARIOS = List.of(
            "bun",
            "cargo-calc",
            "go-calc",
            "gotestsum",
            "jest-verbose",
            "mocha",
            "nextest",
            "node26",
            "phpunit",
            "playwright",
            "pytest-qq",
            "pytest-v",
            "rspec",
            "unittest-v",
            "vitest-verbose");

    static List<Sample> listSamples() {
        return Sample.ALL;
    }

    static List<Sample> listConclusiveSamples() {
        return Sample.ALL.stream()
                .filter(sample ->
                        sample.expected().equals("GREEN") || sample.expected().equals("RED"))
                .toList();
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("listSamples")
    void wholeOutputIsClassified(Sample sample) {
        assertThat(Sample.classify(sample.observe())).isEqualTo(sample.expected());
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("listConclusiveSamples")
    void outputDecidesWhenExitStatusIsHidden(Sample sample) {
        Observation observation = Checks.standard().observe(sample.command() + "; echo done", 0, sample.output());
        assertThat(Sample.classify(observation)).isEqualTo(sample.expected());
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("listConclusiveSamples")
    void outputIdentifiesRunnerBehindScript(Sample sample) {
        Observation observation = Checks.standard().observe("make test", sample.exitStatus(), sample.output());
        assertThat(Sample.classify(observation)).isEqualTo(sample.expected());
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("listSamples")
    void lineEndingsAndByteOrderMarkChangeNothing(Sample sample) {
        String output = "\uFEFF" + sample.output().replace("\r\n", "\n").replace("\n", "\r\n");
        assertThat(Checks.standard().observe(sample.command(), sample.exitStatus(), output))
                .isEqualTo(sample.observe());
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("listSamples")
    void testRunHasProblemUnlessGreenOrRed(Sample sample) {
        boolean isUsable = List.of("GREEN", "RED", "NOT_A_TEST").contains(sample.expected());
        assertThat(sample.observe().problem().isEmpty()).isEqualTo(isUsable);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            maven-fail, 4, 2, 1
            maven-multi-pass, 4, 0, 0
            gradle-fail, 4, 2, 1
            pytest-fail, 4, 3, 1
            pytest-q-pass-color, 4, 0, 0
            unittest-fail, 4, 2, 1
            jest-fail-color, 4, 2, 1
            vitest-fail, 4, 2, 1
            node-spec-fail, 4, 2, 1
            node-tap-fail, 4, 2, 1
            go-v-pass, 4, 0, 0
            go-pass, 0, 0, 0
            cargo-fail-no-fail-fast, 5, 2, 1
            cargo-workspace-pass, 10, 0, 0
            pnpm-recursive-fail, 2, 1, 0
            """)
    void countsAddUp(String name, int passed, int failed, int skipped) {
        assertThat(Sample.get(name).observe().counts()).isEqualTo(new Counts(passed, failed, skipped));
    }

    @Test
    void unittestRunOfSkipsAndExpectedFailuresHasNoPass() {
        Observation observation = Checks.standard().observe("python -m unittest", 0, """
                Ran 2 tests in 0.000s

                OK (skipped=1, expected failures=1)
                """);

        assertThat(observation)
                .extracting(Observation::counts, Observation::isGreen)
                .containsExactly(new Counts(0, 0, 2), false);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Tests: 2, Assertions: 0, Incomplete: 2.
            Tests: 2, Assertions: 0, Skipped: 1, Incomplete: 1.
            """)
    void phpunitRunOfIncompleteTestsHasNoPass(String summary) {
        Observation observation = Checks.standard().observe("phpunit", 0, summary);

        assertThat(observation)
                .extracting(Observation::counts, Observation::isGreen)
                .containsExactly(new Counts(0, 0, 2), false);
    }

    @ParameterizedTest
    @FieldSource("SCENARIOS")
    void failureIsCountedAndNamed(String scenario) {
        Observation red = Sample.get(scenario + "-fail").observe();
        assertThat(red.counts()).isEqualTo(new Counts(1, 1, 0));
        assertThat(red.failedTestIds()).singleElement().asString().containsIgnoringCase("subtracts");
    }

    @ParameterizedTest
    @FieldSource("SCENARIOS")
    void skippedTestIsCounted(String scenario) {
        assertThat(Sample.get(scenario + "-skipped").observe().counts()).isEqualTo(new Counts(1, 0, 1));
    }

    @ParameterizedTest
    @FieldSource("SCENARIOS")
    void fixCoversFailure(String scenario) {
        Observation red = Sample.get(scenario + "-fail").observe();
        assertThat(Coverage.of(red, Sample.get(scenario + "-pass").observe()))
                .isEqualTo(new Coverage.Covered(red.failedTestIds()));
    }

    @ParameterizedTest
    @FieldSource("SCENARIOS")
    void fixBehindTailCoversFailure(String scenario) {
        assertThat(Coverage.of(
                        Sample.get(scenario + "-fail").observeTail(30),
                        Sample.get(scenario + "-pass").observeTail(8)))
                .isInstanceOf(Coverage.Covered.class);
    }

    @ParameterizedTest
    @FieldSource("SCENARIOS")
    void skippedTestIsNamedAsUncovered(String scenario) {
        assertUncovered(scenario + "-fail", scenario + "-skipped");
    }

    @ParameterizedTest
    @FieldSource("SCENARIOS")
    void deletedTestIsNamedAsUncovered(String scenario) {
        assertUncovered(scenario + "-fail", scenario + "-deleted");
    }

    private static void assertUncovered(String red, String green) {
        assertThat(Coverage.of(Sample.get(red).observe(), Sample.get(green).observe()))
                .isInstanceOfSatisfying(
                        Coverage.Uncovered.class,
                        uncovered -> assertThat(uncovered.reason()).containsIgnoringCase("subtracts"));
    }
}
