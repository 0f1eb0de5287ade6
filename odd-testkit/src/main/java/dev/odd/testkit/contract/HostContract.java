package dev.odd.testkit.contract;

import static dev.odd.testkit.Step.odd;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.odd.delegation.Handoff;
import dev.odd.delegation.Reason;
import dev.odd.delegation.Scope;
import dev.odd.document.LogEntry;
import dev.odd.document.TaskStatus;
import dev.odd.testkit.FeatureAssert;
import dev.odd.testkit.ScriptedModel;
import dev.odd.testkit.Step;
import dev.odd.testkit.Step.Read;
import dev.odd.testkit.Step.Say;
import dev.odd.testkit.Step.Shell;
import dev.odd.testkit.Step.Write;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The tests that every host must pass. They use a real git repository and real tools. It needs {@code git} and {@code sh}.
 *
 * <p>The host under test keeps documents in the project's {@code odd/tasks}, as {@code GitOdd} does.
 */
public abstract class HostContract {
    /** A harness with ODD in it, and a scripted model in place of a real one. */
    @FunctionalInterface
    public interface Host {
        /** Runs one whole turn, send-backs included, and returns the closing report. */
        String turn(String userMessage, ScriptedModel model) throws Exception;

        /** Delivers a user message while {@link #turn} is waiting for the model. The default skips the test. */
        default void sendMidTurnMessage(String userMessage) {
            assumeTrue(false, "Host.sendMidTurnMessage is not implemented");
        }

        /** Whether {@link #turn} runs a subagent for a {@link Step.Delegate}. The default skips the test. */
        default boolean supportsWorkers() {
            return false;
        }
    }

    private static final String REQUEST = "Add a greeting; it must say hello. Then add a farewell.";
    private static final Step CREATE = odd(
            "create",
            "feature",
            "greeting",
            "objective",
            "greet and part",
            "runner",
            "sh test.sh",
            "specs",
            List.of(Map.of("text", "\"it must say hello\"")),
            "tasks",
            List.of(
                    Map.of("text", "greeting", "specs", List.of("S1")),
                    Map.of("text", "farewell", "specs", List.of("S1"))));
    private static final Step TEST = new Shell("sh test.sh");
    private static final Step FIX = new Write("greeting.txt", "hello\n");
    private static final Step DONE = odd("done", "task", "T1");
    private static final Step BLOCK = odd("block", "task", "T2", "reason", "until the wording arrives");
    private static final Step CLOSE = new Say("That is all I can do.\nRisk: none");

    private Path project = Path.of("");

    /** For subclasses. */
    protected HostContract() {}

    /** Starts a host in a project. A second call for one project is a restart: the same conversation, and nothing kept in memory. */
    protected abstract Host start(Path project) throws Exception;

    @BeforeEach
    void createProject(@TempDir Path directory) throws Exception {
        project = directory.toRealPath();
        Files.writeString(project.resolve("greeting.txt"), "hi\n");
        Files.writeString(project.resolve("test.sh"), "grep -q hello greeting.txt\n");
        Process git = new ProcessBuilder(
                        "sh",
                        "-c",
                        "git init -q && git add . && git -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit -qm start")
                .directory(project.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(git.getInputStream().readAllBytes(), UTF_8);
        assertEquals(0, git.waitFor(), output);
    }

    @Test
    void readOnlyQuestionDeniesWrites() throws Exception {
        Step read = new Read("greeting.txt");
        ScriptedModel model = new ScriptedModel(read, FIX, new Say("It says hi."));
        assertEquals("", runTurn(start(project), "What does the greeting say?", model));
        assertContains(model.answerTo(read), "hi");
        assertContains(model.answerTo(FIX), "authorize");
        assertEquals("hi\n", Files.readString(project.resolve("greeting.txt")));
    }

    @Test
    void smallFixRequiresOnlyRiskLine() throws Exception {
        Step prematureStop = new Say("Fixed.");
        ScriptedModel model = new ScriptedModel(FIX, prematureStop, CLOSE);
        assertContains(runTurn(start(project), "Fix the greeting.", model), "Risk: none");
        assertContains(model.answerTo(prematureStop), "Risk line");
        assertEquals("hello\n", Files.readString(project.resolve("greeting.txt")));
        assertFalse(Files.exists(project.resolve("odd")));
    }

    @Test
    void largeFeatureIsTrackedWithObservedEvidence() throws Exception {
        Step writeBeforeCreate = new Write("farewell.txt", "bye\n");
        ScriptedModel model = new ScriptedModel(
                odd("classify", "understood", true, "resumable", false, "risks", List.of()),
                writeBeforeCreate,
                CREATE,
                odd("start", "task", "T1"),
                TEST,
                FIX,
                TEST,
                DONE,
                odd("drop", "task", "T2", "reason", "no longer required"),
                CLOSE);
        assertContains(runTurn(start(project), REQUEST, model), "T1: RED: failed, by exit status only; GREEN: passed");
        assertContains(model.answerTo(writeBeforeCreate), "create");
        assertContains(model.answerTo(TEST), "E1");
        assertFalse(Files.exists(project.resolve("farewell.txt")));
        assertEquals(
                REQUEST,
                assertThatGreeting()
                        .hasNoFindings()
                        .isComplete()
                        .document()
                        .log()
                        .get(0)
                        .text());
    }

    @Test
    void doneWithoutPassingRunIsRefused() throws Exception {
        ScriptedModel model = new ScriptedModel(
                CREATE, TEST, DONE, odd("block", "task", "T1", "reason", "until the test is agreed"), BLOCK, CLOSE);
        runTurn(start(project), REQUEST, model);
        assertContains(model.answerTo(DONE), "No GREEN");
        assertThatGreeting().hasTask("T1", TaskStatus.BLOCKED);
    }

    @Test
    void stopWithOpenTaskIsSentBack() throws Exception {
        Step prematureStop = new Say("Done!\nRisk: none");
        ScriptedModel model = new ScriptedModel(CREATE, TEST, FIX, TEST, DONE, prematureStop, BLOCK, CLOSE);
        assertContains(runTurn(start(project), REQUEST, model), "Needs your decision");
        assertContains(model.answerTo(prematureStop), "T2");
        assertEquals(
                1,
                assertThatGreeting().document().log().stream()
                        .filter(entry -> entry.kind().isFromUser())
                        .count());
    }

    @Test
    void replyToOpenDecisionIsLogged() throws Exception {
        Host host = start(project);
        runTurn(
                host,
                REQUEST,
                new ScriptedModel(CREATE, odd("ask", "question", "Formal or casual?"), new Say("Formal or casual?")));
        assertEquals(1, assertThatGreeting().document().openDecisions().size());
        runTurn(host, "Casual, señor.", new ScriptedModel(new Say("Noted.")));
        LogEntry reply = assertThatGreeting().document().log().get(2);
        assertEquals(List.of("L2", "Casual, señor."), List.of(reply.replyTo(), reply.text()));
    }

    @Test
    void restartKeepsFeatureAndEvidence() throws Exception {
        runTurn(
                start(project),
                REQUEST,
                new ScriptedModel(CREATE, TEST, odd("ask", "question", "Go on?"), new Say("Go on?")));
        runTurn(start(project), "Yes.", new ScriptedModel(FIX, TEST, DONE, BLOCK, CLOSE));
        assertThatGreeting().hasTask("T1", TaskStatus.DONE).hasEvidenceForEveryDoneTask();
    }

    @Test
    void midTurnQuestionDoesNotDenyWrites() throws Exception {
        Host host = start(project);
        Step prematureStop = new Say("Fixed.");
        ScriptedModel model = new ScriptedModel(FIX, prematureStop, CLOSE);
        runTurnWithMidTurnMessage(host, "Fix the greeting.", model, "What does the greeting say?");
        assertEquals("hello\n", Files.readString(project.resolve("greeting.txt")));
        assertContains(model.answerTo(prematureStop), "Risk line");
    }

    @Test
    void midTurnRequestAllowsWrites() throws Exception {
        ScriptedModel model = new ScriptedModel(FIX, CLOSE);
        runTurnWithMidTurnMessage(start(project), "What does the greeting say?", model, "Fix the greeting.");
        assertEquals("hello\n", Files.readString(project.resolve("greeting.txt")));
    }

    @Test
    void interruptedChangeRequiresRiskLineInNextTurn() throws Exception {
        Host host = start(project);
        ScriptedModel interrupted = new ScriptedModel(FIX, CLOSE).runBefore(CLOSE, () -> {
            throw new CancellationException("The user interrupted the turn");
        });
        assertThrows(Exception.class, () -> host.turn("Fix the greeting.", interrupted));
        assertTrue(interrupted.isFinished(), "The turn failed before the interrupt");

        Step prematureStop = new Say("It is fixed already.");
        ScriptedModel model = new ScriptedModel(prematureStop, CLOSE);
        assertContains(runTurn(host, "Continue.", model), "Risk: none");
        assertContains(model.answerTo(prematureStop), "Risk line");
    }

    @Test
    void writerWorkerProvidesEvidenceAndCannotEditDocument() throws Exception {
        Step documentEdit = new Write("odd/tasks/greeting.md", "");
        Step workerReport = new Say("I covered S1.");
        ScriptedModel model = new ScriptedModel(
                CREATE,
                odd("start", "task", "T1", "reason", "parallel", "scope", List.of("greeting.txt")),
                new Step.Delegate(createHandoff(Reason.PARALLEL_WRITERS)),
                TEST,
                FIX,
                documentEdit,
                TEST,
                workerReport,
                odd("done", "task", "T1", "covered", List.of("S1")),
                BLOCK,
                CLOSE);
        runTurn(startWithWorkers(), REQUEST, model);
        assertContains(model.answerTo(documentEdit), "worker does not edit");
        assertContains(model.answerTo(workerReport), "I covered S1.");
        assertThatGreeting().hasTask("T1", TaskStatus.DONE).hasEvidenceForEveryDoneTask();
    }

    @Test
    void explorerWorkerCannotWriteSource() throws Exception {
        ScriptedModel model = new ScriptedModel(
                new Step.Delegate(createHandoff(Reason.MAPPING)), FIX, new Say("It says hi."), new Say("Explored."));
        runTurn(startWithWorkers(), "Fix the greeting.", model);
        assertContains(model.answerTo(FIX), "explorer");
        assertEquals("hi\n", Files.readString(project.resolve("greeting.txt")));
    }

    private Host startWithWorkers() throws Exception {
        Host host = start(project);
        assumeTrue(host.supportsWorkers(), "Host.supportsWorkers returned false");
        return host;
    }

    private static String createHandoff(Reason reason) {
        return new Handoff("odd/tasks/greeting.md", "T1", List.of("S1"), Scope.of("greeting.txt"), "sh test.sh", reason)
                .write();
    }

    /** The model may run on another thread, so an exception from the delivery is rethrown on this one. */
    private static void runTurnWithMidTurnMessage(Host host, String message, ScriptedModel model, String midTurnMessage)
            throws Exception {
        AtomicReference<RuntimeException> deliveryFailure = new AtomicReference<>();
        model.runBefore(FIX, () -> {
            try {
                host.sendMidTurnMessage(midTurnMessage);
            } catch (RuntimeException e) {
                deliveryFailure.set(e);
            }
        });
        host.turn(message, model);
        RuntimeException failure = deliveryFailure.get();
        if (failure != null) {
            throw failure;
        }
    }

    private FeatureAssert assertThatGreeting() {
        return FeatureAssert.assertThatFeature(project.resolve("odd/tasks/greeting.md"));
    }

    private static String runTurn(Host host, String message, ScriptedModel model) throws Exception {
        String report = host.turn(message, model);
        assertTrue(
                model.isFinished(), "The turn closed before the last step of the script, with the report: " + report);
        return report;
    }

    private static void assertContains(String text, String expected) {
        assertTrue(text.contains(expected), "Expected \"" + expected + "\" in: " + text);
    }
}
