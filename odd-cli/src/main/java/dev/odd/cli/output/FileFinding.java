package dev.odd.cli.output;

import dev.odd.document.Finding;

/** A finding, with the path of its document. */
public record FileFinding(String path, Finding finding) {
    /** Returns the finding and its fix on one line. */
    public String format() {
        return TerminalText.sanitize(finding.describeWithFix(path));
    }

    String formatSeverity() {
        return finding.isError() ? "error" : "warning";
    }
}
