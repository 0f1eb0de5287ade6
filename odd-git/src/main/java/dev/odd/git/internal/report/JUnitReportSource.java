package dev.odd.git.internal.report;

import dev.odd.change.Checkout;
import dev.odd.change.Glob;
import dev.odd.evidence.TestReport;
import dev.odd.git.internal.storage.RepositoryPaths;
import dev.odd.spi.TestReportSource;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;

/** Reads the JUnit XML of Surefire, Failsafe and Gradle from their default directories, and from configured paths. */
public final class JUnitReportSource implements TestReportSource {
    private final RepositoryPaths paths;

    /** Returns the source for a project and the other worktrees of its repository. */
    public JUnitReportSource(RepositoryPaths paths) {
        this.paths = paths;
    }

    @Override
    public List<TestReport> findReports(
            Checkout checkout, String directory, Instant writtenSince, List<Glob> extraPaths) {
        ReportFinder finder = new ReportFinder(checkout.root().map(Path::of).orElseGet(paths::getWorkTree));
        List<Path> files = finder.find(directory, extraPaths).stream()
                .filter(file -> file.toFile().lastModified() >= writtenSince.toEpochMilli())
                .toList();
        if (files.isEmpty()) {
            return List.of();
        }
        JUnitXmlReader reader = new JUnitXmlReader();
        return files.stream()
                .map(file -> reader.read(file, finder.toRelativePath(file)))
                .toList();
    }
}
