package dev.odd.examples;

import static dev.odd.testkit.FeatureAssert.assertThatFeature;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.document.TaskStatus;
import dev.odd.testkit.FeatureAssert;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScenariosTest {
    @TempDir
    Path directory;

    @Test
    void orchestratorRunsFeatureToClosingReport() throws IOException {
        assertThat(captureTranscript(Orchestrator::run))
                .containsSubsequence(
                        "Large.",
                        "Created odd/tasks/export.md",
                        "1/1 failed",
                        "REFUSED. No GREEN",
                        "T1 is done. RED: 1/1 failed; GREEN: 1/1",
                        "SENT BACK",
                        "T2 is blocked",
                        "Needs your decision",
                        "Risk: none",
                        "## Log");
        assertThatExport().hasTask("T1", TaskStatus.DONE).hasTask("T2", TaskStatus.BLOCKED);
    }

    @Test
    void teamworkLeavesDocumentWithoutFindings() throws IOException {
        assertThat(captureTranscript(Teamwork::run))
                .doesNotContain("REFUSED", "SENT BACK", "DENIED")
                .containsSubsequence(
                        "open decision",
                        "Spec: odd/tasks/export.md, T1, S1",
                        "Reopened T2",
                        "T3 corrects it",
                        "Independent verification: S1 FAIL, S2 PASS",
                        "Independent verification: S1 PASS, S2 PASS");
        assertThatExport().isComplete().hasPassingVerdictForEverySpec();
    }

    @Test
    void newProcessResumesAtNextTask() throws IOException {
        assertThat(captureTranscript(Resume::run))
                .containsSubsequence(
                        "A new process starts",
                        "2/5 done",
                        "S1. \"dates as plain numbers\"",
                        "Next: T3 (S1): Day column");
    }

    @Test
    void parallelOrchestratorMergesWorktreesVerifiesAndCloses() throws IOException {
        assertThat(captureTranscript(ParallelOrchestrator::run))
                .containsSubsequence(
                        "Batch: [T1, T2]",
                        "Batch: [T3]",
                        "T3 is done: RED: 1/3 failed; GREEN: 3/3",
                        "Closed:",
                        "Independent verification: S1 PASS, S2 PASS");
        assertThatFeature(directory.resolve("shop/odd/tasks/export.md"))
                .hasNoFindings()
                .isComplete()
                .hasEvidenceForEveryDoneTask()
                .hasPassingVerdictForEverySpec()
                .hasRiskLineForEveryDoneTask();
    }

    private FeatureAssert assertThatExport() {
        return assertThatFeature(directory.resolve("odd/tasks/export.md")).hasNoFindings();
    }

    private String captureTranscript(ScriptedAgent.Scenario scenario) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        scenario.run(directory, new PrintStream(bytes, true, UTF_8));
        return bytes.toString(UTF_8);
    }
}
