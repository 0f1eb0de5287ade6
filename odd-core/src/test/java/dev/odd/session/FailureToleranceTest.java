package dev.odd.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Named.named;

import dev.odd.document.RefusalCode;
import dev.odd.evidence.Outcome;
import dev.odd.fixture.ModelFormat;
import dev.odd.fixture.SessionFixture;
import dev.odd.guard.TurnGuard;
import dev.odd.intent.IntentJudge;
import dev.odd.operation.Operation;
import dev.odd.operation.TaskDraft;
import dev.odd.risk.RiskEvaluator;
import dev.odd.spi.DocumentStore;
import dev.odd.spi.Event;
import dev.odd.spi.InMemory;
import dev.odd.spi.Listener;
import dev.odd.spi.Mirror;
import dev.odd.spi.PortException;
import dev.odd.spi.SessionStore;
import dev.odd.spi.Settings;
import dev.odd.spi.SettingsStore;
import dev.odd.spi.SyncStore;
import dev.odd.spi.TodoView;
import dev.odd.spi.Workspace;
import java.io.IOException;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** A failure in a port, a rule or a tool blocks nothing, and the user is told. */
class FailureToleranceTest extends SessionFixture {

    static Stream<Named<UnaryOperator<Odd.Builder>>> listBrokenPorts() {
        return Stream.of(
                named("documents", builder -> builder.documents(createBroken(DocumentStore.class))),
                named("sessions", builder -> builder.sessions(createBroken(SessionStore.class))),
                named("workspace", builder -> builder.workspace(createBroken(Workspace.class))),
                named("settings", builder -> builder.settings(createBroken(SettingsStore.class))),
                named("mirror", builder -> builder.mirror(createBroken(Mirror.class))),
                named(
                        "syncState",
                        builder -> builder.mirror(InMemory.mirror()).syncState(createBroken(SyncStore.class))),
                named("todos", builder -> builder.todos(createBroken(TodoView.class))),
                named("listener", builder -> builder.listener(createBroken(Listener.class))),
                named("guard", builder -> builder.guard(createBroken(TurnGuard.class))),
                named("judge", builder -> builder.judge(createBroken(IntentJudge.class))),
                named("evaluator", builder -> builder.evaluator(createBroken(RiskEvaluator.class))));
    }

    @ParameterizedTest
    @MethodSource("listBrokenPorts")
    void brokenPortIsReportedAtClose(UnaryOperator<Odd.Builder> configuration) {
        configure(configuration);
        session.startTurn(REQUEST);
        session.execute(createOperation(TaskDraft.of("a", "S1")));

        assertThat(editSource()).isEqualTo(new Gate.Proceed());
        runPassingTests();
        session.execute(new Operation.Drop("T1", "unused"));
        assertThat(expectClose("Risk: none")).contains("out of order");
    }

    @Test
    void contextKeepsInstructionsWhenFeaturesCannotBeListed() {
        configure(builder -> builder.documents(createProxy(DocumentStore.class, (_, _, _) -> {
            throw new PortException("Can't list odd/tasks/old");
        })));

        assertThat(session.context()).contains("Risk: none", "Can't list odd/tasks/old");
    }

    @Test
    void failureIsReportedOnce() {
        configure(builder -> builder.judge(createBroken(IntentJudge.class)));
        session.startTurn("Fix it");
        session.startTurn("Fix it");

        assertThat(events).extracting(Event::type).contains(Event.Type.FAULT);
        assertThat(expectClose("Done.").lines()).hasSize(1);
        assertThat(expectClose("Done.")).isEmpty();
    }

    @Test
    void reportHoldsAtMostFiveFailures() {
        configure(builder -> builder.judge(message -> {
            throw new PortException(message);
        }));
        IntStream.range(0, 7).forEach(number -> session.startTurn("failure " + number));

        assertThat(expectClose("Done.").lines()).hasSize(5).first().asString().endsWith(": failure 0");
    }

    @Test
    void fileThatCannotBeEvaluatedIsReportedAsNotAssessed() {
        configure(builder -> builder.evaluator(createBroken(RiskEvaluator.class)));
        editSource();

        assertThat(expectClose("Risk: none")).contains(SOURCE_PATH + " was not assessed for risk");
    }

    @Test
    void writtenDocumentIsReportedWhenStateCannotBeStored() {
        createFeature();
        failSessionUpdates();

        assertThat(executeForText(new Operation.Start("T1")))
                .contains("The file is written, but the session's state could not be saved");
    }

    @Test
    void operationThatOnlyChangesStateIsRefusedWhenStateCannotBeStored() {
        failSessionUpdates();

        assertThat(expectRefusal(RefusalCode.FAULT, new Operation.Ask("Why?"))).contains("the disk is full.");
    }

    @Test
    void failureOfTodoViewIsNotedInReply() {
        createFeature();
        configure(builder -> builder.todos(createBroken(TodoView.class)));

        assertThat(executeForText(new Operation.Start("T1"))).contains("The todo list could not be shown");
    }

    @Test
    void outOfMemoryErrorPropagates() {
        configure(builder -> builder.judge(_ -> {
            throw new OutOfMemoryError();
        }));

        assertThatThrownBy(() -> session.startTurn("Fix it")).isInstanceOf(OutOfMemoryError.class);
    }

    @Test
    void invalidSettingIsReportedAtClose() {
        configure(builder -> builder.settings(
                InMemory.settings(Settings.DEFAULT.withProblems(List.of("odd.toml: unknown key enabeld.")))));

        assertThat(expectClose("Done.")).isEqualTo("odd.toml: unknown key enabeld.");
    }

    @Test
    void missingWorkspaceIsNamedInRefusalAndReport() {
        session = Odd.builder(new ModelFormat(), clock).build().session(SESSION_ID);
        createFeature();
        runRedThenGreen();

        assertThat(expectRefusal(RefusalCode.NO_RED, new Operation.Done("T1"))).contains("no workspace is set");
        execute(new Operation.Pause("Add a CSV export"));
        assertThat(expectClose("Done.")).contains("no workspace is set");
    }

    @Test
    void toolThatReturnsNullGivesError() {
        assertThat(session.runTool(ToolCall.read(), () -> null)).isEqualTo("Error: the tool returned no result.");
    }

    @Test
    void toolThatThrowsGivesItsMessage() {
        assertThat(session.runTool(ToolCall.read(), () -> {
                    throw new IOException("no such file");
                }))
                .isEqualTo("Error: no such file");
        assertThat(Thread.interrupted()).isFalse();
    }

    @Test
    void interruptedToolKeepsInterruptStatus() {
        session.runTool(ToolCall.shell("mvn test"), () -> {
            throw new InterruptedException();
        });

        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void deniedToolDoesNotRun() {
        session.startTurn("Why is it slow?");

        assertThat(session.runTool(ToolCall.write(SOURCE_PATH), () -> ToolResult.succeeded("written")))
                .startsWith("ODD: the user asked a question");
    }

    @ParameterizedTest
    @CsvSource({"0, SUCCEEDED", "125, FAILED", "126, INTERRUPTED", "159, INTERRUPTED", "160, FAILED"})
    void exitStatusOfAbortIsNoFailure(int status, Outcome expected) {
        assertThat(ToolResult.exited(status, "").withIncompleteOutput())
                .isEqualTo(new ToolResult(expected, "", OptionalInt.of(status), false));
    }

    private static <T> T createBroken(Class<T> port) {
        return createProxy(port, (_, _, _) -> {
            throw new IllegalStateException("out of order");
        });
    }
}
