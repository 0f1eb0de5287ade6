package dev.odd.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.document.RefusalCode;
import dev.odd.document.TaskStatus;
import dev.odd.evidence.Outcome;
import dev.odd.fixture.SessionFixture;
import dev.odd.guard.Closing;
import dev.odd.operation.Operation;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Commands that outlive their call. */
class BackgroundJobTest extends SessionFixture {
    private static final ToolCall.Shell SIMULATION = new ToolCall.Shell("python simulate.py", "", "call-1");
    private static final ToolCall.Shell TESTS = new ToolCall.Shell("mvn test", "", "call-2");

    @BeforeEach
    void setUp() {
        createFeature();
    }

    @Test
    void turnClosesWhileItsJobRuns() {
        launch(SIMULATION);

        assertThat(expectClose("Waiting.")).isEmpty();
    }

    @Test
    void turnClosesWhileHostListsUntrackedWork() {
        assertThat(Stream.of(SIMULATION, ToolCall.delegate(), new ToolCall.Check("tests", true))
                        .map(this::endTurnWith))
                .allMatch(Closing.Close.class::isInstance);
    }

    @Test
    void serverDoesNotDeferOpenWork() {
        ToolCall.Shell server = new ToolCall.Shell("npm run dev", "", "call-3");
        launch(server);

        assertThat(endTurnWith(server)).isInstanceOf(Closing.SendBack.class);
    }

    @Test
    void jobThatHostNoLongerListsDoesNotDeferOpenWork() {
        launch(SIMULATION);

        assertThat(endTurnWith()).isInstanceOf(Closing.SendBack.class);
    }

    @Test
    void openWorkIsSentBackAfterJobEnds() {
        launch(SIMULATION);
        expectClose("Waiting.");
        session.endJob("call-1", ToolResult.exited(0, ""));

        assertThat(expectSendBack("It ended.")).contains("T1");
    }

    @Test
    void questionDuringJobKeepsAccessAndOpenWork() {
        launch(SIMULATION);
        expectClose("Waiting.");
        session.startTurn("What does the encoder do?");

        assertThat(editSource()).isEqualTo(new Gate.Proceed());
        assertThat(endTurnWith(ToolCall.shell(SIMULATION.command())).text()).contains("T1 of export");
    }

    @Test
    void checkOfEarlierTurnStillDefersOpenWork() {
        launch(TESTS);
        expectClose("Waiting.");
        session.startTurn("Go on");

        assertThat(endTurnWith(new ToolCall.Shell("another spelling", "", TESTS.id())))
                .isInstanceOf(Closing.Close.class);
    }

    @Test
    void unreportedJobDoesNotDisableGuardInLaterTurns() {
        launch(TESTS);
        expectClose("Waiting.");
        session.startTurn("Go on");

        assertThat(expectSendBack("Done.")).contains("T1");
    }

    @Test
    void runningJobIsNoEvidence() {
        launch(TESTS);

        assertThat(expectRefusal(RefusalCode.RUN_RUNNING, new Operation.Done("T1")))
                .doesNotContain("odd run");
    }

    @Test
    void refusalSuggestsConfiguredLauncher() {
        configure(builder -> builder.launcher("/opt/my tools/odd"));
        launch(TESTS);

        assertThat(expectRefusal(RefusalCode.RUN_RUNNING, new Operation.Done("T1")))
                .contains("`'/opt/my tools/odd' run --session first -- COMMAND`");
    }

    @Test
    void endedJobBecomesRun() {
        runFailingTests();
        editSource();
        launch(TESTS);

        assertThat(session.endJob(TESTS.id(), ToolResult.exited(0, PASSING_OUTPUT)))
                .contains("ODD: run E3 (`mvn test`): 3/3.");
        assertThat(execute(new Operation.Done("T1")).status()).isEqualTo(TaskStatus.DONE);
    }

    @Test
    void jobThatEndsAfterItsTurnRanOnSourceAtItsLaunch() {
        runFailingTests();
        editSource();
        launch(TESTS);
        endTurnWith();
        editSource();
        session.endJob(TESTS.id(), ToolResult.exited(0, PASSING_OUTPUT));

        assertThat(expectRefusal(RefusalCode.STALE_RUN, new Operation.Done("T1")))
                .contains(SOURCE_PATH);
    }

    @Test
    void changeMadeByJobNeedsRiskLine() {
        launch(SIMULATION);
        saveFile(SOURCE_PATH, "class Export {}");
        session.endJob(SIMULATION.id(), ToolResult.exited(0, ""));

        assertThat(expectSendBack("Done.")).contains("no Risk line");
    }

    @Test
    void changeMadeByJobWithNoReportedEndNeedsRiskLine() {
        launch(SIMULATION);
        saveFile(SOURCE_PATH, "class Export {}");

        assertThat(endTurnWith().text()).contains("no Risk line");
    }

    @Test
    void endOfUnknownJobIsIgnored() {
        launch(TESTS);

        assertThat(session.endJob("unknown", ToolResult.exited(0, PASSING_OUTPUT)))
                .isEmpty();
    }

    @Test
    void emptyCallIdDoesNotEndJobWithoutId() {
        launch(ToolCall.shell("mvn test"));

        assertThat(session.endJob("", ToolResult.exited(0, PASSING_OUTPUT))).isEmpty();
    }

    @Test
    void onlyRecentUnreportedJobsAreKept() {
        IntStream.rangeClosed(1, 21).forEach(number -> launch(new ToolCall.Shell("mvn test", "", "job-" + number)));
        endTurnWith();

        assertThat(session.endJob("job-1", ToolResult.exited(0, PASSING_OUTPUT)))
                .isEmpty();
        assertThat(session.endJob("job-2", ToolResult.exited(0, PASSING_OUTPUT)))
                .isPresent();
    }

    private void launch(ToolCall call) {
        session.beforeTool(call);
        session.afterTool(call, new ToolResult(Outcome.RUNNING, ""));
    }

    private Closing endTurnWith(ToolCall... running) {
        return session.endTurn(new TurnEnd("Waiting.", false, List.of(running)));
    }
}
