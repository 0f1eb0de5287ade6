package dev.odd.framework.test;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.framework.ReportHandler;
import dev.odd.framework.test.ModelReply.Call;
import dev.odd.framework.test.ModelRequest.Item;
import dev.odd.framework.test.ModelRequest.Kind;
import dev.odd.git.GitOdd;
import dev.odd.session.Odd;
import dev.odd.spi.Event;
import dev.odd.testkit.ScriptedModel;
import dev.odd.testkit.Step;
import dev.odd.testkit.Step.Read;
import dev.odd.testkit.Step.Say;
import dev.odd.testkit.Step.Write;
import dev.odd.testkit.contract.HostContract;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** {@link HostContract} and the tests that apply to every framework, through a provider's real client. */
@Timeout(120)
public abstract class FrameworkContract extends HostContract {
    /** The system prompt of the application under test. */
    protected static final String SYSTEM_PROMPT = "You are a coding agent.";

    private static final String CONVERSATION_ID = "conversation";
    private static final Step FIX = new Write("greeting.txt", "hello");
    private static final Step CLOSE = new Say("Risk: none");

    /** An application with a chat memory for each conversation, and the tools of {@link TestProject#MAPPING}. */
    @FunctionalInterface
    public interface Application {
        /** Runs one turn, and returns all the text that the user sees. */
        String chat(String conversationId, String message);
    }

    /** What an application is made of. */
    public record Setup(Odd odd, TestProject project, String modelUrl, Optional<ReportHandler> reportHandler) {}

    private final LoopbackModelServer server = new LoopbackModelServer();
    private final List<Event> events = new CopyOnWriteArrayList<>();

    /** For subclasses. */
    protected FrameworkContract() {}

    /** Returns the application under test. */
    protected abstract Application createApplication(Setup setup);

    /** Returns the kind of an error result, which depends on whether the provider's client sends an error flag. */
    protected Kind getErrorResultKind() {
        return Kind.RESULT;
    }

    @Override
    protected final Host start(Path project) {
        Odd odd = GitOdd.at(project).build();
        AtomicReference<String> report = new AtomicReference<>("The turn did not close");
        Application application = createApplication(new Setup(
                odd, new TestProject(project), server.getUrl(), Optional.of((_, close) -> report.set(close.report()))));
        return new Host() {
            @Override
            public String turn(String userMessage, ScriptedModel model) {
                server.setScript(model);
                application.chat(CONVERSATION_ID, userMessage);
                return Objects.requireNonNull(report.get());
            }

            @Override
            public void sendMidTurnMessage(String userMessage) {
                odd.session(CONVERSATION_ID).userSaid(userMessage);
            }

            @Override
            public boolean supportsWorkers() {
                return true;
            }
        };
    }

    @AfterEach
    void stopServer() {
        server.close();
    }

    @Test
    void reportIsAppendedToAnswerAndNeverSentToModel(@TempDir Path root) {
        Application application = startApplication(root);

        String answer = runTurn(application, "Fix the greeting.", FIX, new Say("Fixed.\nRisk: none"));
        runTurn(application, "Thanks.", new Say("Welcome."));

        assertThat(answer).startsWith("Fixed.\nRisk: none\n\n").contains("Not verified");
        assertThat(listItems())
                .endsWith(new Item(Kind.ASSISTANT, "Fixed.\nRisk: none"), new Item(Kind.USER, "Thanks."));
    }

    @Test
    void sendBackReachesModelAsUserMessageAfterWholeHistory(@TempDir Path root) {
        runTurn(startApplication(root), "Fix the greeting.", FIX, new Say("Fixed."), new Read("greeting.txt"), CLOSE);

        List<Item> items = listItems();
        assertThat(items)
                .extracting(Item::kind)
                .containsExactly(
                        Kind.SYSTEM,
                        Kind.USER,
                        Kind.CALL,
                        Kind.RESULT,
                        Kind.ASSISTANT,
                        Kind.USER,
                        Kind.CALL,
                        Kind.RESULT);
        assertThat(items.getFirst().text()).startsWith(SYSTEM_PROMPT).containsOnlyOnce("Organic Driven Development");
        assertThat(items.get(4).text().strip()).isEqualTo("Fixed.");
        assertThat(items.get(5).text()).contains("Risk line");
    }

    @Test
    void emptyAnswerIsNotResent(@TempDir Path root) {
        Application application = startApplication(root);

        runTurn(application, "Hello.", new Say(""));
        runTurn(application, "Fix the greeting.", FIX, new Say(""), CLOSE);

        assertThat(listItems()).extracting(Item::kind).doesNotContain(Kind.ASSISTANT);
    }

    @Test
    void denialRefusalAndExceptionAreMarkedAsErrors(@TempDir Path root) {
        runTurn(
                startApplication(root),
                "What does the greeting say?",
                FIX,
                Step.odd("done", "task", "T1"),
                new Read("missing.txt"),
                new Say("Nothing."));

        assertThat(listResults())
                .hasSize(3)
                .allMatch(result ->
                        result.kind() == getErrorResultKind() && result.text().startsWith("Error: "));
    }

    @Test
    void callWithoutMappedArgumentDoesNotRun(@TempDir Path root) {
        server.enqueueReply(ModelReply.of(new Call("writeFile", Map.of("path", 7, "text", "hello"))));

        runTurn(startApplication(root), "Fix the greeting.", new Say("Sorry."));

        assertThat(listResults())
                .singleElement()
                .matches(result -> result.text().contains("`path` must be a string"));
        assertThat(root.resolve("7")).doesNotExist();
    }

    @Test
    void equalCommandsInOneReplyAreSeparateRuns(@TempDir Path root) throws IOException {
        Call command = new Call("runCommand", Map.of("command", "sh test.sh"));
        server.enqueueReply(ModelReply.of(command, command, command));
        Files.writeString(root.resolve("test.sh"), "true");

        runTurn(startApplication(root), "Run the tests.", new Say("They pass."));

        assertThat(listResults())
                .extracting(result -> result.text().replaceAll("(?s).*run (E\\d).*", "$1"))
                .containsExactlyInAnyOrder("E1", "E2", "E3");
    }

    @Test
    void verdictsAreAcceptedInStrictForm(@TempDir Path root) {
        Step verify = Step.odd("verify", "verdicts", List.of(Map.of("id", "change", "value", "PASS")));

        runTurn(startApplication(root), "Fix the greeting.", FIX, verify, CLOSE);

        assertThat(events).extracting(Event::type).contains(Event.Type.VERIFIED);
    }

    @Test
    void disabledOddAddsNoInstructionsToolOrSendBack(@TempDir Path root) {
        Application application = startApplication(root);
        runTurn(application, "Hello.", new Say("Hello."));
        GitOdd.at(root).build().session(CONVERSATION_ID).flow("odd off").orThrow();

        assertThat(runTurn(application, "What does it say?", FIX, new Say("Done.")))
                .isEqualTo("Done.");
        assertThat(listItems()).startsWith(new Item(Kind.SYSTEM, SYSTEM_PROMPT));
        assertThat(server.getLastRequest().getTools()).doesNotContainKey("odd");
    }

    @Test
    void concurrentConversationsKeepTheirOwnWriteAccess(@TempDir Path root) throws Exception {
        Application application = startApplication(root);
        Map<String, ScriptedModel> scripts = new HashMap<>();
        List<Callable<String>> turns = new ArrayList<>();
        for (int index = 0; index < 6; index++) {
            String file = "file" + index + ".txt";
            String message = index % 2 == 0 ? "Create " + file + "." : "What is in " + file + "?";
            scripts.put(message, new ScriptedModel(new Write(file, "text"), CLOSE));
            turns.add(() -> application.chat(file, message));
        }
        server.setScripts(request -> Objects.requireNonNull(scripts.get(
                request.listItems().get(1).text().lines().findFirst().orElseThrow())));

        try (ExecutorService executor = Executors.newVirtualThreadPerTaskExecutor()) {
            for (Future<String> turn : executor.invokeAll(turns)) {
                turn.get();
            }
        }

        assertThat(root.toFile().list()).containsExactlyInAnyOrder(".git", "file0.txt", "file2.txt", "file4.txt");
    }

    private Application startApplication(Path root) {
        TestProject project = TestProject.create(root);
        return createApplication(
                new Setup(GitOdd.at(root).listener(events::add).build(), project, server.getUrl(), Optional.empty()));
    }

    private String runTurn(Application application, String message, Step... steps) {
        ScriptedModel script = new ScriptedModel(steps);
        server.setScript(script);
        String answer = application.chat(CONVERSATION_ID, message);
        assertThat(script.isFinished())
                .as("every step ran before the answer %s", answer)
                .isTrue();
        return answer;
    }

    private List<Item> listItems() {
        return server.getLastRequest().listItems();
    }

    private List<Item> listResults() {
        return listItems().stream()
                .filter(item -> item.kind() == Kind.RESULT || item.kind() == Kind.ERROR_RESULT)
                .toList();
    }
}
