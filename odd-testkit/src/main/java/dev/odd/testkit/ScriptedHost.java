package dev.odd.testkit;

import dev.odd.guard.Closing;
import dev.odd.markdown.FeatureMarkdown;
import dev.odd.session.Gate;
import dev.odd.session.Odd;
import dev.odd.session.Session;
import dev.odd.session.ToolCall;
import dev.odd.session.ToolReply;
import dev.odd.session.ToolResult;
import dev.odd.spi.DocumentStore;
import dev.odd.spi.Event;
import dev.odd.spi.InMemory;
import dev.odd.spi.InMemoryWorkspace;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.UnaryOperator;

/**
 * A harness for tests: each method simulates one action of a user or a model, through a real {@link Session}, with
 * the documents and the repository in memory. Commands are not run; the script says how they end.
 */
public final class ScriptedHost {
    /** The test command that {@link #testsPass} and {@link #testsFail} report. */
    public static final String TEST_COMMAND = "mvn test";

    private final InMemoryWorkspace workspace = new InMemoryWorkspace();
    private final DocumentStore documents = InMemory.documents();
    private final List<Event> events = new CopyOnWriteArrayList<>();
    private final Odd odd;
    private Session session;

    /** Creates a host with the standard rules, whose date is always 4 January 2027. */
    public ScriptedHost() {
        this(builder -> builder);
    }

    /** Creates a host whose ports and rules are changed by {@code configure}. */
    public ScriptedHost(UnaryOperator<Odd.Builder> configure) {
        Clock clock = Clock.fixed(Instant.parse("2027-01-04T09:00:00Z"), ZoneOffset.UTC);
        this.odd = configure
                .apply(Odd.builder(FeatureMarkdown.format(), clock)
                        .workspace(workspace)
                        .documents(documents)
                        .listener(events::add))
                .build();
        this.session = odd.session("scripted");
    }

    /** Switches to the session with this id. The same id simulates a restart. */
    public ScriptedHost inSession(String id) {
        session = odd.session(id);
        return this;
    }

    /** The user starts a turn. */
    public ScriptedHost user(String message) {
        session.startTurn(message);
        return this;
    }

    /** The model writes a file, which may be a feature document, unless it is denied. */
    public Gate write(String path, String text) {
        ToolCall call = ToolCall.write(path);
        Gate gate = session.beforeTool(call);
        if (gate instanceof Gate.Proceed) {
            save(path, text);
            session.afterTool(call, ToolResult.succeeded(""));
        }
        return gate;
    }

    /** Saves a file outside the session, as an external editor does. */
    public ScriptedHost save(String path, String text) {
        documents
                .featureAt(path)
                .ifPresentOrElse(feature -> documents.update(feature, old -> text), () -> workspace.write(path, text));
        return this;
    }

    /** The model runs a command. Returns ODD's note on it, or the reason that it was denied. */
    public String run(String command, int exitStatus, String output) {
        ToolCall call = ToolCall.shell(command);
        return session.beforeTool(call) instanceof Gate.Deny denied
                ? denied.reason()
                : session.afterTool(call, ToolResult.exited(exitStatus, output)).orElse("");
    }

    /** The model runs the tests, and one of three fails. */
    public ScriptedHost testsFail() {
        run(TEST_COMMAND, 1, "[ERROR] Tests run: 3, Failures: 1, Errors: 0, Skipped: 0");
        return this;
    }

    /** The model runs the tests, and all three pass. */
    public ScriptedHost testsPass() {
        run(TEST_COMMAND, 0, "[INFO] Tests run: 3, Failures: 0, Errors: 0, Skipped: 0");
        return this;
    }

    /** The model calls the {@code odd} tool, with its other arguments as alternating names and values. */
    public ToolReply odd(String op, Object... namesAndValues) {
        return session.callTool(Step.odd(op, namesAndValues).arguments());
    }

    /** The model tries to end the turn. */
    public Closing stop(String finalMessage) {
        return session.endTurn(finalMessage);
    }

    /**
     * Returns the text of a feature's document.
     *
     * @throws AssertionError if there is none
     */
    public String text(String feature) {
        return documents
                .read(feature)
                .orElseThrow(
                        () -> new AssertionError("There is no feature " + feature + ", only " + documents.features()));
    }

    /** Starts assertions on a feature's document. */
    public FeatureAssert feature(String feature) {
        return FeatureAssert.parse(documents().path(feature), text(feature));
    }

    /** Returns the events so far. */
    public List<Event> events() {
        return List.copyOf(events);
    }

    /** Returns the current session, to pass to the code under test. */
    public Session session() {
        return session;
    }

    /** Returns the repository. */
    public InMemoryWorkspace workspace() {
        return workspace;
    }

    /** Returns the document store. */
    public DocumentStore documents() {
        return documents;
    }
}
