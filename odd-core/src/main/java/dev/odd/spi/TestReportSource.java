package dev.odd.spi;

import dev.odd.change.Checkout;
import dev.odd.change.Glob;
import dev.odd.evidence.TestReport;
import java.time.Instant;
import java.util.List;

/** Finds the report files that a test run wrote. */
@FunctionalInterface
public interface TestReportSource {
    /**
     * Returns the reports of a checkout that were written at or after {@code writtenSince}. A file that can't be read
     * is returned with its {@link TestReport#problem() problem}.
     *
     * @param checkout the worktree in which the command ran
     * @param directory where the command ran, relative to the checkout; empty for its root
     * @param writtenSince when the command started
     * @param extraPaths patterns for report files outside the standard locations, relative to the checkout
     */
    List<TestReport> findReports(Checkout checkout, String directory, Instant writtenSince, List<Glob> extraPaths);
}
