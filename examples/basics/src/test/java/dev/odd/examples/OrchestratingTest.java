package dev.odd.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.document.DocumentText;
import dev.odd.document.Verdict;
import dev.odd.edit.FeatureEdits;
import dev.odd.edit.ObservedRuns;
import dev.odd.evidence.Checks;
import dev.odd.evidence.Run;
import dev.odd.evidence.SourceState;
import dev.odd.git.GitOdd;
import dev.odd.git.spi.CommandExecutor;
import dev.odd.markdown.FeatureMarkdown;
import dev.odd.operation.Operation;
import dev.odd.session.Odd;
import dev.odd.session.Session;
import dev.odd.session.ToolCall;
import dev.odd.session.ToolResult;
import dev.odd.session.ToolRun;
import dev.odd.testkit.FeatureAssert;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The code that docs/orchestrating.md shows, apart from {@link ParallelOrchestrator}. */
class OrchestratingTest {

    @Test
    void documentIsFinishedAndVerifiedWithoutSession() {
        DocumentText text =
                FeatureMarkdown.parse("## Specs\n- S1. Rows are CSV.\n\n## Tasks\n- [ ] T1 (S1): row encoder\n");
        Run.Origin origin = Run.Origin.of("orchestrator");
        Run red = new Run(
                1,
                Checks.standard().observe("mvn test", 1, "Tests run: 3, Failures: 1, Errors: 0, Skipped: 0"),
                Optional.of("before"),
                0,
                origin);
        Run green = new Run(
                2,
                Checks.standard().observe("mvn test", 0, "Tests run: 3, Failures: 0, Errors: 0, Skipped: 0"),
                Optional.of("after"),
                1,
                origin);

        FeatureEdits edits = FeatureEdits.on(LocalDate.of(2027, 1, 4));
        ObservedRuns runs =
                new ObservedRuns("orchestrator", List.of(red, green), List.of(), SourceState.of("after"), 1);
        DocumentText verified = edits.finish(text, new Operation.Done("T1"), runs)
                .then(finished ->
                        edits.verify(finished.text(), new Operation.Verify(Map.of("S1", Verdict.PASS)), "S1 PASS"))
                .orThrow();

        FeatureAssert.assertThatFeature(verified.text())
                .hasEvidenceForEveryDoneTask()
                .hasPassingVerdictForEverySpec();
    }

    @Test
    void asynchronousToolInSandboxGetsNote(@TempDir Path directory) throws IOException {
        Path project =
                Shop.create(Files.createDirectory(directory.resolve("shop"))).root();
        Path stateDirectory = directory.resolve("state");
        CommandExecutor executor = CommandExecutor.local();
        CompletableFuture<ToolResult> execution = CompletableFuture.completedFuture(
                ToolResult.exited(0, "Tests run: 3, Failures: 0, Errors: 0, Skipped: 0"));

        Odd odd = GitOdd.inSandbox(project, executor, stateDirectory).build();
        Session session = odd.session("conversation-1");

        CompletableFuture<String> modelInput = session.runToolAsync(ToolCall.shell("mvn test"), () -> execution)
                .thenApply(run -> switch (run) {
                    case ToolRun.Denied denied -> "Error: " + denied.reason();
                    case ToolRun.Completed completed -> completed.text();
                });

        assertThat(modelInput.join()).endsWith("ODD: run E1 (`mvn test`): 3/3.");
    }
}
