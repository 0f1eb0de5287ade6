package dev.odd.evidence;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.evidence.TestCase.Status;
import dev.odd.evidence.TestDetails.Completeness;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the tables, {@code \n} in an output is a line break. */
class TestRunEvaluatorTest {
    private static final TestReport PASSING_REPORT =
            TestReport.of("TEST-A.xml", List.of(new TestCase("a.CartTest.adds", Status.PASSED)));
    private static final TestReport IGNORED_REPORT = TestReport.ofIgnored("TEST-B.xml", "it is over 64 MiB");

    private final Checks checks = Checks.standard();

    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '¶', textBlock = """
            pytest | tail -1 § 3 passed in 1s
            pytest | grep passed § 3 passed in 1s
            pytest | sed 's/\\x1b\\[[0-9;]*m//g' | tee log § 3 passed in 1s
            pytest | sed -n '$p' § 3 passed in 1s
            pytest > log 2>&1; tail -1 log § 3 passed in 1s
            pytest -qq | tail -1 § ... [100%]
            go build && go test ./... | tail -1 § ok a 0.1s
            go test ./... | grep -E '^(ok|FAIL)' | tail -n1 § ok a 0.1s
            go test ./... | grep 'ok\\|FAIL' § ok a 0.1s
            go test ./... | grep -i -e ok -e fail § ok a 0.1s
            go test ./... | grep -A 2 -vF '[no test' § ok a 0.1s
            go test ./... | head -7 § ok a 0.1s
            go test ./... | tail § ok a 0.1s
            go test ./... | Select-Object -Last 1 § ok a 0.1s
            go test ./a ./b | head -2 § ok a 0.1s\\nok b 0.1s
            cargo test | tail -2 § running 1 test\\ntest result: ok. 1 passed; 0 failed
            npm test | grep -E 'pass|fail' § ℹ pass 1\\nℹ fail 0
            npm test --workspaces | grep -E 'pass|fail' § ℹ pass 1\\nℹ fail 0
            npm test | tail -2 § Test Suites: 1 passed, 1 total\\nTests: 1 passed, 1 total
            npm run lint; npm test | tail § npm error code 1\\n3 passed in 1s
            bun run test § @shop/api test:  3 pass\\n@shop/api test:  0 fail
            ./e2e.sh | tail § [E2E] Results: 43 passed, 0 failed
            npm run check § 3 passed in 1s
            ./verify.sh § ok a 0.1s
            ctest § 100% tests passed, 0 tests failed out of 3
            dotnet test § Passed!  - Failed:     0, Passed:     3, Skipped:     0, Total:     3
            dotnet test | tail -1 § Test summary: total: 3, failed: 0, succeeded: 3, skipped: 0, duration: 1s
            node --test | cat § FAIL a.test.js\\nℹ pass 1\\nℹ fail 0\\nℹ cancelled 0
            npm test § sh: 1: git: not found\\n3 passed in 1s
            phpunit | cat § 1) CartTest::testRisky\\nTests: 2, Assertions: 1, Risky: 1.
            npm test | tail § [chromium] › a.spec.ts:8:3 › logs\\n  1 passed (3s)
            npm run test:e2e; npm test § 1 passed in 1s\\n2 passed in 1s
            pytest § ℹ fail 1\\n3 passed in 1s
            npm test -- --test-only § 3 passed in 1s
            pytest > /dev/null && pytest b § 3 passed in 1s
            pytest a; pytest b § 1 passed in 1s\\n2 passed in 1s
            """)
    void visiblePassIsGreen(String line, String output) {
        assertThat(Sample.classify(observe(line, 0, output))).isEqualTo("GREEN");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '¶', textBlock = """
            npm test --workspaces | tail -3 § ℹ pass 1\\nℹ fail 0\\nℹ cancelled 0
            npm test -w a -w b | tail -1 § 3 passed in 1s
            make -k test | tail -1 § 3 passed in 1s
            bun --filter '*' run test | tail -1 § 3 passed in 1s
            pnpm -r vitest | head -1 § Test Files 1 passed\\nTests 1 passed\\nDuration 1s
            node --test | grep pass § ℹ pass 1
            npm test | grep passed § 3 passed in 1s
            npm test | head -1 § 3 passed in 1s
            jest | tail -1 § Tests: 1 passed, 1 total
            go test ./... | head -6 § ok a 0.1s
            go test ./a ./b | head -1 § ok a 0.1s
            go test ./... | grep ok § ok a 0.1s
            go test ./... | grep 'ok|FAIL' § ok a 0.1s
            go test ./... | grep -F 'ok\\|FAIL' § ok a 0.1s
            go test ./... | grep -v FAIL § ok a 0.1s
            go test ./... | grep -m1 -E 'ok|FAIL' § ok a 0.1s
            go test ./... | grep -E 'ok|FAIL(' § ok a 0.1s
            go test ./... | grep -E 'ok|FAIL\\s' | tail -1 § ok a 0.1s
            go test ./... | sort | tail -1 § ok a 0.1s
            go test ./... | tail -c 10 § ok a 0.1s
            go test ./... | tail -n +2 § ok a 0.1s
            go test ./... | Select-Object -First 1 § ok a 0.1s
            (go test ./a/...; go test ./b/...) | tail -1 § ok b 0.1s
            { go test ./a/...; go test ./b/...; } | tail -1 § ok b 0.1s
            for d in a b; do pytest $d; done | tail -1 § 3 passed in 1s
            cargo test 2>/dev/null | tail -1 § test result: ok. 1 passed; 0 failed
            cargo test --no-fail-fast | tail -1 § test result: ok. 1 passed; 0 failed
            cargo test | tail -1 § test result: ok. 0 passed; 0 failed
            timeout 9 cargo test | cat § test result: ok. 1 passed; 0 failed\\nrunning 2 tests
            dotnet test | tail -1 § Passed!  - Failed:     0, Passed:     3, Skipped:     0, Total:     3
            pytest | grep -o '[0-9]* passed.*' § 3 passed in 1s
            pytest | cut -d, -f2 § 3 passed in 1s
            pytest | sed 's/.*failed, //' § 3 passed in 1s
            pytest > /dev/null; cat old.log § 3 passed in 1s
            OUT=$(pytest); cat old.log § 3 passed in 1s
            pytest a > /dev/null; pytest b § 3 passed in 1s
            pytest | tail -0; echo "3 passed in 1s" § 3 passed in 1s
            npm test; true § 3 passed in 1s\\n... [40 lines truncated] ...
            node --test | tail -5 § ℹ fail 0\\nℹ cancelled 0\\nℹ skipped 0
            node --test --test-name-pattern=a | tail -3 § ℹ pass 1\\nℹ fail 0\\nℹ cancelled 0
            """)
    void outputThatCouldHideFailureIsUnknown(String line, String output) {
        Observation observation = observe(line, 0, output);
        assertThat(observation.outcome()).isEqualTo(Outcome.UNKNOWN);
        assertThat(observation.problem().orElseThrow()).contains("cut or filtered", "alone");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '¶', textBlock = """
            bun test | grep '(fail)' | head -1 § 0 § (fail) adds [1ms] § RED
            npm test | tail § 0 § ELIFECYCLE  Test failed. § RED
            npm test § 0 § 1 failed, 2 passed in 1s § RED
            make test § 0 § ok a 0.1s\\nFAIL b 0.1s § RED
            bun test | tail § 0 § # Unhandled error between tests\\n 1 pass\\n 0 fail\\n 1 error\\nRan 1 test across 2 files. § RED
            dotnet test § 1 §   Failed Shop.CartTest.Adds [3 ms] § RED
            ./e2e.sh § 1 § Results: 19 passed, 1 failed § RED
            mvn test -Dmaven.test.failure.ignore § 0 § Tests run: 1, Failures: 0, Errors: 0, Skipped: 0\\n[ERROR] Tests run: 1 <<< FAILURE! § RED
            mvn test § 1 § [ERROR] Failed to execute goal on project a: Could not resolve dependencies § FAILED
            npm test § 1 § [ERROR] Failed to execute goal on project a: Could not resolve dependencies § FAILED
            pytest § 1 § ¶¶ § FAILED
            npm test § 1 § 3 passed in 1s § FAILED
            pytest | tail § 0 § FAIL Required test coverage of 90% not reached\\n3 passed in 1s § FAILED
            npm test | tail § 0 § 3 passed in 1s\\nnpm error code 1 § FAILED
            npm test | tail § 0 § npm error code 1\\n3 passed in 1s § FAILED
            make test | tail § 0 § 3 passed in 1s\\nKilled § FAILED
            make test | tail § 0 § 3 passed in 1s\\nsh: 1: jest: not found § FAILED
            make test | tail § 0 § 3 passed in 1s\\nFAIL b [build failed] § FAILED
            pytest a; pytest b § 0 § ERROR: file or directory not found: a\\n3 passed in 1s § FAILED
            npm test § 1 § Error: Cannot find module '/a.js'\\n  requireStack: [] § NO_TESTS
            python -m pytest § 1 § /usr/bin/python: No module named pytest § NO_TESTS
            cd a && npm test § 1 § bash: line 1: cd: a: No such file or directory § NO_TESTS
            pytest -qq § 0 § ss [100%] § NO_TESTS
            pytest | tail -1 § 0 § 2 skipped in 1s § NO_TESTS
            dotnet test § 0 § No test matches the given testcase filter § NO_TESTS
            ctest § 0 § No tests were found!!! § NO_TESTS
            npm test § 1 § Command aborted § INTERRUPTED
            npm test § 137 § ¶¶ § INTERRUPTED
            npm test § 1 § FATAL ERROR: Reached heap limit Allocation failed § INTERRUPTED
            pytest § 2 § !!! KeyboardInterrupt !!!\\n3 passed in 1s § INTERRUPTED
            dotnet test § 0 § Determining projects to restore... § UNKNOWN
            pytest && npm run test:e2e § 1 § 3 passed in 1s § UNKNOWN
            npm run test:e2e; npm test § 0 § 3 passed in 1s § UNKNOWN
            npm test § 1 § Could not find 'a.test.js' § NO_TESTS
            npm test | cat § 0 § FAIL src/a.test.js § RED
            npm test | cat § 0 § (fail) adds § RED
            pytest > /dev/null § 0 § ¶¶ § UNKNOWN
            """)
    void runWithoutPassIsClassified(String line, int exitStatus, String output, String expected) {
        assertThat(Sample.classify(observe(line, exitStatus, output))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '¶', textBlock = """
            cat old.log
            ./build.sh; tail old.log
            gh run view 1 --log
            docker compose logs
            python -c 'print(result)'
            ./report.sh | cut -c1-80
            mvn package -DskipTests
            """)
    void summaryFromElsewhereIsNoTestRun(String line) {
        assertThat(observe(line, 0, "3 passed in 1s").kind()).isNotEqualTo(Run.Kind.TEST);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', textBlock = """
            mvn compile | tail § [INFO] BUILD SUCCESS § SUCCEEDED
            mvn compile | tail § [INFO] BUILD FAILURE § FAILED
            npm run lint | tail § npm error code 1 § FAILED
            mvn compile | tail § '' § UNKNOWN
            ./a.sh; mvn compile | tail § [INFO] BUILD SUCCESS § UNKNOWN
            ./a.sh | tail § [INFO] BUILD SUCCESS § UNKNOWN
            ./a.sh § [INFO] BUILD FAILURE § SUCCEEDED
            """)
    void buildWithHiddenStatusIsReadFromItsOutput(String line, String output, Outcome outcome) {
        assertThat(observe(line, 0, output).outcome()).isEqualTo(outcome);
    }

    @ParameterizedTest
    @CsvSource({"RUNNING", "INTERRUPTED", "NO_TESTS"})
    void unfinishedRunKeepsHostOutcome(Outcome outcome) {
        assertThat(checks.recognize("pytest", "")
                        .observe(CommandResult.of(outcome, "3 passed in 1s"), "")
                        .outcome())
                .isEqualTo(outcome);
    }

    @Test
    void wholeSummaryIsGreenAlthoughLaterCommandFailed() {
        assertThat(observe("pytest && git commit", 1, "3 passed in 1s").isGreen())
                .isTrue();
    }

    @Test
    void hostCutAfterFirstSuiteIsNotGreen() {
        CommandResult result =
                new CommandResult(Outcome.UNKNOWN, OptionalInt.empty(), "3 passed in 1s", false, List.of());
        assertThat(checks.recognize("npm test", "").observe(result, "").outcome())
                .isEqualTo(Outcome.UNKNOWN);
    }

    @Test
    void outputOverLimitCountsAsCut() {
        assertThat(observe("npm test; true", 0, "FAIL\n" + " ".repeat(5_000_000) + "\nok a 0.1s")
                        .outcome())
                .isEqualTo(Outcome.UNKNOWN);
    }

    @Test
    void summaryRepeatedByHostIsCountedOnce() {
        assertThat(observe("pytest", 1, "1 failed, 7 passed in 1s\n".repeat(2)).counts())
                .isEqualTo(new Counts(7, 1, 0));
    }

    @Test
    void hugeCountsDoNotOverflow() {
        assertThat(observe("npm test", 0, "99999999999 passed in 1s\n".repeat(50))
                        .counts()
                        .passed())
                .isEqualTo(Counts.MAX_COUNT);
    }

    @Test
    void failingTestIdsAreBounded() {
        String output = IntStream.range(0, 500)
                .mapToObj(index -> "(fail) " + index + "x".repeat(300))
                .collect(Collectors.joining("\n"));
        assertThat(observe("bun test", 1, output).failedTestIds()).hasSize(100).allMatch(id -> id.length() == 200);
    }

    @Test
    void observationHoldsNoCredential() {
        String token = "ghp_" + "a1".repeat(18);
        assertThat(observe("bun test -t " + token, 1, "(fail) accepts " + token).toString())
                .contains("accepts")
                .doesNotContain(token);
        assertThat(observe("bun test -t " + token + " | wc", 0, "").toString()).doesNotContain(token);
    }

    @Test
    void exitStatusIsKeptOnlyIfItIsTheChecksOwn() {
        assertThat(observe("npm test", 3, "").exitStatus()).hasValue(3);
        assertThat(observe("npm test | cat", 0, "").exitStatus()).isEmpty();
    }

    @Test
    void problemNamesCommandToRunInstead() {
        assertThat(observe("cd a && npm test -- -t 'a b' || true", 0, "")
                        .problem()
                        .orElseThrow())
                .contains("exit status is hidden", "`npm test -- -t 'a b'`");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', textBlock = """
            mvn -q test § 0 § GREEN
            mvn -q test | tail -5 § 0 § GREEN
            npm test § 0 § GREEN
            mvn -q test | grep Tests § 0 § UNKNOWN
            mvn -q test | tail -1 § 0 § UNKNOWN
            mvn -q test § 1 § FAILED
            """)
    void passingReportIsEvidenceIfNoFailureCanBeHidden(String line, int exitStatus, String expected) {
        assertThat(Sample.classify(observeReports(line, exitStatus, PASSING_REPORT)))
                .isEqualTo(expected);
    }

    @Test
    void reportsGiveCountsAndFailingTests() {
        TestReport report = TestReport.of(
                "TEST-B.xml",
                List.of(new TestCase("a.B.fails", Status.FAILED), new TestCase("a.B.later", Status.SKIPPED)));
        Observation observation = observeReports("mvn -q test > /dev/null; true", 0, PASSING_REPORT, report);
        assertThat(observation.counts()).isEqualTo(new Counts(1, 1, 1));
        assertThat(observation.failedTestIds()).containsExactly("a.B.fails");
        assertThat(observation.details().completeness()).isEqualTo(Completeness.ALL_TESTS_NAMED);
    }

    @Test
    void reportOfSkippedTestsIsNoTests() {
        TestReport report = TestReport.of("TEST-B.xml", List.of(new TestCase("a.B.later", Status.SKIPPED)));
        assertThat(observeReports("gradle test", 0, report).outcome()).isEqualTo(Outcome.NO_TESTS);
    }

    @Test
    void ignoredReportIsNamed() {
        Observation observation = observeReports("mvn -q test", 0, PASSING_REPORT, IGNORED_REPORT);
        assertThat(observation.problem()).contains("The report TEST-B.xml was ignored: it is over 64 MiB.");
        assertThat(observation.details().completeness()).isEqualTo(Completeness.COMPLETE);
    }

    @Test
    void ignoredReportMayHideFailure() {
        assertThat(observeReports("mvn -q test | tail", 0, PASSING_REPORT, IGNORED_REPORT)
                        .isGreen())
                .isFalse();
    }

    @Test
    void failureThatHostSawBehindPipeIsNotGreen() {
        CommandResult result = new CommandResult(Outcome.FAILED, OptionalInt.of(0), "3 passed in 1s", true, List.of());
        assertThat(checks.recognize("pytest | tail -1", "").observe(result, "").isGreen())
                .isFalse();
    }

    private Observation observe(String line, int exitStatus, String output) {
        return checks.observe(line, exitStatus, output.replace("\\n", "\n"));
    }

    private Observation observeReports(String line, int exitStatus, TestReport... reports) {
        return checks.recognize(line, "")
                .observe(CommandResult.of(exitStatus, "").withReports(List.of(reports)), "");
    }
}
