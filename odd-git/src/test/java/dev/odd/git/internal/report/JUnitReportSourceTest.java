package dev.odd.git.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.change.Checkout;
import dev.odd.change.Glob;
import dev.odd.evidence.TestCase;
import dev.odd.evidence.TestCase.Status;
import dev.odd.evidence.TestReport;
import dev.odd.git.internal.storage.RepositoryPaths;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JUnitReportSourceTest {
    private static final Instant START = Instant.parse("2026-01-01T00:00:00Z");
    private static final String SUREFIRE_REPORT = "target/surefire-reports/TEST-A.xml";
    private static final String PASSING = "<testsuite><testcase classname='a.A' name='adds'/></testsuite>";

    @TempDir
    Path root;

    @Test
    void statusOfEachTestIsRead() throws IOException {
        writeFile(SUREFIRE_REPORT, """
                <testsuites><testsuite>
                  <testcase classname="a.A" name="passes"><system-out>failure</system-out></testcase>
                  <testcase classname="a.A" name="fails"><failure/><skipped/></testcase>
                  <testcase classname="a.A" name="throws"><error>boom</error></testcase>
                  <testcase classname="a.A" name="later"><skipped/></testcase>
                  <testcase name="retried"><flakyFailure/></testcase>
                </testsuite></testsuites>
                """);
        assertThat(findReports("").getFirst().testCases())
                .containsExactly(
                        new TestCase("a.A.passes", Status.PASSED),
                        new TestCase("a.A.fails", Status.FAILED),
                        new TestCase("a.A.throws", Status.FAILED),
                        new TestCase("a.A.later", Status.SKIPPED),
                        new TestCase("retried", Status.PASSED));
    }

    /** CTest and GoogleTest mark a disabled test with this attribute alone. */
    @ParameterizedTest
    @CsvSource({"run, PASSED", "disabled, SKIPPED", "notrun, SKIPPED", "Skipped, SKIPPED", "fail, FAILED"})
    void statusAttributeIsRead(String attribute, Status expected) throws IOException {
        writeFile(SUREFIRE_REPORT, "<testsuite><testcase name='adds' status='" + attribute + "'/></testsuite>");
        assertThat(findReports("").getFirst().testCases()).containsExactly(new TestCase("adds", expected));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                SUREFIRE_REPORT,
                "api/target/failsafe-reports/TEST-A.xml",
                "libs/a/b/build/test-results/test/TEST-A.xml"
            })
    void defaultDirectoryIsSearched(String path) throws IOException {
        writeFile(path, PASSING);
        assertThat(findReports("")).extracting(TestReport::path).containsExactly(path);
    }

    @Test
    void deepModuleIsFoundThroughBuildFiles() throws IOException {
        writeFile("a/b/build/pom.xml", "");
        writeFile("a/b/build/c/d/" + SUREFIRE_REPORT, PASSING);
        assertThat(findReports("")).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"node_modules/a/", ".worktrees/a/", "src/test/resources/", "nested/"})
    void reportOfAnotherProjectIsLeftOut(String directory) throws IOException {
        writeFile("nested/.git", "");
        writeFile(directory + SUREFIRE_REPORT, PASSING);
        assertThat(findReports("")).isEmpty();
    }

    @Test
    void onlyTheCommandsDirectoryIsSearched() throws IOException {
        writeFile("api/" + SUREFIRE_REPORT, PASSING);
        writeFile("web/" + SUREFIRE_REPORT, PASSING);
        assertThat(findReports("api")).extracting(TestReport::path).containsExactly("api/" + SUREFIRE_REPORT);
    }

    @Test
    void staleReportIsLeftOut() throws IOException {
        Files.setLastModifiedTime(writeFile(SUREFIRE_REPORT, PASSING), FileTime.from(START.minusSeconds(1)));
        assertThat(findReports("")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"out/junit.xml", "/out/*.xml", "junit.xml", "out/", "**/junit.xml"})
    void configuredPathIsRead(String pattern) throws IOException {
        writeFile("out/junit.xml", PASSING);
        writeFile("other.xml", PASSING);
        assertThat(findReports("", pattern)).extracting(TestReport::path).containsExactly("out/junit.xml");
    }

    @Test
    void reportWithManyEscapesIsRead() throws IOException {
        writeFile(
                SUREFIRE_REPORT,
                "<testcase name='a'><system-out>" + "&lt;".repeat(200_000) + "</system-out></testcase>");
        assertThat(findReports("").getFirst().testCases()).hasSize(1);
    }

    @Test
    void truncatedReportIsIgnored() throws IOException {
        writeFile(SUREFIRE_REPORT, "<testsuite><testcase name='a'/><testcase name='b'>");
        assertIgnored("not well-formed");
    }

    @Test
    void externalEntityIsNotResolved() throws IOException {
        Path included = writeFile("included.xml", "<testcase name='a'/>");
        writeFile(SUREFIRE_REPORT, "<!DOCTYPE a [<!ENTITY e SYSTEM '" + included.toUri() + "'>]><a>&e;</a>");
        assertIgnored("DTD");
    }

    @Test
    void oversizedReportIsIgnored() throws IOException {
        try (RandomAccessFile file =
                new RandomAccessFile(writeFile(SUREFIRE_REPORT, PASSING).toFile(), "rw")) {
            file.setLength(64 * 1024 * 1024 + 1);
        }
        assertIgnored("67108865 bytes, and the limit is 64 MiB");
    }

    private void assertIgnored(String problem) {
        TestReport report = findReports("").getFirst();
        assertThat(report.testCases()).isEmpty();
        assertThat(report.problem().orElseThrow()).contains(problem);
    }

    private List<TestReport> findReports(String directory, String... patterns) {
        return new JUnitReportSource(RepositoryPaths.of(root))
                .findReports(
                        Checkout.at(root.toString()),
                        directory,
                        START,
                        Stream.of(patterns).map(Glob::new).toList());
    }

    private Path writeFile(String path, String text) throws IOException {
        Path file = root.resolve(path);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }
}
