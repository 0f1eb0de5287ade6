package dev.odd.cli.command;

import dev.odd.cli.context.Console;
import dev.odd.cli.context.OddFactory;
import dev.odd.cli.context.Version;
import dev.odd.cli.json.StreamingJson;
import dev.odd.cli.output.FileFinding;
import dev.odd.cli.output.FindingsJson;
import dev.odd.cli.output.FindingsText;
import dev.odd.cli.output.SarifLog;
import dev.odd.document.DocumentText;
import dev.odd.document.FeatureDocument;
import dev.odd.document.Finding;
import dev.odd.markdown.FeatureFiles;
import dev.odd.markdown.FeatureMarkdown;
import dev.odd.markdown.FeatureSummary;
import dev.odd.markdown.MergeBase;
import dev.odd.spi.PortException;
import dev.odd.validation.Validator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** {@code odd check}. */
public record CheckCommand(Console console) {
    public enum Format {
        TEXT,
        JSON,
        SARIF,
        MARKDOWN
    }

    private record FileReport(String file, List<Finding> findings) {
        Stream<FileFinding> streamFindings() {
            return findings.stream().map(finding -> new FileFinding(file, finding));
        }
    }

    /** With {@code baseRevision}, reports only what is new since the merge base with it. */
    public int run(List<String> paths, boolean strict, Format format, Optional<String> baseRevision) {
        Path project = console.findProject();
        Validator validator = OddFactory.readSettings(project).validator();
        Optional<MergeBase> base =
                baseRevision.isEmpty() ? Optional.empty() : Optional.of(findMergeBase(project, baseRevision.get()));
        List<String> files =
                new DocumentSelector(console.workingDirectory(), project, validator::excludes).selectFiles(paths);
        List<FileReport> reports = files.parallelStream()
                .map(file -> new FileReport(file, validateFile(file, validator, base)))
                .toList();
        List<FileFinding> findings =
                reports.stream().flatMap(FileReport::streamFindings).toList();
        switch (format) {
            case TEXT -> FindingsText.print(findings, countExistingFiles(files), console.out(), console.err());
            case MARKDOWN -> console.out().print(summarizeFiles(reports, base));
            case JSON -> console.out().println(StreamingJson.formatIndented(FindingsJson.from(findings)));
            case SARIF -> console.out().println(StreamingJson.formatIndented(toSarif(findings)));
        }
        return findings.stream().anyMatch(finding -> strict || finding.finding().isError()) ? 1 : 0;
    }

    private long countExistingFiles(List<String> files) {
        return files.stream()
                .filter(file ->
                        console.workingDirectory().resolve(file).toFile().exists())
                .count();
    }

    private static MergeBase findMergeBase(Path project, String revision) {
        try {
            return MergeBase.find(project, revision);
        } catch (IOException e) {
            throw new PortException(String.valueOf(e.getMessage()), e);
        }
    }

    private List<Finding> validateFile(String file, Validator validator, Optional<MergeBase> base) {
        Path path = console.workingDirectory().resolve(file);
        try {
            return base.isPresent()
                    ? base.get().validate(path, validator)
                    : validator.validate(FeatureFiles.read(path));
        } catch (IOException e) {
            return List.of(Finding.unreadable(String.valueOf(e.getMessage()), "Check the path and its permissions."));
        }
    }

    private String summarizeFiles(List<FileReport> reports, Optional<MergeBase> base) {
        List<String> summaries = reports.stream()
                .flatMap(report -> summarizeFile(report.file(), report.findings(), base).stream())
                .toList();
        return summaries.isEmpty() ? "No feature document is new or changed.\n" : String.join("\n", summaries);
    }

    /** Returns no summary for a document that is unchanged since {@code base}. */
    private Optional<String> summarizeFile(String file, List<Finding> findings, Optional<MergeBase> base) {
        Path path = console.workingDirectory().resolve(file);
        try {
            FeatureDocument document = FeatureFiles.read(path).document();
            boolean isUnchanged = base.isPresent()
                    && findings.isEmpty()
                    && base.get().read(path).map(DocumentText::document).equals(Optional.of(document));
            return isUnchanged ? Optional.empty() : Optional.of(FeatureSummary.format(file, document, findings));
        } catch (IOException _) {
            // The findings already report why the file is unreadable.
            return Optional.of(
                    FeatureSummary.format(file, FeatureMarkdown.parse("").document(), findings));
        }
    }

    /** GitHub resolves the paths in a SARIF log against the root of the repository. */
    private SarifLog toSarif(List<FileFinding> findings) {
        Path root = Stream.iterate(console.workingDirectory(), Objects::nonNull, Path::getParent)
                .filter(directory -> Files.exists(directory.resolve(".git")))
                .findFirst()
                .orElse(console.workingDirectory());
        return SarifLog.from(
                findings.stream()
                        .map(finding -> {
                            Path path = console.workingDirectory()
                                    .resolve(finding.path())
                                    .normalize();
                            Path shown = path.startsWith(root) ? root.relativize(path) : path;
                            return new FileFinding(DocumentSelector.toSlashPath(shown), finding.finding());
                        })
                        .toList(),
                Version.get());
    }
}
