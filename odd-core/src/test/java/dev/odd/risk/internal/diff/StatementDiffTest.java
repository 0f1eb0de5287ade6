package dev.odd.risk.internal.diff;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.change.FileChange;
import dev.odd.risk.internal.source.Statement;
import org.junit.jupiter.api.Test;

class StatementDiffTest {
    @Test
    void codeSplitAtOtherLineBreaksIsUnchanged() {
        StatementDiff diff = new StatementDiff(FileChange.modified("a.xml", """
                <a><b/></a>
                """, """
                <a>
                  <b/>
                </a>
                """));
        assertThat(diff.getRemoved()).isEmpty();
        assertThat(diff.getAdded()).isEmpty();
    }

    @Test
    void removedDuplicateIsIdentifiedByItsNeighbours() {
        StatementDiff diff = new StatementDiff(FileChange.modified("a.yml", """
                a:
                  enabled: true
                b:
                  enabled: true
                c:
                """, """
                a:
                b:
                  enabled: true
                c:
                """));
        assertThat(diff.getRemoved()).extracting(Statement::getLine).containsExactly(2);
    }
}
