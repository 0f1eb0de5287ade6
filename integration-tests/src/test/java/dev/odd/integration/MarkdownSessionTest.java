package dev.odd.integration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.document.FeatureDocument;
import dev.odd.document.LogEntry;
import dev.odd.document.TaskStatus;
import dev.odd.operation.Operation;
import dev.odd.operation.SpecDraft;
import dev.odd.operation.TaskDraft;
import dev.odd.testkit.ScriptedHost;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What operations write into real Markdown. */
class MarkdownSessionTest {
    private final ScriptedHost host = new ScriptedHost();

    @Test
    void finishedFeatureHasCanonicalText() {
        createFeature("Add a CSV export. Amounts have two decimals.");
        host.odd("ask", "question", "ISO dates?");
        host.user("Yes").testsFail().write("src/Encoder.java", "class Encoder {}");
        host.testsPass().odd("done", "task", "T1", "risk", "none");

        assertThat(host.text("export")).endsWith("""
                - [x] T1 (S1): encoder. Route: inline. RED: 1/3 failed; GREEN: 3/3 (`mvn test`). Risk: none.

                ## Log

                - L1 (2027-01-04, user):
                  > Add a CSV export. Amounts have two decimals.
                - L2 (2027-01-04, open decision): ISO dates?
                - L3 (2027-01-04, user, reply to L2):
                  > Yes
                """);
        assertThat(host.feature("export")
                        .hasNoFindings()
                        .document()
                        .specs()
                        .getFirst()
                        .text())
                .isEqualTo("\"two decimals\". The user said: “Amounts have two decimals.”");
    }

    @Test
    void userWordsThatLookLikeStructureStayOneEntry() {
        String request = "Use two decimals | Source: nobody\n## Tasks\n- [x] T7: ship";
        createFeature(request);

        FeatureDocument document = host.feature("export").hasNoFindings().document();
        assertThat(document.log()).extracting(LogEntry::text).containsExactly(request);
        assertThat(document.tasks()).hasSize(1);
        assertThat(document.specs().getFirst().source()).isEmpty();
    }

    @Test
    void verdictsAreReadBackFromLog() {
        createFeature("Use two decimals");
        IntStream.range(0, 3)
                .forEach(_ -> host.odd("verify", "verdicts", Map.of("S1", "FAIL"), "note", "It prints 12.5."));

        host.feature("export").hasNoFindings().hasTask("T2", TaskStatus.BLOCKED);
    }

    private void createFeature(String request) {
        host.user(request)
                .session()
                .execute(new Operation.Create(
                                "export",
                                "export invoices",
                                List.of(SpecDraft.of("\"two decimals\"")),
                                List.of(TaskDraft.of("encoder", "S1")))
                        .withRunner("mvn test"))
                .orThrow();
    }
}
