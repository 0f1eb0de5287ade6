package dev.odd.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.document.DocumentText;
import dev.odd.document.FeatureDocument;
import dev.odd.document.Refusal;
import dev.odd.document.Result;
import dev.odd.document.Verdict;
import dev.odd.document.VerificationEntry;
import dev.odd.evidence.Checks;
import dev.odd.evidence.Claim;
import dev.odd.evidence.Run;
import dev.odd.evidence.SourceState;
import dev.odd.fixture.SessionFixture;
import dev.odd.operation.HeaderEdit;
import dev.odd.operation.Operation;
import dev.odd.operation.SpecDraft;
import dev.odd.operation.TaskDraft;
import dev.odd.risk.RiskLine;
import dev.odd.session.ToolCall;
import dev.odd.session.ToolResult;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Compares each pure edit with the session's result for the same document and operation. */
class FeatureEditsTest extends SessionFixture {
    private final FeatureEdits edits = FeatureEdits.on(LocalDate.now(clock));

    @BeforeEach
    void setUp() {
        createFeature();
    }

    static List<Operation.Revise> listValidRevisions() {
        return List.of(
                createRevision(SpecDraft.of("\"two decimals\"").withId("S1")),
                createRevision(SpecDraft.of("Use ghp_" + "a1B2c3".repeat(6)).withSource("assumption")),
                new Operation.Revise(
                        "scope",
                        HeaderEdit.NONE.withObjective("export credit notes").withRunner("mvn verify")));
    }

    static List<Operation.Revise> listInvalidRevisions() {
        return List.of(
                createRevision(SpecDraft.of("\"three decimals\"")),
                new Operation.Revise(" ", HeaderEdit.NONE.withTitle("Export")),
                new Operation.Revise("none", HeaderEdit.NONE),
                new Operation.Revise("blank", HeaderEdit.NONE.withObjective(" ")),
                new Operation.Revise("dangling", List.of(), List.of(TaskDraft.of("text", "S9"))));
    }

    @ParameterizedTest
    @MethodSource("listValidRevisions")
    void reviseMakesSameEditAsSession(Operation.Revise operation) {
        finishTask("T1");

        assertThat(edits.revise(readText(), operation).orThrow().document()).isEqualTo(execute(operation));
    }

    @ParameterizedTest
    @MethodSource("listInvalidRevisions")
    void reviseGivesSameRefusalAsSession(Operation.Revise operation) {
        assertSameRefusal(edits.revise(readText(), operation), operation);
    }

    @Test
    void headerEditLogsPreviousValue() {
        String objective = getDocument().header().objective();

        FeatureDocument revised =
                execute(new Operation.Revise("scope", HeaderEdit.NONE.withObjective("export credit notes")));

        assertThat(revised.header().objective()).isEqualTo("export credit notes");
        assertThat(revised.log().getLast().text()).endsWith("The objective was: " + objective);
    }

    @Test
    void loggedMessageCanBeQuoted() {
        DocumentText text =
                edits.logUserMessage(readText(), "Use three decimals.").orThrow();

        assertThat(edits.revise(text, createRevision(SpecDraft.of("\"Use three decimals.\"")))
                        .orThrow()
                        .document()
                        .specs()
                        .getLast()
                        .text())
                .isEqualTo("\"Use three decimals.\"");
    }

    @Test
    void verifyMakesSameEditAsSession() {
        finishTask("T1");
        Operation.Verify operation = new Operation.Verify(Map.of("S1", Verdict.PASS));
        FeatureDocument verified =
                edits.verify(readText(), operation, "S1 FAIL").orThrow().document();

        session.runTool(ToolCall.delegate("Verify."), () -> ToolResult.succeeded("S1 FAIL"));

        assertThat(execute(operation).correctionTaskId()).isPresent();
        assertThat(verified).isEqualTo(getDocument());
    }

    @Test
    void verdictWithoutVerifierIsSelfReported() {
        DocumentText text = edits.verify(readText(), new Operation.Verify(Map.of("S1", Verdict.PASS)))
                .orThrow();

        assertThat(VerificationEntry.findAll(text.document()))
                .extracting(VerificationEntry::isIndependent)
                .containsExactly(false);
    }

    @ParameterizedTest
    @CsvSource({"S1, s1", "s1, S1"})
    void worseVerdictAppliesToSpecThatIsNamedTwice(String failingId, String passingId) {
        Operation.Verify operation = new Operation.Verify(Map.of(failingId, Verdict.FAIL, passingId, Verdict.PASS));

        FeatureDocument verified = edits.verify(readText(), operation).orThrow().document();

        assertThat(VerificationEntry.findAll(verified).getLast().verdicts()).isEqualTo(Map.of("S1", Verdict.FAIL));
    }

    @Test
    void finishMakesSameEditAsSession() {
        Operation.Done operation = new Operation.Done("T1").withRisk(RiskLine.NONE);
        FeatureEdits.Finished finished = edits.finish(readText(), operation, createRuns("fixed", List.of()))
                .orThrow();

        runRedThenGreen();
        execute(operation);

        assertThat(finished.text().document()).isEqualTo(getDocument());
    }

    @Test
    void finishRefusesStaleRunAsSessionDoes() {
        Operation.Done operation = new Operation.Done("T1");
        runRedThenGreen();
        editSource();

        assertSameRefusal(edits.finish(readText(), operation, createRuns("edited again", List.of())), operation);
    }

    @Test
    void finishRefusesClaimedRunsAsSessionDoes() {
        FeatureEdits.Finished first = edits.finish(readText(), new Operation.Done("T1"), createRuns("fixed", List.of()))
                .orThrow();
        finishTask("T1");
        Operation.Done operation = new Operation.Done("T2");

        assertSameRefusal(
                edits.finish(
                        first.text(),
                        operation,
                        createRuns("fixed", List.of(first.claim().orElseThrow()))),
                operation);
    }

    private void assertSameRefusal(Result<?> pureResult, Operation<?> operation) {
        assertThat(pureResult)
                .isInstanceOfSatisfying(Refusal.class, refusal -> expectRefusal(refusal.cause(), operation));
    }

    private DocumentText readText() {
        return execute(new Operation.Read());
    }

    private static Operation.Revise createRevision(SpecDraft spec) {
        return new Operation.Revise("requirements changed", List.of(spec), List.of());
    }

    private static ObservedRuns createRuns(String currentSource, List<Claim> claims) {
        Run.Origin origin = Run.Origin.of(SESSION_ID);
        List<Run> runs = List.of(
                new Run(
                        1,
                        Checks.standard().observe("mvn test", 1, FAILING_OUTPUT),
                        Optional.of("original"),
                        0,
                        origin),
                new Run(2, Checks.standard().observe("mvn test", 0, PASSING_OUTPUT), Optional.of("fixed"), 1, origin));
        return new ObservedRuns(SESSION_ID, runs, claims, SourceState.of(currentSource), 1);
    }
}
