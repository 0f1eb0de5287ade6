package dev.odd.evidence;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.evidence.Coverage.Covered;
import dev.odd.evidence.Coverage.Uncovered;
import dev.odd.evidence.Coverage.Unrelated;
import dev.odd.evidence.TestCase.Status;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CoverageTest {
    private static final String JEST_FAILURE =
            "FAIL src/cart.test.js\n  ● cart › adds\nTest Suites: 1 failed, 1 total\nTests: 1 failed, 1 total";
    private static final String JEST_PASS = "Test Suites: 1 passed, 1 total\nTests: 1 passed, 1 total";

    private final Checks checks = Checks.standard();

    @ParameterizedTest
    @CsvSource(delimiter = '§', textBlock = """
            npm test § npm run test § Covered
            npm test | tail -9 § yarn test:ci -- --reporters default § Covered
            npx jest src/cart.test.js -t adds § npm test § Covered
            jest src/cart.test.js § jest src § Covered
            jest src/cart.test.js § jest 'src/*.test.js' § Covered
            jest /home/a/src/cart.test.js § jest § Covered
            npm test § npm test -- cart § Covered
            npm test § jest --testPathPattern=src -t '^cart.*add' § Covered
            npm run test:unit § jest src/cart.test.js § Covered
            cd api && npm test § npm test --workspaces § Covered
            cd api && npm test § npm test -w api § Covered
            pnpm --filter @shop/api test § cd packages/api && pnpm test § Covered
            pnpm --filter api exec jest § pnpm -r test § Covered
            yarn workspace api test § cd api; jest § Covered
            cd api && jest § cd api; jest; cd ../web; jest § Covered
            jest § jest; cd web; jest § Covered
            cd apps/api && jest § cd apps/api; jest; cd ../../libs/web; jest § Covered
            jest src § jest ../../src § Unrelated
            jest --shard 1/2 § jest § Covered
            cd api && npm test § npm test § Uncovered
            npm run test:e2e § npm test § Uncovered
            npm test § npm run test:e2e § Uncovered
            jest -c a.json § jest -c b.json § Uncovered
            jest § jest src/other.test.js § Uncovered
            jest § jest -t removes § Uncovered
            jest § jest -t 'adds.*cart' § Uncovered
            jest § jest -t '^(add|remove)$' § Uncovered
            jest § jest --shard 2/2 § Uncovered
            jest § jest --onlyChanged § Uncovered
            jest src/cart.test.js § jest src/other.test.js § Unrelated
            cd api && npm test § cd web && npm test § Unrelated
            pnpm --filter api test § pnpm --filter web test § Unrelated
            """)
    void javaScriptSelectionsAreCompared(String red, String green, String expected) {
        assertThat(pair(red, JEST_FAILURE, green, JEST_PASS)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', textBlock = """
            pytest tests/test_cart.py::TestCart::test_add § pytest § Covered
            make test § uv run pytest --tb short tests § Covered
            pytest § pytest tests/test_cart.py::TestCart § Covered
            pytest § pytest -k 'remove or test_add' § Covered
            pytest -m slow § pytest -m slow tests § Covered
            pytest § pytest tests/test_cart.py::TestCar § Uncovered
            pytest § pytest tests/test_other.py § Uncovered
            pytest § pytest -k 'not test_add' § Uncovered
            pytest § pytest --deselect tests/test_cart.py § Uncovered
            pytest § pytest -m fast § Uncovered
            """)
    void pytestSelectionsAreCompared(String red, String green, String expected) {
        assertThat(pair(
                        red,
                        "FAILED tests/test_cart.py::TestCart::test_add - no\n1 failed in 1s",
                        green,
                        "1 passed in 1s"))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', textBlock = """
            go test ./cart -run TestAdd § go test ./... § ok shop/cart 0.1s § Covered
            go test ./... § go test -count 1 ./cart § ok shop/cart 0.1s § Covered
            go test ./... § go test ./cart -run 'TestRemove|TestAdd$' § ok shop/cart 0.1s § Covered
            go test ./cart § go test shop/cart § ok shop/cart 0.1s § Covered
            go test ./cart § go test ./... | tail -1 § ok shop/web 0.1s § Covered
            go test ./cart -run TestAd § go test ./cart -run 'TestAd$' § ok shop/cart 0.1s § Uncovered
            go test ./... § go test ./web § ok shop/web 0.1s § Uncovered
            go test ./... § go test ./cart -run TestRemove § ok shop/cart 0.1s § Uncovered
            go test ./... § go test ./... -skip TestAdd § ok shop/cart 0.1s § Uncovered
            go test ./... § go test ./... -short § ok shop/cart 0.1s § Uncovered
            go test -tags it ./cart § go test ./cart § ok shop/cart 0.1s § Uncovered
            go test ./cart § go test § ok shop 0.1s § Unrelated
            go test ./cart/sub § go test ./cart § ok shop/other 0.1s § Unrelated
            """)
    void goSelectionsAreCompared(String red, String green, String greenOutput, String expected) {
        assertThat(pair(red, "--- FAIL: TestAdd (0.00s)\nFAIL shop/cart 0.1s", green, greenOutput))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', textBlock = """
            mvn test -Dtest=CartTest#adds § ./mvnw verify § Covered
            mvn test -pl api -Dtest=CartTest#adds § mvn test -pl :api,web -Dtest=Other,Cart* § Covered
            mvn test -Dtest=CartTest § mvn test -Dtest=Cart § Uncovered
            mvn test -Dtest=Cart* § mvn test -Dtest=Cart § Uncovered
            mvn test -Dtest=Cart*Test § mvn verify -Dtest=Cart*Test § Covered
            mvn test -Dtest=CartTest#adds § mvn test -Dtest=CartTest § Covered
            mvn test -Dtest=CartTest § mvn test -Dtest=*Test § Covered
            mvn test -Dtest=* § mvn test -Dtest=CartTest § Uncovered
            mvn test § mvn test -Dtest=!CartTest § Uncovered
            mvn test -Pit § mvn test § Uncovered
            mvn test -pl api § mvn test -pl web § Unrelated
            """)
    void mavenSelectionsAreComparedAfterCompileError(String red, String green, String expected) {
        assertThat(pair(
                        red,
                        "[ERROR] /a/src/test/java/CartTest.java:[5,2] cannot find symbol",
                        green,
                        "Tests run: 1, Failures: 0, Errors: 0, Skipped: 0"))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', textBlock = """
            cargo test cart::adds § cargo test § Covered
            cargo test § cargo test cart § Covered
            cargo test -p api --lib § cargo test --workspace § Covered
            cargo test § cargo test cart::add -- --exact § Uncovered
            cargo test § cargo test --test api § Uncovered
            cargo test -p api § cargo test -p web § Unrelated
            """)
    void cargoSelectionsAreCompared(String red, String green, String expected) {
        assertThat(pair(red, "test cart::adds ... FAILED", green, "test result: ok. 1 passed; 0 failed"))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', textBlock = """
            python -m unittest tests.test_cart.CartTest § python -m unittest tests.test_cart § Covered
            python -m unittest tests.test_cart § python -m unittest discover -s tests § Covered
            python tests/test_cart.py § python -m unittest § Covered
            python -m unittest tests.test_cart § python -m unittest tests.test_web § Unrelated
            """)
    void unittestSelectionsAreCompared(String red, String green, String expected) {
        assertThat(pair(red, "Ran 1 test in 0.1s\nFAILED (failures=1)", green, "Ran 1 test in 0.1s\nOK"))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', textBlock = """
            rspec spec/a_spec.rb:3 § rspec spec/a_spec.rb § Covered
            rspec -e adds § rspec § Covered
            rspec spec/a_spec.rb § rspec spec/a_spec.rb:9 § Uncovered
            rspec § rspec -e removes § Uncovered
            """)
    void rspecSelectionsAreCompared(String red, String green, String expected) {
        assertThat(pair(red, "1 example, 1 failure", green, "1 example, 0 failures"))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', textBlock = """
            gradle :api:test --tests CartTest § ./gradlew build § Covered
            gradle integrationTest § gradle test § Uncovered
            gradle check § gradle check -x spotlessCheck § Uncovered
            gradle :api:test § gradle :web:test § Unrelated
            """)
    void gradleSelectionsAreComparedAfterCompileError(String red, String green, String expected) {
        Observation failure = checks.observe(red, 1, "> Task :compileTestJava FAILED");
        assertThat(Coverage.of(failure, observeReport(green, new TestCase("a.CartTest.adds", Status.PASSED)))
                        .getClass()
                        .getSimpleName())
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', textBlock = """
            npm test § npm run test § Covered
            npm test § make test § Unrelated
            npm test § npm run test:e2e § Uncovered
            """)
    void unknownRunnersPairByLauncherAndScript(String red, String green, String expected) {
        assertThat(pair(red, "", green, "")).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', textBlock = """
            1 failed, 2 passed in 1s § 3 passed in 1s § Covered
            1 failed, 2 passed, 1 skipped in 1s § 3 passed, 1 skipped in 1s § Covered
            1 failed, 2 passed in 1s § 9 passed, 1 skipped in 1s § Covered
            1 failed, 2 passed in 1s § 2 passed in 1s § Uncovered
            1 failed, 2 passed in 1s § 3 passed, 1 skipped in 1s § Uncovered
            1 failed, 2 passed in 1s § 4 passed, 1 skipped in 1s § Uncovered
            1 failed, 2 passed in 1s § '' § Uncovered
            1 failed, 2 passed in 1s § ok a 0.1s § Unrelated
            """)
    void countsDecideWithoutIds(String redOutput, String greenOutput, String expected) {
        assertThat(pair("npm test", redOutput, "npm run test", greenOutput)).isEqualTo(expected);
    }

    @Test
    void cutOutputIsNamedAsTheReason() {
        Observation red = checks.observe("cargo test", 1, "test result: FAILED. 5 passed; 1 failed");
        Observation green = checks.observe("cargo test | tail -1", 0, "test result: ok. 2 passed; 0 failed");
        assertThat(Coverage.of(red, green))
                .isInstanceOfSatisfying(
                        Uncovered.class,
                        uncovered -> assertThat(uncovered.reason()).contains("output is cut", "the failing tests"));
    }

    @Test
    void passingModuleCoversFailureInRecursiveRun() {
        assertThat(pair(
                        "pnpm -r test",
                        "packages/api test: 1 failed in 1s",
                        "pnpm --filter @shop/api test",
                        "1 passed in 1s"))
                .isEqualTo("Covered");
    }

    @Test
    void earlierCommandInAbsoluteDirectoryCoversItsProject() {
        Observation red = checks.observe("cd api && jest", 1, JEST_FAILURE);
        Observation green = checks.recognize("cd /home/shop/api && jest && cd /home/shop/web && jest", "")
                .observe(CommandResult.of(0, JEST_PASS + "\n" + JEST_PASS), "web");
        assertThat(Coverage.of(red, green)).isInstanceOf(Covered.class);
    }

    @Test
    void rootScriptWithSeveralSummariesCoversSubproject() {
        assertThat(pair("cd api && npm test", JEST_FAILURE, "npm test", JEST_PASS + "\n" + JEST_PASS))
                .isEqualTo("Covered");
    }

    @Test
    void packageWithoutMatchingTestIsUncovered() {
        assertThat(pair(
                        "go test ./...",
                        "FAIL shop/cart 0.1s",
                        "go test ./...",
                        "ok shop/cart 0.1s [no tests to run]\nok shop/web 0.1s"))
                .isEqualTo("Uncovered");
    }

    @Test
    void passingNamesakeDoesNotCoverDeletedTest() {
        assertThat(pair(
                        "bun test",
                        "(pass) works\n(fail) works\n 1 pass\n 1 fail",
                        "bun test",
                        "(pass) works\n 1 pass\n 0 fail"))
                .isEqualTo("Uncovered");
    }

    @Test
    void namedPassCoversAlthoughOtherTestsWereRemoved() {
        assertThat(pair("bun test", "(fail) adds\n 5 pass\n 1 fail", "bun test", "(pass) adds\n 1 pass\n 0 fail"))
                .isEqualTo("Covered");
    }

    @Test
    void consoleIdMatchesReportId() {
        Observation red = checks.observe("gradle test", 1, "CartTest > adds(String) FAILED");
        assertThat(Coverage.of(red, observeReport("gradle test", new TestCase("shop.CartTest.adds", Status.PASSED))))
                .isInstanceOf(Covered.class);
        assertThat(Coverage.of(red, observeReport("gradle test", new TestCase("shop.OtherTest.adds", Status.PASSED))))
                .isInstanceOf(Uncovered.class);
    }

    @Test
    void failedClassSetupIsCoveredByItsPassingTests() {
        Observation red = observeReport("gradle test", new TestCase("a.CartTest.initializationError", Status.FAILED));
        assertThat(Coverage.of(red, observeReport("gradle test", new TestCase("a.CartTest.adds", Status.PASSED))))
                .isEqualTo(new Covered(Set.of()));
    }

    @Test
    void deletedTestIsFoundInLargeSuite() {
        Observation red = observeReport("mvn test -Dtest=Gone", new TestCase("a.Gone.fails", Status.FAILED));
        TestCase[] suite = IntStream.range(0, 5000)
                .mapToObj(index -> new TestCase("a.Kept.test" + index, Status.PASSED))
                .toArray(TestCase[]::new);
        assertThat(Coverage.of(red, observeReport("mvn test", suite)))
                .isEqualTo(new Uncovered(
                        "the passing run did not execute `a.Gone.fails` (deleted, renamed or filtered out)"));
    }

    @Test
    void subsetOfFailingTestsIsCoveredAlone() {
        Observation red = checks.observe("pytest", 1, "FAILED a.py::test_a\nFAILED b.py::test_b\n2 failed in 1s");
        Observation green = checks.observe("pytest a.py", 0, "1 passed in 1s");
        assertThat(Coverage.of(red, green, Set.of("a.py::test_a"))).isEqualTo(new Covered(Set.of("a.py::test_a")));
        assertThat(Coverage.of(red, green, Set.of())).isInstanceOf(Uncovered.class);
    }

    @Test
    void reasonNamesAtMostFiveTests() {
        String failures =
                IntStream.range(0, 7).mapToObj(index -> "(fail) t" + index).collect(Collectors.joining("\n"));
        assertThat(Coverage.of(
                        checks.observe("bun test", 1, failures),
                        checks.observe("bun test", 0, "(pass) other\n 1 pass")))
                .isInstanceOfSatisfying(
                        Uncovered.class,
                        uncovered -> assertThat(uncovered.reason()).contains("`t4` and 2 more"));
    }

    @Test
    void onlyRedAndGreenRunsPair() {
        Observation red = checks.observe("npm test", 1, "");
        Observation green = checks.observe("npm test", 0, "");
        assertThat(List.of(
                        Coverage.of(red, red),
                        Coverage.of(green, green),
                        Coverage.of(red.withKind(Run.Kind.OTHER), green)))
                .containsOnly(new Unrelated());
    }

    private String pair(String redCommand, String redOutput, String greenCommand, String greenOutput) {
        Observation red = checks.observe(redCommand, 1, redOutput);
        Observation green = checks.observe(greenCommand, 0, greenOutput);
        assertThat(red.isRed()).as("RED: %s", red).isTrue();
        assertThat(green.isGreen()).as("GREEN: %s", green).isTrue();
        return Coverage.of(red, green).getClass().getSimpleName();
    }

    private Observation observeReport(String command, TestCase... testCases) {
        CommandResult result = CommandResult.of(testCases[0].status() == Status.FAILED ? 1 : 0, "");
        return checks.recognize(command, "")
                .observe(result.withReports(List.of(TestReport.of("TEST.xml", List.of(testCases)))), "");
    }
}
