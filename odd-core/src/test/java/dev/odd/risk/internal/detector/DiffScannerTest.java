package dev.odd.risk.internal.detector;

import static dev.odd.risk.Diffs.evaluate;
import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.change.FileChange;
import dev.odd.risk.RiskAssessment;
import dev.odd.risk.Signal;
import org.junit.jupiter.api.Test;

class DiffScannerTest {
    @Test
    void fileAfterAFullBatchIsScanned() {
        String fullBatch = "a\n".repeat(DiffScanner.MAX_INDEXED_STATEMENTS);
        RiskAssessment assessment = evaluate(
                FileChange.modified("a.csv", fullBatch, fullBatch + "b\n"),
                FileChange.added("b.sql", "DROP TABLE invoices;"));
        assertThat(assessment.signals())
                .filteredOn(Signal::isStrong)
                .extracting(Signal::path)
                .containsOnly("b.sql");
    }
}
