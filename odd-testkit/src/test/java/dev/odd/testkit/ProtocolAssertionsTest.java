package dev.odd.testkit;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.odd.document.Verdict;
import dev.odd.operation.Operation;
import dev.odd.operation.SpecDraft;
import dev.odd.operation.TaskDraft;
import dev.odd.risk.RiskAssessment;
import dev.odd.risk.RiskItem;
import dev.odd.risk.RiskLine;
import dev.odd.risk.Signal;
import dev.odd.session.ToolCall;
import dev.odd.session.ToolResult;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The assertions on decisions, spec coverage and risks, against documents that a session wrote. */
class ProtocolAssertionsTest {
    private static final RiskItem ITEM = RiskItem.of(4).orElseThrow();

    private final ScriptedHost host = new ScriptedHost();

    @BeforeEach
    void createFeature() {
        host.user("Add an export.")
                .session()
                .execute(new Operation.Create(
                        "export",
                        "export",
                        List.of(SpecDraft.of("\"Add an export.\"")),
                        List.of(TaskDraft.of("encoder", "S1"))))
                .orThrow();
    }

    @Test
    void decisionIsOpenUntilUserReplies() {
        host.odd("ask", "question", "CSV or XML?");
        host.stop("CSV or XML?");
        assertThatThrownBy(assertThatExport().hasOpenDecision("XML")::hasNoOpenDecisions)
                .hasMessageContaining("L2 has no reply");

        host.user("CSV.");

        assertThatThrownBy(() -> assertThatExport().hasNoOpenDecisions().hasOpenDecision("XML"))
                .hasMessageContaining("No open decision contains");
    }

    @Test
    void specIsImplementedOnceItsTaskIsDone() {
        assertThatThrownBy(assertThatExport()::hasDoneTaskForEverySpec).hasMessageContaining("S1 has no done task");

        finishTask(new Operation.Done("T1"));

        assertThatExport().hasDoneTaskForEverySpec();
    }

    @Test
    void documentWithoutSpecsHasNoCoverage() {
        assertThatThrownBy(FeatureAssert.assertThatFeature("## Tasks\n- [x] T1 encoder\n")::hasDoneTaskForEverySpec)
                .hasMessageContaining("has no spec");
    }

    @Test
    void laterFailureReplacesPassingVerdict() {
        verify(Verdict.PASS);
        assertThatExport().hasPassingVerdictForEverySpec();

        verify(Verdict.FAIL);

        assertThatThrownBy(assertThatExport()::hasPassingVerdictForEverySpec)
                .hasMessageContaining("S1 has no passing verdict");
    }

    @Test
    void selfReportedPassDoesNotReplaceIndependentFailure() {
        FeatureAssert feature = FeatureAssert.assertThatFeature("""
                ## Specs
                - S1. Rows are CSV.

                ## Log
                - L1 (verification): Independent verification: S1 FAIL.
                - L2 (verification): Verification (self-reported): S1 PASS.
                """);

        assertThatThrownBy(feature::hasPassingVerdictForEverySpec).hasMessageContaining("S1 has no passing verdict");
    }

    @Test
    void passExpiresWhenItsTaskIsReopened() {
        finishTask(new Operation.Done("T1"));
        verify(Verdict.PASS);

        host.session()
                .execute(new Operation.Reopen("T1", "it drops the header"))
                .orThrow();

        assertThatThrownBy(assertThatExport()::hasPassingVerdictForEverySpec)
                .hasMessageContaining("S1 has no passing verdict");
    }

    @Test
    void doneTaskWithoutRiskLineFails() {
        finishTask(new Operation.Done("T1"));

        assertThatThrownBy(assertThatExport()::hasRiskLineForEveryDoneTask)
                .hasMessageContaining("T1 has no valid Risk line");
        assertThatThrownBy(() -> assertThatExport().hasRisk("T1", ITEM))
                .hasMessageContaining("does not declare item 4");
    }

    @Test
    void declaredRiskNeedsIndependentVerdict() {
        finishTask(new Operation.Done("T1").withRisk(RiskLine.of(ITEM, "lock")));
        verify(Verdict.PASS);
        assertThatThrownBy(
                        assertThatExport().hasRiskLineForEveryDoneTask().hasRisk("T1", ITEM)
                                ::hasIndependentVerificationForEveryRisk)
                .hasMessageContaining("no independent PASS");

        host.session().runTool(ToolCall.delegate("Verify."), () -> ToolResult.succeeded("S1 PASS"));
        verify(Verdict.PASS);

        assertThatExport().hasIndependentVerificationForEveryRisk();
    }

    @Test
    void undeclaredSignalIsListedWithItsLocation() {
        List<Signal> signals =
                List.of(new Signal("lock", ITEM, Signal.Strength.STRONG, "A.java", 3, "a lock is added"));
        RiskAssert undeclared = RiskAssert.assertThatRisk(new RiskAssessment(signals, List.of(), RiskLine.NONE));

        assertThatThrownBy(undeclared::isFullyDeclared).hasMessageContaining("A.java:3");
        assertThatThrownBy(undeclared::hasItems).hasMessageContaining("Expected strong signals for []");
        RiskAssert.assertThatRisk(new RiskAssessment(signals, List.of(), RiskLine.of(ITEM, "lock")))
                .hasItems(ITEM)
                .isFullyDeclared();
    }

    private void finishTask(Operation.Done operation) {
        host.testsFail().write("src/Encoder.java", "class Encoder {}");
        host.testsPass().session().execute(operation).orThrow();
    }

    private void verify(Verdict verdict) {
        host.session().execute(new Operation.Verify(Map.of("S1", verdict))).orThrow();
    }

    private FeatureAssert assertThatExport() {
        return host.feature("export");
    }
}
