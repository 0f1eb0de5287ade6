package dev.odd.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.odd.delegation.Advisor;
import dev.odd.document.RefusalCode;
import dev.odd.document.TaskStatus;
import dev.odd.fixture.SessionFixture;
import dev.odd.operation.Operation;
import dev.odd.phase.Phase;
import dev.odd.phase.Status;
import dev.odd.phase.Todo;
import dev.odd.spi.Event;
import dev.odd.spi.InMemory;
import dev.odd.spi.Settings;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What a session shows to its host and tells its model. */
class SessionStatusTest extends SessionFixture {

    @Test
    void instructionsListEachStepWithinTheirBudget() {
        assertThat(session.instructions())
                .hasSizeLessThanOrEqualTo(2_500)
                .containsSubsequence(
                        "Authorize", "Explore", "Resolve uncertainty", "Classify", "Track", "Implement", "Close");
    }

    @Test
    void instructionsUseConfiguredThresholds() {
        configure(builder -> builder.settings(
                InMemory.settings(Settings.DEFAULT.withAdvisor(new Advisor(7, 800, 9, Duration.ofMinutes(12))))));

        assertThat(session.instructions()).contains("7 reads, 800 tokens or 9 lookups", "12+ minutes");
    }

    @Test
    void contextRestoresStateOfWork() {
        createFeature();
        finishTask("T1");
        execute(new Operation.Ask("Local dates?"));

        assertThat(session.context())
                .startsWith(session.instructions())
                .containsSubsequence(
                        "last message: " + REQUEST,
                        DOCUMENT_PATH,
                        "1/2",
                        "Its request: " + REQUEST,
                        "- T2 open: endpoint",
                        "Open decision L2: Local dates?",
                        "S2. ISO dates",
                        "Next: T2")
                .doesNotContain("- T1");
    }

    @Test
    void contextMentionsExistingDocumentsAndReadOnlyGate() {
        assertThat(session.context()).isEqualTo(session.instructions());
        saveDocument(FEATURE, createDocument(""));
        session.startTurn("Why is it slow?");

        assertThat(session.context()).contains("so nothing is changed", "This project has feature documents");
    }

    @Test
    void turnContextNamesOpenFeatureOnly() {
        createFeature();
        assertThat(session.startTurn("Fix the typo"))
                .startsWith("ODD: odd/tasks/export.md is open at 0/2, with T1 next.");
        Stream.of("T1", "T2").forEach(id -> execute(new Operation.Drop(id, "unused")));

        assertThat(session.startTurn("Fix the typo")).isEmpty();
    }

    static Stream<Arguments> listPhases() {
        return Stream.of(
                arguments(ToolCall.read(), Phase.EXPLORING),
                arguments(ToolCall.process(List.of("grep", "-r", "a b", "."), ""), Phase.EXPLORING),
                arguments(ToolCall.write(SOURCE_PATH), Phase.IMPLEMENTING),
                arguments(ToolCall.shell("rm A.java"), Phase.IMPLEMENTING),
                arguments(ToolCall.write(DOCUMENT_PATH), Phase.PLANNING),
                arguments(ToolCall.shell("touch " + DOCUMENT_PATH), Phase.PLANNING),
                arguments(ToolCall.shell("mvn test"), Phase.CHECKING),
                arguments(new ToolCall.Check("lint", false), Phase.CHECKING),
                arguments(ToolCall.ask("Why?"), Phase.DECIDING),
                arguments(ToolCall.shell("sleep 1"), Phase.IDLE));
    }

    @ParameterizedTest
    @MethodSource("listPhases")
    void phaseFollowsLastCall(ToolCall call, Phase expected) {
        session.beforeTool(call);

        assertThat(session.status()).isEqualTo(Status.of(expected));
    }

    @Test
    void labelShowsProgressOfActiveFeature() {
        createFeature();
        finishTask("T1");
        session.startTurn("Go on");

        assertThat(session.status().label()).contains("ODD · planning (1/2)");
        assertThat(session.status().feature()).contains(FEATURE);
    }

    @Test
    void labelOfFinishedFeatureEndsWithTurn() {
        createFeature();
        Stream.of("T1", "T2").forEach(this::finishTask);
        assertThat(session.status().label()).isPresent();
        session.startTurn("Next thing");

        assertThat(session.status().label()).isEmpty();
    }

    @Test
    void hostLabelReplacesOwnLabelUntilCleared() {
        createFeature();
        session.showLabel("Release");
        assertThat(session.status().label()).contains("Release");
        session.showLabel("");

        assertThat(session.status().label()).contains("ODD · planning (0/2)");
    }

    @Test
    void todoListIsShownAfterEachWrite() {
        List<List<Todo>> shown = new ArrayList<>();
        configure(builder -> builder.todos((_, todos) -> shown.add(todos)));
        createFeature();
        execute(new Operation.Read());
        execute(new Operation.Drop("T1", "unused"));
        execute(new Operation.Block("T2", "no key"));

        assertThat(shown)
                .hasSize(3)
                .last()
                .isEqualTo(List.of(new Todo("T2", "endpoint (no key)", TaskStatus.BLOCKED)))
                .isEqualTo(session.status().todos());
    }

    @Test
    void everyListenerGetsEachEvent() {
        List<Event> secondListener = new ArrayList<>();
        configure(builder -> builder.listener(secondListener::add));
        createFeature();
        execute(new Operation.Start("T1"));
        finishTask("T1");
        expectSendBack("Risk: none");
        expectClose("Risk: none");

        assertThat(events)
                .isEqualTo(secondListener)
                .extracting(Event::type, Event::feature, Event::detail)
                .containsExactly(
                        tuple(Event.Type.DOCUMENT_CREATED, FEATURE, ""),
                        tuple(Event.Type.TASK_STARTED, FEATURE, "T1"),
                        tuple(Event.Type.RUN_RECORDED, FEATURE, "FAILED"),
                        tuple(Event.Type.RUN_RECORDED, FEATURE, "SUCCEEDED"),
                        tuple(Event.Type.TASK_DONE, FEATURE, "T1"),
                        tuple(Event.Type.TURN_SENT_BACK, FEATURE, ""),
                        tuple(Event.Type.TURN_CLOSED, FEATURE, ""));
    }

    @Test
    void disabledOddSaysDeniesAndHoldsNothing() {
        createFeature();
        session.startTurn("Why is it slow?");

        assertThat(session.flow("odd off").orThrow()).contains("off");
        assertThat(session.instructions() + session.startTurn("Why?") + expectClose("Done."))
                .isEmpty();
        assertThat(editSource()).isEqualTo(new Gate.Proceed());
        assertThat(session.status().label()).isEmpty();
        assertThat(session.tool()).isEmpty();
        expectRefusal(RefusalCode.OFF, new Operation.Read());
    }

    @Test
    void turnStartedWhileDisabledInheritsNoGateOrChange() {
        session.startTurn("Fix it");
        editSource();
        session.startTurn("Why is it slow?");
        runCommand(". ./gen.sh", 0, "", () -> saveFile("A.java", "x"));
        session.flow("odd off");
        session.startTurn("Turn it on again");

        assertThat(session.flow("ODD on").orThrow())
                .isEqualTo(session.flow("").orThrow())
                .contains("on");
        assertThat(writeFile("README.md", "x")).isEqualTo(new Gate.Proceed());
        assertThat(expectClose("Done.")).isEmpty();
    }

    @Test
    void unknownFlowArgumentIsRefused() {
        expectRefusal(RefusalCode.BAD_ARGUMENTS, session.flow("odd sideways"));
    }

    @Test
    void blankSessionIdIsRejected() {
        assertThatThrownBy(() -> odd.session(" ")).isInstanceOf(IllegalArgumentException.class);
    }
}
