package dev.odd.change;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Reads the coverage reports that a test run left in a working tree. */
@FunctionalInterface
public interface CoverageSource {
    /** The source that has no reports. */
    CoverageSource NONE = (_, _) -> LineCoverage.EMPTY;

    /**
     * Returns what the reports say about {@code changedPaths}. Only a report that is newer than all those files counts.
     *
     * @param changedPaths the repository-relative paths of the changed code, tests included
     * @param reportPaths patterns of reports outside the usual locations
     */
    LineCoverage read(Set<String> changedPaths, List<Glob> reportPaths);

    /** Returns a source that also reads the reports that match {@code extraReportPaths}. */
    default CoverageSource including(List<Glob> extraReportPaths) {
        return (changedPaths, reportPaths) -> read(
                changedPaths,
                Stream.concat(reportPaths.stream(), extraReportPaths.stream()).toList());
    }
}
