package dev.odd.cli.output;

import dev.odd.document.Finding;
import java.util.List;

/** The output of {@code odd check --format json}. */
public record FindingsJson(List<Entry> findings) {
    public record Entry(String path, int line, String severity, String code, String message, String fix) {
        static Entry from(FileFinding fileFinding) {
            Finding finding = fileFinding.finding();
            return new Entry(
                    fileFinding.path(),
                    finding.line(),
                    fileFinding.formatSeverity(),
                    finding.code(),
                    finding.message(),
                    finding.fix());
        }
    }

    public static FindingsJson from(List<FileFinding> findings) {
        return new FindingsJson(findings.stream().map(Entry::from).toList());
    }
}
