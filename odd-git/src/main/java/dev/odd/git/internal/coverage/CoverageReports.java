package dev.odd.git.internal.coverage;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.odd.change.CoverageSource;
import dev.odd.change.Glob;
import dev.odd.change.LineCoverage;
import dev.odd.git.internal.report.ReportFinder;
import dev.odd.git.internal.report.ReportProblems;
import dev.odd.git.internal.storage.FileNames;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javax.xml.stream.XMLStreamException;

/** The coverage reports in the working tree at {@code root}. */
public record CoverageReports(Path root) implements CoverageSource {
    private static final int PROBE_LENGTH = 256;

    /** Where the tools write by default, relative to a directory above a changed file. */
    private static final List<String> DEFAULT_REPORT_PATHS = List.of(
            "target/site/jacoco/jacoco.xml",
            "target/site/jacoco-it/jacoco.xml",
            "build/reports/jacoco/test/jacocoTestReport.xml",
            "build/reports/kover/report.xml",
            "coverage/lcov.info",
            "lcov.info",
            "coverage.lcov",
            "coverage/cobertura-coverage.xml",
            "coverage.xml",
            "cobertura.xml",
            "coverage.out",
            "cover.out",
            "coverage.txt");

    @Override
    public LineCoverage read(Set<String> changedPaths, List<Glob> reportPaths) {
        long lastChangeMillis =
                changedPaths.stream().mapToLong(this::getModifiedMillis).max().orElse(0);
        CoverageCollector collector = new CoverageCollector();
        Map<String, String> ignoredReports = new HashMap<>();
        for (String report : findReports(changedPaths, reportPaths)) {
            if (getModifiedMillis(report) > lastChangeMillis) {
                readReport(report, changedPaths, collector).ifPresent(cause -> ignoredReports.put(report, cause));
            }
        }
        return new LineCoverage(collector.toLinesByPath(), ignoredReports);
    }

    private Set<String> findReports(Set<String> changedPaths, List<Glob> reportPaths) {
        Set<String> reports = new LinkedHashSet<>();
        for (String directory : SourceResolver.collectAncestors(changedPaths)) {
            // One listing is cheaper than a failed lookup for each usual path.
            String[] names =
                    Objects.requireNonNullElse(root.resolve(directory).toFile().list(), new String[0]);
            Set<String> children = Set.copyOf(Arrays.asList(names));
            DEFAULT_REPORT_PATHS.stream()
                    .filter(path -> children.contains(Path.of(path).getName(0).toString()))
                    .map(path -> root.resolve(directory).resolve(path))
                    .filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))
                    .forEach(file -> reports.add(FileNames.toSlashPath(root.relativize(file))));
        }
        reports.addAll(new ReportFinder(root).findMatchingPaths(reportPaths));
        return reports;
    }

    /** Adds the report to {@code collector} if all of it can be read, and else returns the cause. */
    private Optional<String> readReport(String report, Set<String> changedPaths, CoverageCollector collector) {
        Path file = root.resolve(report);
        SourceResolver resolver = new SourceResolver(root, report, changedPaths);
        CoverageCollector lines = new CoverageCollector();
        try (InputStream input = new BufferedInputStream(Files.newInputStream(file))) {
            Optional<String> sizeProblem = ReportProblems.findSizeProblem(file);
            if (sizeProblem.isPresent()) {
                return sizeProblem;
            }
            input.mark(PROBE_LENGTH);
            String prefix = new String(input.readNBytes(PROBE_LENGTH), UTF_8)
                    .replace("\uFEFF", "")
                    .strip();
            input.reset();
            BufferedReader reader = new BufferedReader(new InputStreamReader(input, UTF_8));
            if (prefix.startsWith("<")) {
                new XmlCoverageReader(resolver, lines).read(input);
            } else if (prefix.startsWith("mode:")) {
                GoProfileReader.read(reader, resolver, lines);
            } else if (prefix.startsWith("TN:") || prefix.startsWith("SF:")) {
                new LcovReader(resolver, lines).read(reader);
            } else {
                return Optional.of("it is not JaCoCo XML, Cobertura XML, lcov or a Go profile");
            }
        } catch (IOException e) {
            return Optional.of(ReportProblems.describeReadFailure(e));
        } catch (XMLStreamException _) {
            return Optional.of(ReportProblems.MALFORMED_XML);
        } catch (IllegalArgumentException _) {
            return Optional.of("it has a malformed line number, count or path");
        }
        collector.addAll(lines);
        return Optional.empty();
    }

    /** Returns 0 for a missing file. */
    private long getModifiedMillis(String path) {
        return root.resolve(path).toFile().lastModified();
    }
}
