package dev.odd.session;

import dev.odd.internal.event.EventPublisher;
import dev.odd.internal.event.FailureLog;
import dev.odd.internal.event.FailureRecorder;
import dev.odd.internal.feature.FeatureLocator;
import dev.odd.internal.feature.FeatureRepository;
import dev.odd.internal.mirror.MirrorConnection;
import dev.odd.internal.mirror.MirrorRestorer;
import dev.odd.internal.mirror.MirrorSynchronizer;
import dev.odd.internal.mirror.SyncStateRepository;
import dev.odd.internal.source.ChangeTracker;
import dev.odd.internal.source.CheckoutResolver;
import dev.odd.internal.source.SourceTracker;
import dev.odd.internal.state.AttemptRepository;
import dev.odd.internal.state.Format1Migration;
import dev.odd.internal.state.GeneratedFileRepository;
import dev.odd.internal.state.SessionRepository;
import dev.odd.internal.state.SharedCheckoutStore;
import dev.odd.internal.tool.EffectApplier;
import dev.odd.internal.tool.FeaturePublisher;
import dev.odd.internal.tool.ToolDispatcher;
import dev.odd.internal.tool.operation.AskHandler;
import dev.odd.internal.tool.operation.AuthorizeHandler;
import dev.odd.internal.tool.operation.ClassifyHandler;
import dev.odd.internal.tool.operation.CreateHandler;
import dev.odd.internal.tool.operation.DoneHandler;
import dev.odd.internal.tool.operation.FeatureEditor;
import dev.odd.internal.tool.operation.LogHandler;
import dev.odd.internal.tool.operation.OperationRouter;
import dev.odd.internal.tool.operation.PauseHandler;
import dev.odd.internal.tool.operation.ProofFinder;
import dev.odd.internal.tool.operation.ReadHandler;
import dev.odd.internal.tool.operation.ResolveHandler;
import dev.odd.internal.tool.operation.ResumeHandler;
import dev.odd.internal.tool.operation.ReviseHandler;
import dev.odd.internal.tool.operation.StartHandler;
import dev.odd.internal.tool.operation.TaskStatusHandler;
import dev.odd.internal.tool.operation.VerifyHandler;
import java.util.Optional;
import java.util.function.Function;

/** Creates every service once, and gives each one the collaborators that it uses. */
final class OddFactory {
    private final Odd.Builder config;
    private final FailureLog failureLog;
    private final EventPublisher events;
    private final FailureRecorder failures;
    private final SharedCheckoutStore store;
    private final SessionRepository sessions;
    private final AttemptRepository attempts;
    private final GeneratedFileRepository generatedFiles;
    private final FeatureRepository features;
    private final FeatureLocator locator;
    private final MirrorSynchronizer mirror;
    private final MirrorRestorer restorer;
    private final FeaturePublisher publisher;
    private final CheckoutResolver checkouts;
    private final SourceTracker source;
    private final ChangeTracker changes;

    OddFactory(Odd.Builder config) {
        this.config = config;
        failureLog = new FailureLog(config.sessions, config.redactor);
        events = new EventPublisher(config.listeners, failureLog, config.clock);
        failures = new FailureRecorder(failureLog, events);
        store = new SharedCheckoutStore(config.sessions, config.workspace);
        sessions = new SessionRepository(store, config.redactor, config.clock);
        attempts = new AttemptRepository(store, config.documents);
        generatedFiles = new GeneratedFileRepository(store, config.workspace);
        features = new FeatureRepository(config.documents, config.format, config.redactor);
        checkouts = new CheckoutResolver(config.workspace);
        locator = new FeatureLocator(features, checkouts);
        Optional<MirrorConnection> connection =
                config.mirror.map(port -> new MirrorConnection(port, config.workspace, config.mirrorTimeout));
        SyncStateRepository syncStates = new SyncStateRepository(config.syncState);
        mirror = new MirrorSynchronizer(connection, syncStates, features, failureLog, config.clock);
        restorer = new MirrorRestorer(connection, syncStates, features, failureLog);
        publisher = new FeaturePublisher(mirror, config.todos, events, failures);
        source = new SourceTracker(checkouts, config.documents, generatedFiles, sessions);
        changes = new ChangeTracker(source, checkouts, generatedFiles, sessions);
    }

    Odd createOdd() {
        ChangeAssessor assessor = new ChangeAssessor(
                sessions, source, checkouts, changes, config.evaluator, failures, config.redactor, config.hasSubagents);
        SessionCatalog sessionCatalog = new SessionCatalog(sessions, failureLog);
        return new Odd(
                createSessionFactory(assessor, sessionCatalog),
                sessionCatalog,
                new FeatureCatalog(features, mirror),
                assessor,
                config.settings);
    }

    private Function<Caller, Session> createSessionFactory(ChangeAssessor assessor, SessionCatalog catalog) {
        Format1Migration migration = new Format1Migration(store, sessions, attempts, generatedFiles, config.workspace);
        CallRunner runner = new CallRunner(config.settings, migration, source, sessions, failures, failureLog);
        ToolDispatcher dispatcher = new ToolDispatcher(
                createOperationRouter(),
                locator,
                sessions,
                new EffectApplier(sessions, attempts, publisher, events, failures, config.redactor),
                config.clock);
        ToolCallAnalyzer analyzer =
                new ToolCallAnalyzer(config.checks.withRedactor(config.redactor), config.workspace, locator);
        ManualCompletionTracker manualCompletions = new ManualCompletionTracker(features, sessions);
        CallTracker calls = new CallTracker(sessions, source, checkouts, changes, manualCompletions, config.clock);
        WorkerTracker workers = new WorkerTracker(sessions, attempts, source);
        UserMessageLogger messageLogger = new UserMessageLogger(sessions, features, publisher);
        UserMessageHandler messages =
                new UserMessageHandler(sessions, config.judge, messageLogger, dispatcher, failures);
        PromptRenderer prompts = new PromptRenderer(sessions, locator, features);
        TurnStartHandler turnStart = new TurnStartHandler(sessions, messages, calls, changes, prompts, failures);
        BeforeToolHandler beforeTool = new BeforeToolHandler(
                sessions, analyzer, new ToolCallGate(source, checkouts), workers, calls, changes, events);
        RunRecorder runs = new RunRecorder(sessions, attempts, source, config.testReports, events);
        AfterToolHandler afterTool =
                new AfterToolHandler(sessions, analyzer, workers, calls, changes, runs, messages, config.redactor);
        TurnEndHandler turnEnd = new TurnEndHandler(
                sessions,
                new BackgroundWorkReconciler(sessions, calls, config.redactor),
                new TurnAssembler(locator, features, manualCompletions, changes, assessor, failures),
                config.guard,
                new TurnSettler(sessions, attempts, changes),
                messageLogger,
                publisher,
                events,
                failures);
        StatusHandler status = new StatusHandler(sessions, locator, features);
        FlowHandler flow = new FlowHandler(config.settings, sessions);
        return caller -> new Session(
                caller,
                runner,
                turnStart,
                messages,
                beforeTool,
                afterTool,
                workers,
                dispatcher,
                turnEnd,
                prompts,
                status,
                flow,
                catalog);
    }

    private OperationRouter createOperationRouter() {
        FeatureEditor editor = new FeatureEditor(features, sessions);
        return new OperationRouter(
                new AuthorizeHandler(sessions, config.judge, config.redactor),
                new ClassifyHandler(config.classifier, config.redactor),
                new AskHandler(editor, features),
                new CreateHandler(features, sessions, checkouts, config.redactor),
                new ReviseHandler(editor, sessions, config.redactor),
                new ReadHandler(editor),
                new StartHandler(editor, attempts, config.workspace),
                new DoneHandler(
                        editor,
                        new ProofFinder(sessions, attempts, source, checkouts, failureLog, events, config.launcher),
                        checkouts,
                        config.redactor),
                new TaskStatusHandler(editor),
                new LogHandler(editor),
                new PauseHandler(editor, sessions, config.redactor),
                new VerifyHandler(editor, source),
                new ResumeHandler(features, mirror, restorer, source, checkouts, failureLog),
                new ResolveHandler(editor, features, mirror, restorer));
    }
}
