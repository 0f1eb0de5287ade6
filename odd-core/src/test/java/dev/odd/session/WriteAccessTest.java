package dev.odd.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.classify.Work;
import dev.odd.document.RefusalCode;
import dev.odd.fixture.SessionFixture;
import dev.odd.intent.Intent;
import dev.odd.operation.Operation;
import dev.odd.operation.TaskDraft;
import dev.odd.risk.RiskItem;
import dev.odd.spi.Event;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The read-only gate, and the gate before a large feature's document. */
class WriteAccessTest extends SessionFixture {
    private static final String QUESTION = "Why is the export slow?";
    private static final Operation.Classify LARGE = new Operation.Classify(new Work(true, Set.of(), false));

    @Test
    void readOnlyTurnDeniesEdit() {
        assertThat(session.startTurn(QUESTION)).contains("authorize");
        assertThat(editSource()).isInstanceOf(Gate.Deny.class);
        assertThat(events).extracting(Event::type).containsExactly(Event.Type.WRITE_DENIED);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "sed -i s/a/b/ A.java",
                "npx prettier --write .",
                "git stash",
                "npm install left-pad",
                "echo x > odd/tasks/a.md"
            })
    void readOnlyTurnDeniesWritingCommand(String command) {
        session.startTurn(QUESTION);

        assertThat(runCommand(command, 0, "")).contains("authorize");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "mvn test > /tmp/out",
                "git clean -n",
                "n=4; if (( n > 2 )); then echo yes; fi",
                "cargo fmt --check"
            })
    void readOnlyTurnAllowsHarmlessCommand(String command) {
        session.startTurn(QUESTION);

        assertThat(session.beforeTool(ToolCall.shell(command))).isEqualTo(new Gate.Proceed());
    }

    @Test
    void readOnlyTurnRefusesCreate() {
        session.startTurn(new TurnStart(REQUEST, true));

        assertThat(expectRefusal(RefusalCode.READ_ONLY, createOperation(TaskDraft.of("a", "S1"))))
                .contains("read-only");
    }

    @Test
    void readOnlyTurnRefusesDocumentEdit() {
        createFeature();
        session.startTurn(QUESTION);

        assertThat(expectRefusal(RefusalCode.READ_ONLY, new Operation.Log("note")))
                .contains("authorize");
    }

    @Test
    void gateEndsWithNextTurn() {
        session.startTurn(QUESTION);
        session.startTurn("Then fix it");

        assertThat(editSource()).isEqualTo(new Gate.Proceed());
    }

    @Test
    void gateEndsWithClose() {
        session.startTurn(QUESTION);
        expectClose("It sorts twice.");

        assertThat(editSource()).isEqualTo(new Gate.Proceed());
    }

    @Test
    void gateEndsWithCancellation() {
        session.startTurn(QUESTION);
        session.endTurn(new TurnEnd("", true, List.of()));

        assertThat(editSource()).isEqualTo(new Gate.Proceed());
    }

    @Test
    void gateFailsOpenWhenStateCannotBeStored() {
        session.startTurn(QUESTION);
        failSessionUpdates();

        assertThat(editSource()).isEqualTo(new Gate.Proceed());
    }

    @Test
    void unauthorizedChangeIsReportedOnce() {
        session.startTurn(QUESTION);
        runCommand(". ./gen.sh", 0, "", () -> saveFile(SOURCE_PATH, "class Export {}"));

        assertThat(expectClose("It sorts twice."))
                .isEqualTo("Changed although this turn was read-only:\n- " + SOURCE_PATH);
        session.startTurn("Thanks");
        assertThat(expectClose("You are welcome.")).isEmpty();
    }

    @Test
    void unauthorizedChangeNeedsRiskLineOnceWritesAreAllowed() {
        session.startTurn(QUESTION);
        runCommand(". ./gen.sh", 0, "", () -> saveFile(SOURCE_PATH, "class Export {}"));
        session.approvePlan();

        assertThat(expectSendBack("Done.")).contains("no Risk line");
    }

    @Test
    void unauthorizedChangeOfInterruptedTurnIsOwedByNextTurn() {
        session.startTurn(QUESTION);
        runCommand(". ./gen.sh", 0, "", () -> saveFile(SOURCE_PATH, "class Export {}"));

        assertThat(session.startTurn("continue")).contains("still owed");
    }

    @Test
    void midTurnQuestionDoesNotNarrowAccess() {
        session.startTurn(new TurnStart("Fix it", false, "turn-1"));
        session.startTurn(new TurnStart(QUESTION, false, "turn-1"));

        assertThat(editSource()).isEqualTo(new Gate.Proceed());
        assertThat(expectSendBack("Done.")).contains("no Risk line");
    }

    @Test
    void questionWithNewTurnIdIsReadOnly() {
        session.startTurn(new TurnStart("Fix it", false, "turn-1"));
        session.startTurn(new TurnStart(QUESTION, false, "turn-2"));

        assertThat(editSource()).isInstanceOf(Gate.Deny.class);
    }

    @Test
    void midTurnRequestLiftsJudgedGate() {
        session.startTurn(QUESTION);
        session.userSaid("Actually, fix it");

        assertThat(editSource()).isEqualTo(new Gate.Proceed());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Yes, fix it          | true
            No, leave it         | false
            Don't touch it       | false
            What would that do?  | false
            Thank you!           | false
            Thanks, fix it       | true
            """)
    void answerLiftsJudgedGateOnlyIfItRequestsChange(String answer, boolean isAllowed) {
        session.startTurn(QUESTION);
        session.afterTool(ToolCall.ask("Shall I fix it?"), ToolResult.succeeded(answer));

        assertThat(editSource() instanceof Gate.Proceed).isEqualTo(isAllowed);
    }

    @Test
    void planApprovalLiftsHostGate() {
        session.startTurn(new TurnStart("Plan the fix", true));
        session.approvePlan();

        assertThat(editSource()).isEqualTo(new Gate.Proceed());
    }

    @Test
    void userWordsDoNotLiftHostGate() {
        session.startTurn(new TurnStart("Fix it", true));
        session.userSaid("Fix it now");

        expectRefusal(RefusalCode.READ_ONLY, new Operation.Authorize("Fix it"));
        assertThat(editSource()).isInstanceOf(Gate.Deny.class);
    }

    @Test
    void replyToQuestionIsNeverReadOnly() {
        session.startTurn(REQUEST);
        execute(new Operation.Ask("ISO dates?"));
        session.startTurn("What is the usual choice?");

        assertThat(editSource()).isEqualTo(new Gate.Proceed());
    }

    @Test
    void authorizeAcceptsEarlierRequestForChange() {
        session.startTurn("Fix the export");
        session.startTurn(QUESTION);

        assertThat(execute(new Operation.Authorize("Fix the export"))).isTrue();
        assertThat(editSource()).isEqualTo(new Gate.Proceed());
    }

    @Test
    void authorizeRefusesSettledRequest() {
        session.startTurn("Fix the export");
        editSource();
        expectClose("Risk: none");
        session.startTurn(QUESTION);

        expectRefusal(RefusalCode.QUOTE_MISMATCH, new Operation.Authorize("Fix the export"));
    }

    @Test
    void authorizeWithoutGateChangesNothing() {
        session.startTurn("Fix it");

        assertThat(execute(new Operation.Authorize("anything"))).isFalse();
    }

    @Test
    void authorizeRefusesWordsThatUserDidNotWrite() {
        session.startTurn(QUESTION);

        assertThat(expectRefusal(RefusalCode.QUOTE_MISMATCH, new Operation.Authorize("fix the export")))
                .contains("closest passage");
    }

    @Test
    void authorizeRefusesFragmentOfQuestion() {
        session.startTurn(QUESTION);

        expectRefusal(RefusalCode.NOT_AUTHORIZED, new Operation.Authorize("the export"));
    }

    @Test
    void authorizeUsesConfiguredJudge() {
        configure(builder -> builder.judge(_ -> Intent.READ_ONLY));
        session.startTurn("Fix the export");

        expectRefusal(RefusalCode.NOT_AUTHORIZED, new Operation.Authorize("Fix the export"));
    }

    @Test
    void smallWorkNeedsNoDocument() {
        session.startTurn(REQUEST);

        assertThat(executeForText(new Operation.Classify(new Work(true, Set.of(), true))))
                .startsWith("Small.")
                .contains("do it inline");
        assertThat(editSource()).isEqualTo(new Gate.Proceed());
    }

    @Test
    void classificationListsEachStep() {
        assertThat(executeForText(new Operation.Classify(new Work(false, Set.of(RiskItem.SECURITY), true))))
                .startsWith("Neither small nor large")
                .contains("security", "explore, or ask", "; then once the change passes");
    }

    @Test
    void largeWorkDeniesSourceButNotDocsUntilItHasDocument() {
        session.startTurn(REQUEST);

        assertThat(executeForText(LARGE)).startsWith("Large.").contains("call create");
        assertThat(editSource()).isInstanceOf(Gate.Deny.class);
        assertThat(writeFile("docs/notes.md", "x")).isEqualTo(new Gate.Proceed());
        execute(createOperation(TaskDraft.of("a", "S1")));
        assertThat(editSource()).isEqualTo(new Gate.Proceed());
    }

    @Test
    void documentGateEndsWithTurn() {
        session.startTurn(REQUEST);
        execute(LARGE);
        session.startTurn("Never mind; fix the typo");

        assertThat(editSource()).isEqualTo(new Gate.Proceed());
    }

    @Test
    void documentGateDoesNotApplyWithoutReportedTurns() {
        execute(LARGE);

        assertThat(editSource()).isEqualTo(new Gate.Proceed());
    }

    @Test
    void documentGateDoesNotApplyToTrackedWork() {
        createFeature();
        execute(LARGE);

        assertThat(editSource()).isEqualTo(new Gate.Proceed());
    }

    @Test
    void reasonForLargeWorkIsLogged() {
        session.startTurn(REQUEST);
        execute(new Operation.Classify(LARGE.work(), Optional.of("it waits for finance")));
        execute(createOperation(TaskDraft.of("a", "S1")));

        assertThat(getLogTexts()).containsExactly(REQUEST, "Tracked as large work: it waits for finance.");
    }
}
