package dev.odd.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.fixture.SessionFixture;
import dev.odd.operation.Operation;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Evidence that only stands in the file is never reported as verified. */
class TypedEvidenceTest extends SessionFixture {
    private static final String TYPED_EVIDENCE = "RED: 3/9 failed; GREEN: 9/9";

    @BeforeEach
    void createFeatureWithOneTask() {
        createFeature();
        execute(new Operation.Drop("T2", "unused"));
    }

    @Test
    void exceptionMovesEarlierEvidenceToLog() {
        typeEvidence(TYPED_EVIDENCE);
        finishWithException();

        assertThat(getTask("T1").evidence()).doesNotContain(TYPED_EVIDENCE);
        assertThat(getLogTexts()).anyMatch(text -> text.contains(TYPED_EVIDENCE));
        assertThat(expectClose("Risk: none")).contains("T1: not tested");
    }

    @Test
    void evidenceReplacedAfterDoneIsSentBack() {
        finishWithException();
        typeEvidence(TYPED_EVIDENCE);

        assertThat(expectSendBack("Risk: none")).contains("T1 of export was ticked, or given evidence");
        assertThat(expectClose("Risk: none")).doesNotContain(TYPED_EVIDENCE);
    }

    @Test
    void citationIsNotVerified() {
        saveDocument(FEATURE, getDocument().finish("T1", "see `Export.java`").orThrow());

        assertThat(expectClose("Done.")).startsWith("Not verified:\n- T1: cited in the document");
    }

    @Test
    void snapshotUpdateIsAgentsChange() {
        runCommand("npx jest -u", 0, "Tests: 1 passed, 1 total", () -> saveFile("src/export.test.js.snap", "changed"));

        assertThat(expectSendBack("Done.")).contains("no Risk line");
    }

    private void finishWithException() {
        editSource();
        runCommand("mvn compile", 0, "");
        execute(new Operation.Done("T1").withException("a rename"));
    }

    private void typeEvidence(String evidence) {
        session.runTool(ToolCall.write(DOCUMENT_PATH), () -> {
            saveDocument(FEATURE, getDocument().with(getTask("T1").withProof(evidence, List.of(), "")));
            return ToolResult.succeeded("");
        });
    }
}
