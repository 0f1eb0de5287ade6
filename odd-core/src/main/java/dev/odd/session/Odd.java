package dev.odd.session;

import dev.odd.change.Changes;
import dev.odd.classify.Classifier;
import dev.odd.evidence.Checks;
import dev.odd.guard.TurnGuard;
import dev.odd.intent.IntentJudge;
import dev.odd.risk.RiskAssessment;
import dev.odd.risk.RiskEvaluator;
import dev.odd.risk.RiskLine;
import dev.odd.spi.DocumentFormat;
import dev.odd.spi.DocumentStore;
import dev.odd.spi.InMemory;
import dev.odd.spi.Listener;
import dev.odd.spi.Mirror;
import dev.odd.spi.PortException;
import dev.odd.spi.SessionStore;
import dev.odd.spi.Settings;
import dev.odd.spi.SettingsStore;
import dev.odd.spi.SyncStore;
import dev.odd.spi.TestReportSource;
import dev.odd.spi.TodoView;
import dev.odd.spi.Workspace;
import dev.odd.text.Redactor;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/**
 * ODD for one project. It is safe to share, and keeps all state behind its ports.
 *
 * <p>Most hosts get a builder from {@code GitOdd.at(projectRoot)}. {@link #builder} starts from in-memory ports.
 */
public final class Odd {
    private final Function<Caller, Session> sessionFactory;
    private final SessionCatalog sessionCatalog;
    private final FeatureCatalog featureCatalog;
    private final ChangeAssessor assessor;
    private final SettingsStore settings;

    Odd(
            Function<Caller, Session> sessionFactory,
            SessionCatalog sessionCatalog,
            FeatureCatalog featureCatalog,
            ChangeAssessor assessor,
            SettingsStore settings) {
        this.sessionFactory = sessionFactory;
        this.sessionCatalog = sessionCatalog;
        this.featureCatalog = featureCatalog;
        this.assessor = assessor;
        this.settings = settings;
    }

    /** Returns a builder with in-memory ports, the standard rules and no mirror. */
    public static Builder builder(DocumentFormat format, Clock clock) {
        return new Builder(format, clock);
    }

    /**
     * Returns the session of one conversation. The same id gives the same state, also in another process.
     *
     * @throws IllegalArgumentException if the id is blank
     */
    public Session session(String id) {
        if (id.isBlank()) {
            throw new IllegalArgumentException("id is blank; use the id of the conversation");
        }
        return sessionFactory.apply(new Caller(id, Optional.empty(), ""));
    }

    /**
     * Returns the id of each stored session, sorted. {@link Session#delete} removes one.
     *
     * @throws PortException if the store fails
     * @throws UnsupportedOperationException if the store can't list its sessions
     */
    public List<String> sessionIds() {
        return sessionCatalog.listSessionIds();
    }

    /** Returns the {@code odd} tool whether or not ODD is on, for a host that registers its tools only once. */
    public ToolDefinition tool() {
        return ToolDefinition.create();
    }

    /**
     * Returns every feature, by name. One that can't be read hides no other, and the mirror is not contacted.
     *
     * @throws PortException if the features can't be listed
     */
    public List<Feature> features() {
        return featureCatalog.listFeatures();
    }

    /**
     * Evaluates a diff as the closing guard would, with the project's settings.
     *
     * @throws PortException if the settings or the repository can't be read
     */
    public RiskAssessment assess(Changes changes, RiskLine declared) {
        return assessor.evaluate(changes, declared, settings.read());
    }

    /** Chooses ports and rules. A builder is not safe to share. */
    public static final class Builder {
        final DocumentFormat format;
        Clock clock;
        DocumentStore documents = InMemory.documents();
        SessionStore sessions = InMemory.sessions();
        Workspace workspace = new MissingWorkspace();
        SettingsStore settings = InMemory.settings(Settings.DEFAULT);
        Optional<Mirror> mirror = Optional.empty();
        Duration mirrorTimeout = Duration.ofMillis(1_500);
        SyncStore syncState = InMemory.syncState();
        TodoView todos = (session, list) -> {};
        final List<Listener> listeners = new ArrayList<>();
        TestReportSource testReports = (_, _, _, _) -> List.of();
        Redactor redactor = Redactor.standard();
        Optional<String> launcher = Optional.empty();
        Classifier classifier = Classifier.standard();
        RiskEvaluator evaluator = RiskEvaluator.standard();
        IntentJudge judge = IntentJudge.standard();
        TurnGuard guard = TurnGuard.standard();
        Checks checks = Checks.standard();
        boolean hasSubagents;

        private Builder(DocumentFormat format, Clock clock) {
            this.format = Objects.requireNonNull(format, "format");
            this.clock = Objects.requireNonNull(clock, "clock");
        }

        /** Sets where documents are kept. */
        public Builder documents(DocumentStore documents) {
            this.documents = Objects.requireNonNull(documents, "documents");
            return this;
        }

        /** Sets where session state is kept. */
        public Builder sessions(SessionStore sessions) {
            this.sessions = Objects.requireNonNull(sessions, "sessions");
            return this;
        }

        /** Sets the repository. Without one, no change to source is seen, and the closing report says so. */
        public Builder workspace(Workspace workspace) {
            this.workspace = Objects.requireNonNull(workspace, "workspace");
            return this;
        }

        /** Sets where the report files of test runs are found. Without one, only a command's output is read. */
        public Builder testReports(TestReportSource testReports) {
            this.testReports = Objects.requireNonNull(testReports, "testReports");
            return this;
        }

        /** Sets the path of the {@code odd} command. Refusals then suggest {@code odd run} for a result that the host hides. */
        public Builder launcher(String path) {
            this.launcher = Optional.of(path);
            return this;
        }

        /** Replaces the rules that remove credentials from stored text. */
        public Builder redactor(Redactor redactor) {
            this.redactor = Objects.requireNonNull(redactor, "redactor");
            return this;
        }

        /** Sets where settings are kept. */
        public Builder settings(SettingsStore settings) {
            this.settings = Objects.requireNonNull(settings, "settings");
            return this;
        }

        /** Sets where the state of the mirror is kept. */
        public Builder syncState(SyncStore syncState) {
            this.syncState = Objects.requireNonNull(syncState, "syncState");
            return this;
        }

        /** Sets where the todo list is shown. */
        public Builder todos(TodoView todos) {
            this.todos = Objects.requireNonNull(todos, "todos");
            return this;
        }

        /** Adds a listener. Listeners are called in the order in which they were added. */
        public Builder listener(Listener listener) {
            listeners.add(Objects.requireNonNull(listener, "listener"));
            return this;
        }

        /** Sets the clock, whose zone decides the date of a log entry. */
        public Builder clock(Clock clock) {
            this.clock = Objects.requireNonNull(clock, "clock");
            return this;
        }

        /** Replaces the classifier. */
        public Builder classifier(Classifier classifier) {
            this.classifier = Objects.requireNonNull(classifier, "classifier");
            return this;
        }

        /** Replaces the risk evaluator. */
        public Builder evaluator(RiskEvaluator evaluator) {
            this.evaluator = Objects.requireNonNull(evaluator, "evaluator");
            return this;
        }

        /** Replaces the judge of read-only requests. */
        public Builder judge(IntentJudge judge) {
            this.judge = Objects.requireNonNull(judge, "judge");
            return this;
        }

        /** Replaces the closing guard. */
        public Builder guard(TurnGuard guard) {
            this.guard = Objects.requireNonNull(guard, "guard");
            return this;
        }

        /** Replaces the tables of checks and their summaries. */
        public Builder checks(Checks checks) {
            this.checks = Objects.requireNonNull(checks, "checks");
            return this;
        }

        /** Sets where documents are copied for recovery. Without one, nothing is contacted. */
        public Builder mirror(Mirror mirror) {
            this.mirror = Optional.of(mirror);
            return this;
        }

        /** Sets how long one call on the mirror may wait for its server. The default is 1.5 seconds. */
        public Builder mirrorTimeout(Duration timeout) {
            this.mirrorTimeout = Objects.requireNonNull(timeout, "timeout");
            return this;
        }

        /** Says whether the host can start subagents. Only then is an independent verifier asked for. */
        public Builder subagents(boolean available) {
            this.hasSubagents = available;
            return this;
        }

        /** Returns ODD with these choices. It touches no port. */
        public Odd build() {
            return new OddFactory(this).createOdd();
        }
    }
}
