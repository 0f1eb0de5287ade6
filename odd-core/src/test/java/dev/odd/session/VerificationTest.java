package dev.odd.session;

import static dev.odd.document.Verdict.FAIL;
import static dev.odd.document.Verdict.PARTIAL;
import static dev.odd.document.Verdict.PASS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.delegation.Reason;
import dev.odd.delegation.Scope;
import dev.odd.document.RefusalCode;
import dev.odd.document.TaskStatus;
import dev.odd.document.Verdict;
import dev.odd.fixture.SessionFixture;
import dev.odd.operation.Operation;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** When verdicts are independent, whose verdicts count, and what the report says of them. */
class VerificationTest extends SessionFixture {
    private static final Operation.Verify CHANGE_PASSES = new Operation.Verify(Map.of("change", PASS));
    private static final Operation.Verify SPECS_PASS = new Operation.Verify(Map.of("S1", PASS, "S2", PASS));
    private static final String RISK_LINE = "Risk: item 4 (lock)";

    @Test
    void riskItemNeedsNoVerifierWithoutSubagents() {
        changeLockingCode();

        assertThat(expectClose(RISK_LINE)).endsWith(RISK_LINE);
    }

    @Test
    void riskItemNeedsVerifierWithSubagents() {
        configure(builder -> builder.subagents(true));
        changeLockingCode();

        assertThat(executeForText(CHANGE_PASSES)).contains("self-reported, since no subagent started");
        assertThat(expectSendBack(RISK_LINE)).contains("Start one subagent");
    }

    @Test
    void launchedWorkerShowsThatHostHasSubagents() {
        runVerifier("");
        changeLockingCode();

        assertThat(expectSendBack(RISK_LINE)).contains("Start one subagent");
    }

    @Test
    void independentPassIsReported() {
        changeLockingCode();
        runVerifier("PASS");

        assertThat(executeForText(CHANGE_PASSES))
                .isEqualTo("Recorded as independent.\nNext: report, and end with the Risk line.");
        assertThat(expectClose(RISK_LINE)).startsWith("Verified:\n- independent verification: passed");
    }

    @Test
    void verifierFailureOverridesParentPass() {
        changeLockingCode();
        runVerifier("The lock is never released.\nVerdict: FAIL");

        assertThat(executeForText(CHANGE_PASSES)).contains("verifier's own message", "correct what was found");
        assertThat(expectClose(RISK_LINE)).startsWith("Not verified:").contains("independent verification: failed");
    }

    @Test
    void secondVerifierCannotOverrideFailureOnSameSource() {
        changeLockingCode();
        runVerifier("FAIL");
        runVerifier("PASS");

        assertThat(execute(CHANGE_PASSES).verdicts()).isEqualTo(Map.of("change", FAIL));
    }

    @Test
    void verificationEndsWhenSourceChanges() {
        changeLockingCode();
        runVerifier("PASS");
        execute(CHANGE_PASSES);
        editSource();

        assertThat(expectSendBack(RISK_LINE)).contains("nobody has verified");
    }

    @Test
    void unfinishedVerifierIsNotIndependent() {
        changeLockingCode();
        session.worker("verifier").startTurn("Verify the change");

        assertThat(executeForText(CHANGE_PASSES)).contains("self-reported, since the subagent has not finished");
    }

    @Test
    void backgroundVerifierIsIndependentAfterFinalMessage() {
        changeLockingCode();
        Session verifier = session.worker("verifier");
        verifier.startTurn("Verify the change");
        expectClose("Waiting for the verifier.");
        verifier.endTurn("PASS");

        assertThat(execute(CHANGE_PASSES).isIndependent()).isTrue();
    }

    @Test
    void verifierLaunchedBeforeLastChangeIsNotIndependent() {
        changeLockingCode();
        ToolCall launch = ToolCall.delegate("Verify the change");
        session.beforeTool(launch);
        editSource();
        session.afterTool(launch, ToolResult.succeeded("PASS"));

        assertThat(execute(CHANGE_PASSES).isIndependent()).isFalse();
    }

    @Test
    void writerThatReportsTwiceIsNotIndependent() {
        session.startTurn("Fix it");
        session.beforeTool(ToolCall.delegate());
        editSource(session.worker("a"), SOURCE_PATH);
        session.worker("a").endTurn("PASS");
        session.afterTool(ToolCall.delegate(), ToolResult.succeeded("PASS"));

        assertThat(execute(CHANGE_PASSES).isIndependent()).isFalse();
    }

    @Test
    void workerWhoseLaunchWasNotReportedIsNotIndependent() {
        changeLockingCode();
        session.worker("a").endTurn("PASS");

        assertThat(execute(CHANGE_PASSES).isIndependent()).isFalse();
    }

    @Test
    void finalMessageWithoutVerdictIsNotIndependent() {
        changeLockingCode();
        runVerifier("I could not run the tests.");

        assertThat(executeForText(CHANGE_PASSES)).contains("self-reported", "holds no verdict");
    }

    @Test
    void parentVerdictCountsWhenHostGivesNoFinalMessage() {
        changeLockingCode();
        session.afterTool(ToolCall.delegate(), ToolResult.succeeded(""));

        assertThat(execute(CHANGE_PASSES).isIndependent()).isTrue();
    }

    @Test
    void verdictsAreLoggedWithUnjudgedSpecsAndNote() {
        finishBothTasks();
        runVerifier("S1: PASS");

        assertThat(executeForText(new Operation.Verify(Map.of("s1", PASS, "S2", PASS), "read it all")))
                .contains("no verdict: S2");
        assertThat(getLogTexts()).endsWith("Independent verification: S1 PASS. Not verified: S2.\n\nread it all");
    }

    @Test
    void reportDoesNotClaimPassWithUnjudgedSpec() {
        finishBothTasks();
        runVerifier("S1: PASS");
        execute(SPECS_PASS);

        assertThat(expectClose("Risk: none"))
                .contains("- no independent verdict for S2")
                .doesNotContain("verification: passed");
    }

    @Test
    void reportClaimsPassWhenEverySpecPasses() {
        finishBothTasks();
        runVerifier("S1-S2 PASS");
        execute(SPECS_PASS);

        assertThat(expectClose("Risk: none"))
                .contains("independent verification: passed")
                .doesNotContain("Not verified");
    }

    @Test
    void selfReportedVerdictsLeaveSpecsUnjudged() {
        finishBothTasks();
        execute(SPECS_PASS);

        assertThat(getLogTexts()).endsWith("Verification (self-reported): S1 PASS, S2 PASS.");
        assertThat(expectClose("Risk: none")).contains("no independent verdict for S1, S2");
    }

    @ParameterizedTest
    @EnumSource
    void overallVerdictAppliesToClaimedSpecs(Verdict verdict) {
        finishBothTasks();
        runVerifier("Verdict: " + verdict);

        assertThat(execute(SPECS_PASS).verdicts()).isEqualTo(Map.of("S1", verdict, "S2", verdict));
    }

    @Test
    void overallFailureOverridesPassingSpecs() {
        finishBothTasks();
        runVerifier("S1: PASS\nS2: PASS\nOverall: FAIL, the import now returns 500");

        assertThat(execute(SPECS_PASS).verdicts()).isEqualTo(Map.of("S1", FAIL, "S2", FAIL));
    }

    @Test
    void workerWithOtherPromptAndNoMessageIsNoVerifier() {
        changeLockingCode();
        session.runTool(ToolCall.delegate("Write the changelog"), () -> ToolResult.succeeded(""));

        assertThat(execute(CHANGE_PASSES).isIndependent()).isFalse();
    }

    @Test
    void explorerIsNoVerifier() {
        finishBothTasks();
        execute(new Operation.Reopen("T2", "one more case"));
        String prompt = executeForText(new Operation.Delegate("T2", Reason.MAPPING, Scope.of()));
        session.runTool(ToolCall.delegate(prompt), () -> ToolResult.succeeded("S1 PASS, S2 PASS"));

        assertThat(execute(SPECS_PASS).isIndependent()).isFalse();
    }

    @Test
    void passExpiresWhenItsTaskIsReopened() {
        finishBothTasks();
        runVerifier("S1-S2 PASS");
        execute(SPECS_PASS);
        execute(new Operation.Reopen("T1", "one more case"));
        finishTask("T1");
        runVerifier("S2 PASS");
        execute(SPECS_PASS);

        assertThat(expectClose("Risk: none"))
                .contains("no independent verdict for S1")
                .doesNotContain("verification: passed");
    }

    @Test
    void parentFailureIsKeptForSpecThatVerifierOmits() {
        finishBothTasks();
        runVerifier("S1 PASS");

        assertThat(execute(new Operation.Verify(Map.of("S2", FAIL))).verdicts())
                .isEqualTo(Map.of("S1", PASS, "S2", FAIL));
    }

    @Test
    void verdictsForUnknownSpecsAreNotIndependent() {
        finishBothTasks();
        runVerifier("S9 PASS");

        assertThat(executeForText(SPECS_PASS)).contains("self-reported", "judges no spec");
    }

    @Test
    void failuresAddOneCorrectionTask() {
        finishBothTasks();

        assertThat(executeForText(new Operation.Verify(Map.of("S1", FAIL, "S2", PARTIAL))))
                .contains("T3 corrects it");
        assertThat(getTask("T3").specs()).containsExactly("S1", "S2");
        expectRefusal(RefusalCode.NO_RED, new Operation.Done("T3"));
    }

    @Test
    void unfinishedCorrectionTaskIsExtended() {
        finishBothTasks();
        execute(new Operation.Verify(Map.of("S1", FAIL)));

        assertThat(execute(new Operation.Verify(Map.of("S2", FAIL))).correctionTaskId())
                .contains("T3");
        assertThat(getTask("T3").specs()).containsExactly("S1", "S2");
    }

    @Test
    void thirdConsecutiveFailureBlocksCorrection() {
        finishBothTasks();
        for (String correctionId : List.of("T3", "T4")) {
            execute(new Operation.Verify(Map.of("S1", FAIL)));
            finishTask(correctionId);
        }

        assertThat(executeForText(new Operation.Verify(Map.of("S1", FAIL))))
                .contains("T5 is blocked for the user's decision");
        assertThat(expectClose("Risk: none")).contains("Needs your decision", "S1 still fails");
    }

    @Test
    void passResetsFailureCount() {
        finishBothTasks();
        Stream.of(FAIL, PASS, FAIL, FAIL).forEach(verdict -> execute(new Operation.Verify(Map.of("S1", verdict))));

        assertThat(getTask("T3").status()).isEqualTo(TaskStatus.OPEN);
    }

    @Test
    void unknownSpecIsRefused() {
        createFeature();

        expectRefusal(RefusalCode.UNKNOWN_SPEC, new Operation.Verify(Map.of("S9", PASS)));
    }

    @Test
    void emptyOrMixedVerdictsAreRefused() {
        expectRefusal(RefusalCode.BAD_ARGUMENTS, new Operation.Verify(Map.of()));
        expectRefusal(RefusalCode.BAD_ARGUMENTS, new Operation.Verify(Map.of("change", PASS, "S1", PASS)));
    }

    private void changeLockingCode() {
        session.startTurn("Fix it");
        writeFile("src/A.java", LOCKING_SOURCE);
    }

    private void finishBothTasks() {
        createFeature();
        finishTask("T1");
        finishTask("T2");
    }

    private void runVerifier(String finalMessage) {
        session.runTool(ToolCall.delegate("Verify the change"), () -> ToolResult.succeeded(finalMessage));
    }
}
