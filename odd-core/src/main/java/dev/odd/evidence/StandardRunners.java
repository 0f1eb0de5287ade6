package dev.odd.evidence;

import static dev.odd.evidence.SummaryLine.Meaning.ABORTED;
import static dev.odd.evidence.SummaryLine.Meaning.BUILT;
import static dev.odd.evidence.SummaryLine.Meaning.COUNTS;
import static dev.odd.evidence.SummaryLine.Meaning.FAILED;
import static dev.odd.evidence.SummaryLine.Meaning.NOT_FOUND;
import static dev.odd.evidence.SummaryLine.Meaning.NO_TESTS;
import static dev.odd.evidence.SummaryLine.Meaning.PASSED;
import static dev.odd.evidence.SummaryLine.Meaning.PROGRESS;
import static dev.odd.evidence.SummaryLine.Meaning.RAN;
import static dev.odd.evidence.SummaryLine.Meaning.STARTED;
import static dev.odd.evidence.SummaryLine.Meaning.SUITE_FAILED;
import static dev.odd.evidence.SummaryLine.Meaning.SUITE_PASSED;
import static dev.odd.evidence.SummaryLine.Meaning.TEST_FAILED;
import static dev.odd.evidence.SummaryLine.Meaning.TEST_PASSED;
import static dev.odd.evidence.SummaryLine.Meaning.TEST_SKIPPED;

import java.util.List;

/** The console formats that ODD reads. A pattern's lookbehind can test the line's indentation. */
final class StandardRunners {
    private static final String SCRIPT_FILE = "(\\./)?(?<suite>\\S+\\.([cm]?[jt]sx?|vue|svelte))";
    private static final String PYTEST_ID = "(?<test>(?<suite>[^\\s:]+)::[^\\s\\[]+(\\[.*?])?)";
    private static final String UNITTEST_ID = "\\w+ \\((?<test>[\\w.]+)\\)";
    private static final String PLAYWRIGHT_ID = "(\\[[^]]+] › )?(?<suite>\\S+?):\\d+:\\d+ › (?<test>.+?)";
    private static final String NEXTEST_ID = " \\[[^]]*] (\\([^)]*\\) )?\\S+ (?<test>\\S+)$";
    private static final String TEST_SOURCE = "\\S*/src/\\w*[tT]est\\w*/\\S+\\.(java|kt|groovy|scala)";

    private static final Runner MAVEN = Runner.builder("maven")
            // The lines for single classes go on with a time, and are left out.
            .line(
                    COUNTS,
                    "(\\[\\w+] )?Tests run: (?<total>\\d+), Failures: (?<failed>\\d+), Errors: (?<errors>\\d+),"
                            + " Skipped: (?<skipped>\\d+)(, Flakes: \\d+)?$")
            .line(TEST_FAILED, "\\[ERROR] Tests run: .*<<< ")
            .line(
                    TEST_FAILED,
                    "\\[ERROR] (?<test>[\\w.$]+\\.[a-z_]\\S*(, \\S+)*) +(-- )?Time elapsed.*<<< (FAILURE|ERROR)!")
            .line(NO_TESTS, "\\[INFO] (--- (maven-)?surefire|Tests are skipped|No tests to run)")
            .line(NOT_FOUND, "\\[ERROR] Failed to execute goal .*: No tests (matching|were executed)")
            .line(SUITE_FAILED, "\\[ERROR] (Failed to execute goal \\S+:test-?[cC]ompile |" + TEST_SOURCE + ":)")
            .line(TEST_FAILED, "\\[ERROR] Failed to execute goal .*: There are test failures")
            .line(
                    FAILED,
                    "\\[INFO] BUILD FAILURE|\\[ERROR] (Failed to execute goal|COMPILATION ERROR|(-> )?\\[Help 1])")
            .summaryLine(BUILT, "\\[INFO] BUILD SUCCESS")
            .minTailLineCount(3)
            .buildWithFailureExamples("[ERROR] Failed to execute goal", "[INFO] BUILD FAILURE");

    /** Gradle counts tests only when one fails, so a pass is read from its reports. */
    private static final Runner GRADLE = Runner.builder("gradle")
            .line(COUNTS, "(?<total>\\d+) tests? completed, (?<failed>\\d+) failed(, (?<skipped>\\d+) skipped)?$")
            .line(TEST_FAILED, "(?<test>[^>].* > .+) FAILED$|> There were failing tests")
            .line(RAN, "> Task \\S*:(test|\\w+Test)( UP-TO-DATE| FROM-CACHE)?$")
            .line(NO_TESTS, "> Task \\S*:test (NO-SOURCE|SKIPPED)")
            .line(NOT_FOUND, "> No tests found for given includes")
            .line(SUITE_FAILED, "(> Task |Execution failed for task ')\\S*:compile\\w*Test\\w*( FAILED|')")
            .line(FAILED, "BUILD FAILED|FAILURE: Build (failed|completed with)")
            .summaryLine(BUILT, "BUILD SUCCESSFUL")
            .minTailLineCount(10)
            .buildWithFailureExamples("BUILD FAILED in");

    private static final Runner PYTEST = Runner.builder("pytest")
            .summaryLine(
                    COUNTS,
                    "(=+ )?(?<list>\\d+ (passed|failed|errors?|skipped|deselected|xfailed|xpassed|warnings?)\\b.*)"
                            + " in [\\d.]+ ?s")
            .line(PROGRESS, "(\\S+\\.py )?(?<marks>[.sxXFE]+) +\\[ *\\d+%]$")
            .line(TEST_FAILED, "(\\[gw\\d+] \\[ *\\d+%] )?(FAILED|ERROR) " + PYTEST_ID + "( - .*)?$")
            .line(TEST_FAILED, PYTEST_ID + " (FAILED|ERROR)\\b")
            .line(TEST_PASSED, PYTEST_ID + " PASSED\\b")
            .line(TEST_PASSED, "(\\[gw\\d+] \\[ *\\d+%] )?PASSED " + PYTEST_ID + "$")
            .line(TEST_SKIPPED, PYTEST_ID + " (SKIPPED|XFAIL)\\b")
            .line(
                    SUITE_FAILED,
                    "(_+ ERROR collecting|ERROR) (?<suite>\\S+\\.py)( |$)|ImportError while loading conftest")
            .line(TEST_FAILED, "=+ (FAILURES|ERRORS) =+$|E {3,}(assert |\\w+(Error|Exception)\\b)")
            .line(NO_TESTS, "(=+ )?no tests ran in ")
            .line(NOT_FOUND, "ERROR: (file or directory )?not found: ")
            .line(ABORTED, "!+ KeyboardInterrupt|INTERNALERROR>|Fatal Python error")
            .line(FAILED, "FAIL Required test coverage")
            .minTailLineCount(1)
            .buildWithFailureExamples("FAILED .py::test");

    private static final Runner UNITTEST = Runner.builder("unittest")
            .summaryLine(COUNTS, "Ran (?<total>\\d+) tests? in [\\d.]+s$")
            .line(FAILED, "FAILED \\((skipped=\\d+, )?(un)?expected ")
            .summaryLine(
                    COUNTS,
                    "(OK|FAILED(?= \\()|NO TESTS RAN)($| \\((failures=(?<failed>\\d+))?(, )?(errors=(?<errors>\\d+))?(, )?"
                            + "(skipped=(?<skipped>\\d+))?(, )?(expected failures=(?<pending>\\d+))?[,)])")
            .line(SUITE_FAILED, "ERROR: \\S+ \\(unittest\\.loader\\._FailedTest|ERROR: setUp(Class|Module) ")
            .line(
                    NOT_FOUND,
                    "ModuleNotFoundError: No module named '([\\w.]+[./])?test\\w*'|AttributeError: (module|type object) .* 'test\\w*'")
            .line(TEST_FAILED, "(FAIL|ERROR): " + UNITTEST_ID)
            .line(TEST_PASSED, UNITTEST_ID + " \\.\\.\\. ok$")
            .line(TEST_SKIPPED, UNITTEST_ID + " \\.\\.\\. (skipped|expected failure)")
            .minTailLineCount(1)
            .buildWithFailureExamples("FAILED (");

    private static final Runner JEST = Runner.builder("jest")
            .line(SUITE_FAILED, "Test Suites: +\\d+ failed|● Test suite failed to run")
            .summaryLine(RAN, "Test Suites: +\\d+ ")
            .summaryLine(COUNTS, "Tests: +(?<list>\\d+ (passed|failed|skipped|todo|total)\\b.*)")
            .line(SUITE_FAILED, "FAIL +(\\S+ +)?" + SCRIPT_FILE + "( \\(.*\\))?$")
            .line(SUITE_PASSED, "PASS +(\\S+ +)?" + SCRIPT_FILE + "( \\(.*\\))?$")
            .line(TEST_FAILED, "(?<= {2})● (?!Console$|Cannot log after)(?<test>.+)")
            .line(TEST_PASSED, "(?<= {2})[✓√] (?<test>.+?)( \\([\\d.]+ m?s\\))?$")
            .line(TEST_SKIPPED, "(○ skipped|✎ todo) (?<test>.+)")
            .line(TEST_FAILED, "✕ (?<test>.+?)( \\([\\d.]+ m?s\\))?$")
            .line(NOT_FOUND, "No tests found, exiting with code 1")
            .line(NO_TESTS, "No tests found")
            .line(FAILED, "Jest: .*threshold .*not met")
            .buildWithFailureExamples("Test Suites: 1 failed", "FAIL ");

    private static final Runner VITEST = Runner.builder("vitest")
            .line(SUITE_FAILED, "Test Files +\\d+ failed")
            .summaryLine(RAN, "Test Files +\\d+ ")
            .summaryLine(COUNTS, "Tests +(?<list>\\d+ (passed|failed|skipped|todo)\\b.*)")
            .summaryLine(RAN, "Duration +[\\d.]+m?s")
            .line(FAILED, "Errors +\\d+ errors?$|ERROR: Coverage for ")
            .line(TEST_FAILED, "(FAIL|×) +(\\S+ +)?" + SCRIPT_FILE + " > (?<test>.+?)( \\d+ms)?$")
            .line(SUITE_FAILED, "FAIL +(\\S+ +)?" + SCRIPT_FILE + " \\[ ")
            .line(SUITE_FAILED, "❯ +(\\S+ +)?" + SCRIPT_FILE + " \\(\\d+ tests? \\| \\d+ failed")
            .line(SUITE_PASSED, "✓ +(\\S+ +)?" + SCRIPT_FILE + " +\\(\\d+ tests?\\)")
            .line(TEST_PASSED, "✓ +(\\S+ +)?" + SCRIPT_FILE + " > (?<test>.+?)( \\d+ms)?$")
            .line(TEST_SKIPPED, "↓ +(\\S+ +)?" + SCRIPT_FILE + " > (?<test>.+)")
            .line(TEST_FAILED, "⎯+ Failed Tests \\d|× .* \\d+ms$")
            .line(NOT_FOUND, "No test files found, exiting with code 1")
            .line(NO_TESTS, "No test files found")
            .buildWithFailureExamples("Test Files  1 failed", "FAIL ");

    private static final Runner MOCHA = Runner.builder("mocha")
            .line(COUNTS, "(?<passed>\\d+) passing \\(\\d+\\w+\\)$")
            .line(COUNTS, "(?<failed>\\d+) failing$|(?<skipped>\\d+) pending$")
            .line(TEST_PASSED, "(?<= {2})[✔✓] (?<test>.+?)( \\(\\d+ms\\))?$")
            // The final list repeats each number, less indented, with the name of the outermost suite.
            .line(TEST_FAILED, "(?<= {4})\\d+\\) (?!\"(before|after) )(?<test>.+)")
            .line(TEST_SKIPPED, "(?<= {2})- (?<test>.+)")
            .line(SUITE_FAILED, "Exception during run: ")
            .line(NOT_FOUND, "Error: No test files found")
            .minTailLineCount(1)
            .buildWithFailureExamples("1 failing");

    private static final Runner BUN = Runner.builder("bun")
            .summaryLine(COUNTS, "(?<passed>\\d+) pass$")
            .summaryLine(COUNTS, "(?<failed>\\d+) fail$")
            .summaryLine(RAN, "Ran \\d+ tests? across \\d+ file")
            .line(COUNTS, "(?<skipped>\\d+) (skip|todo)$")
            .line(SUITE_FAILED, "# Unhandled error between tests")
            .line(FAILED, "(?<=^ )\\d+ errors?$")
            .line(TEST_PASSED, "\\(pass\\) (?<test>.+?)( \\[[\\d.]+m?s])?$")
            .line(TEST_FAILED, "\\(fail\\) (?<test>.+?)( \\[[\\d.]+m?s])?$")
            .line(TEST_SKIPPED, "\\((skip|todo)\\) (?<test>.+)")
            .line(NOT_FOUND, "The following filters did not match|error: regex .* matched 0 tests")
            .buildWithFailureExamples(" 1 fail", "(fail) ");

    private static final Runner NODE = Runner.builder("node")
            .summaryLine(COUNTS, "[#ℹ] pass +(?<passed>\\d+)$")
            .summaryLine(COUNTS, "[#ℹ] fail +(?<failed>\\d+)$")
            .summaryLine(COUNTS, "[#ℹ] cancelled (?<failed>\\d+)$")
            .line(COUNTS, "[#ℹ] (skipped|todo) (?<skipped>\\d+)$")
            .line(TEST_SKIPPED, "(﹣|✔|✖|⚠|(not )?ok \\d+ -) (?<test>.+?)( \\([\\d.]+ms\\))? # (SKIP|TODO)|﹣ ")
            .line(SUITE_PASSED, "(✔|ok \\d+ -) " + SCRIPT_FILE + "( \\([\\d.]+ms\\))?$")
            .line(SUITE_FAILED, "(✖|not ok \\d+ -) " + SCRIPT_FILE + "( \\([\\d.]+ms\\))?$")
            .line(SUITE_FAILED, "test at " + SCRIPT_FILE + ":\\d+:\\d+$")
            .line(TEST_PASSED, "✔ (?<test>.+) \\([\\d.]+ms\\)$")
            .line(TEST_FAILED, "✖ (?<test>.+) \\([\\d.]+ms\\)$|✖ failing tests:")
            .line(TEST_PASSED, "ok \\d+ - (?<test>.+)")
            .line(TEST_FAILED, "not ok \\d+ - (?<test>.+)")
            .line(RAN, "▶ (?<test>.+)")
            .line(NOT_FOUND, "Could not find '")
            .buildWithFailureExamples("ℹ fail 1");

    private static final Runner PLAYWRIGHT = Runner.builder("playwright")
            .line(COUNTS, "(?<=^ {2})(?<passed>\\d+) passed \\([\\d.]+\\w+\\)$")
            .line(COUNTS, "(?<=^ {2})((?<failed>\\d+) failed|(?<skipped>\\d+) (skipped|did not run))$")
            .line(TEST_PASSED, "(✓|ok) +\\d+ " + PLAYWRIGHT_ID + "( \\(retry #\\d+\\))? \\([\\d.]+\\w+\\)$")
            .line(TEST_SKIPPED, "- +\\d+ " + PLAYWRIGHT_ID + "$")
            .line(TEST_FAILED, "(\\d+\\) |(?<=^ {4}))" + PLAYWRIGHT_ID + "( ─+)?$")
            .line(SUITE_FAILED, "at .*\\b(?<suite>[\\w.-]+\\.spec\\.[cm]?[jt]sx?):\\d+$")
            .line(ABORTED, "\\d+ interrupted$")
            .line(NOT_FOUND, "Error: No tests found")
            .minTailLineCount(5)
            .buildWithFailureExamples("  1 failed");

    /** {@code go test} names packages, and lists passing tests only with {@code -v}. gotestsum adds counts. */
    private static final Runner GO = Runner.builder("go")
            .summaryLine(
                    COUNTS,
                    "DONE (\\d+ runs, )?(?<total>\\d+) tests?(, (?<skipped>\\d+) skipped)?(, (?<failed>\\d+) failures?)?"
                            + "(, (?<errors>\\d+) errors?)? in ")
            .line(NO_TESTS, "(ok|\\?)\\s+(?<suite>\\S+)\\s.*\\[no test(s to run| files)]")
            .line(PASSED, "ok\\s+(?<suite>\\S+)\\s+([\\d.]+s|\\(cached\\))")
            .line(TEST_PASSED, "--- PASS: (?<test>\\S+)")
            .line(TEST_SKIPPED, "(--- SKIP:|=== SKIP: \\S+) (?<test>\\S+) \\(")
            .line(TEST_FAILED, "(--- FAIL:|=== FAIL: \\S+) (?<test>\\S+) \\(")
            .line(
                    NOT_FOUND,
                    "stat \\S+: directory not found|no Go files in |go: .*(matched no packages|cannot find main module)")
            .line(
                    SUITE_FAILED,
                    "FAIL\\s+(?<suite>\\S+)\\s+([\\d.]+s|\\[(build|setup) failed])|(vet: )?\\S+_test\\.go:\\d+:\\d+: ")
            .line(SUITE_FAILED, "FAIL$")
            .line(ABORTED, "signal: (killed|interrupt|terminated)")
            .minTailLineCount(1)
            .buildWithFailureExamples("FAIL", "FAIL\t");

    /** nextest indents the {@code cargo test} output of a failing test. */
    private static final Runner CARGO = Runner.builder("cargo")
            .summaryLine(COUNTS, "Summary \\[[^]]*] [\\d/]+ tests? run: (?<list>.*)")
            .line(COUNTS, "(?<! )test result: \\w+\\. (?<list>.*)")
            .line(STARTED, "(?<! )running \\d+ tests?$")
            .line(TEST_PASSED, "(?<! )test (?<test>\\S+)( - should panic)? \\.\\.\\. ok$")
            .line(TEST_FAILED, "test (?<test>\\S+)( - should panic)? \\.\\.\\. FAILED$")
            .line(TEST_FAILED, "---- (?<test>\\S+) stdout ----$")
            .line(TEST_SKIPPED, "test (?<test>\\S+) \\.\\.\\. ignored")
            .line(TEST_PASSED, "PASS" + NEXTEST_ID)
            .line(TEST_FAILED, "(FAIL|TIMEOUT|SIG[A-Z]+)" + NEXTEST_ID)
            .line(
                    SUITE_FAILED,
                    "error: (could not compile .*\\((lib test|test \"|bin \".*\" test)|(doc)?test (run )?failed|\\d+ targets? failed)")
            .line(SUITE_FAILED, "error\\[E\\d+]: ")
            .line(NOT_FOUND, "error: (no test target named|no tests to run|package ID specification)")
            .line(FAILED, "error: could not compile")
            .minTailLineCount(1)
            .buildWithFailureExamples("test result: FAILED");

    /** Each project has its own summary, and a later one hides an earlier failure. */
    private static final Runner DOTNET = Runner.builder("dotnet")
            .line(
                    COUNTS,
                    "(Passed|Failed|Skipped)! +- Failed: +(?<failed>\\d+), Passed: +(?<passed>\\d+), Skipped: +(?<skipped>\\d+)")
            .summaryLine(
                    COUNTS,
                    "Test summary: total: \\d+, failed: (?<failed>\\d+), succeeded: (?<passed>\\d+), skipped: (?<skipped>\\d+)")
            .line(
                    COUNTS,
                    "(?<= {2})((Passed|succeeded): (?<passed>\\d+)|[Ff]ailed: (?<failed>\\d+)|[Ss]kipped: (?<skipped>\\d+))$")
            .line(TEST_PASSED, "Passed (?<test>.+) \\[[^]]*s]$")
            .line(TEST_FAILED, "Failed (?<test>.+) \\[[^]]*s]$")
            .line(TEST_SKIPPED, "Skipped (?<test>.+) \\[[^]]*s]$")
            .line(SUITE_FAILED, ".*\\): error CS\\d+: .*Tests?\\.csproj")
            .line(NO_TESTS, "No test (is available|matches the given)")
            .line(FAILED, ".*: error [A-Z]+\\d+: |Build FAILED|Test Run (Failed|Aborted)")
            .buildWithFailureExamples("Failed!  - Failed: ");

    private static final Runner RSPEC = Runner.builder("rspec")
            .summaryLine(
                    COUNTS,
                    "(?<total>\\d+) examples?, (?<failed>\\d+) failures?(, (?<skipped>\\d+) pending)?"
                            + "(, (?<errors>\\d+) errors? occurred)?")
            .line(TEST_FAILED, "rspec '?(\\./)?(?<suite>[^\\s:\\[]+)\\S* # (?<test>.+)")
            .line(NOT_FOUND, "cannot load such file -- \\S+_spec\\.rb")
            .line(SUITE_FAILED, "An error occurred while loading (\\./)?(?<suite>\\S+)\\.$")
            .buildWithFailureExamples(" 1 failure");

    private static final Runner PHPUNIT = Runner.builder("phpunit")
            .summaryLine(
                    COUNTS,
                    "OK \\((?<passed>\\d+) tests?, \\d+ assertions?\\)|Tests: (?<total>\\d+), Assertions: \\d+"
                            + "(, Errors: (?<errors>\\d+))?(, Failures: (?<failed>\\d+))?(.*, Skipped: (?<skipped>\\d+))?"
                            + "(.*, Incomplete: (?<pending>\\d+))?.*\\.$")
            .line(TEST_FAILED, "\\d+\\) (?<test>[\\w\\\\]+::\\w+)|(FAILURES|ERRORS)!$")
            .line(SUITE_FAILED, "PHP (Parse|Fatal) error: .*Test\\.php")
            .line(NOT_FOUND, "Cannot open file |Test file .* not found")
            .line(NO_TESTS, "No tests executed!")
            .buildWithFailureExamples("FAILURES!", "Failures: 1");

    /** Read only if no runner of {@link #ALL} is: a project's own script, or a runner that counts as most do. */
    static final Runner GENERIC = Runner.builder("other")
            .summaryLine(
                    COUNTS,
                    "(?i)([=-]+ |(ok|failed) \\| |(test )?(results?|tests?|summary|total): +)?"
                            + "(?<list>\\d+ (tests? )?passed[,;| ]+\\d+ (tests? )?failed\\b.*)")
            .line(COUNTS, "\\d+% tests passed, (?<failed>\\d+) tests failed out of (?<total>\\d+)")
            .line(NO_TESTS, "No tests were found")
            .minTailLineCount(5)
            .buildWithFailureExamples("1 failed", "FAIL ");

    /** What shells, package managers and task runners print. */
    static final Runner LAUNCHER = Runner.builder("launcher")
            .line(
                    NOT_FOUND,
                    "npm (error|ERR!) (Missing script|code ENOENT|could not determine executable)|.*ERR_PNPM_(RECURSIVE_RUN_)?NO_SCRIPT"
                            + "|error:? (Script not found|Command \".*\" not found|Failed to spawn)|.*: no test specified"
                            + "|make(\\[\\d+])?: \\*\\*\\* No (rule to make target|targets specified)|requireStack: \\[]"
                            + "|\\S*python[\\d.]*: (can't open file|No module named)|\\S+: (line \\d+: |\\d+: )?"
                            + "(\\S+: )+((command )?not found|No such file or directory|Permission denied)$"
                            + "|\\S+ (command not found|no matches found|no such file or directory): |sh: \\d+: (cannot open|Can't open)")
            .line(
                    NO_TESTS,
                    "No projects matched the filters|make(\\[\\d+])?: (.tests?. is up to date|Nothing to be done for .(tests?|check).)"
                            + "|None of the selected packages has a")
            .line(
                    ABORTED,
                    "Command (aborted|timed out)|FATAL ERROR: .*heap|(\\S+: line \\d+: +\\d+ )?(Segmentation fault|Killed|Aborted|Terminated)( {2}.*| \\(core dumped\\)|: \\d+)?$")
            .line(
                    FAILED,
                    "npm (error|ERR!) |.{0,10}(ELIFECYCLE|ERR_PNPM_)|make(\\[\\d+])?: \\*\\*\\* |error: script .* exited with"
                            + "|Exited with code [1-9]|error Command failed with|ERROR +(task|run) failed|Failed: +\\S+#|error: Recipe .* failed")
            .buildWithFailureExamples();

    static final List<Runner> ALL = List.of(
            MAVEN,
            GRADLE,
            PYTEST,
            UNITTEST,
            JEST,
            VITEST,
            MOCHA,
            BUN,
            NODE,
            PLAYWRIGHT,
            GO,
            CARGO,
            DOTNET,
            RSPEC,
            PHPUNIT);

    private StandardRunners() {}
}
