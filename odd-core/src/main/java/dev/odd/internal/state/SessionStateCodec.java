package dev.odd.internal.state;

import dev.odd.delegation.Scope;
import dev.odd.delegation.VerdictReport;
import dev.odd.guard.Outstanding;
import dev.odd.guard.Reminders;
import dev.odd.guard.TaskReference;
import dev.odd.risk.RiskItem;
import dev.odd.risk.RiskLine;
import dev.odd.spi.PortException;
import java.util.Map;
import java.util.Set;

/** The stored format of {@link SessionState}: version 2. Every key is explicit, and each writer precedes its reader. */
final class SessionStateCodec {
    static final String VERSION_KEY = "format";
    private static final int VERSION = 2;

    private SessionStateCodec() {}

    static Map<String, String> encode(SessionState state) {
        return FieldWriter.toMap(writer -> writer.put(VERSION_KEY, VERSION)
                .putObject("turn", state.turn(), SessionStateCodec::writeTurn)
                .putOptional("feature", state.feature(), SessionStateCodec::writeFeature)
                .putOptional("question", state.question(), SessionStateCodec::writeQuestion)
                .putList("manualCompletions", state.manualCompletions(), SessionStateCodec::writeManualCompletion)
                .putObject("change", state.change(), SessionStateCodec::writeChange)
                .putObject("activity", state.activity(), SessionStateCodec::writeActivity)
                .put("runCount", state.counters().runCount())
                .put("writeCount", state.counters().writeCount())
                .put("firstUnclaimedRun", state.counters().firstUnclaimedRunNumber())
                .put("phase", EnumFormat.PHASE.format(state.display().phase()))
                .put("language", EnumFormat.LANGUAGE.format(state.display().language()))
                .put("label", state.display().hostLabel()));
    }

    /**
     * Returns the initial state for an empty map.
     *
     * @throws PortException if a later release wrote the state
     * @throws IllegalArgumentException if the state is damaged
     */
    static SessionState decode(Map<String, String> fields) {
        if (fields.isEmpty()) {
            return SessionState.INITIAL;
        }
        FieldReader reader = new FieldReader(fields);
        if (reader.getInt(VERSION_KEY) > VERSION) {
            throw new PortException("The session state has format " + reader.getInt(VERSION_KEY)
                    + ", but this release reads " + VERSION + ". Upgrade ODD, or start a new session");
        }
        return new SessionState(
                reader.getObject("turn", SessionStateCodec::readTurn),
                reader.findObject("feature", SessionStateCodec::readFeature),
                reader.findObject("question", SessionStateCodec::readQuestion),
                reader.getList("manualCompletions", SessionStateCodec::readManualCompletion),
                reader.getObject("change", SessionStateCodec::readChange),
                reader.getObject("activity", SessionStateCodec::readActivity),
                new Counters(
                        reader.getInt("runCount"), reader.getInt("writeCount"), reader.getInt("firstUnclaimedRun")),
                new DisplayState(
                        EnumFormat.PHASE.parse(reader.getString("phase")),
                        EnumFormat.LANGUAGE.parse(reader.getString("language")),
                        reader.findString("label")));
    }

    static void writeFeatureId(FieldWriter writer, FeatureId id) {
        CheckoutCodec.write(writer, id.checkout()).put("name", id.name());
    }

    static FeatureId readFeatureId(FieldReader reader) {
        return new FeatureId(CheckoutCodec.read(reader), reader.getString("name"));
    }

    private static void writeTurn(FieldWriter writer, TurnState turn) {
        writer.put("number", turn.number())
                .put("hostId", turn.hostId())
                .put("access", EnumFormat.WRITE_ACCESS.format(turn.writeAccess()))
                .putOptional("largeWork", turn.largeWork(), (nested, work) -> nested.put("reasoning", work.reasoning()))
                .put("sendBackCount", turn.reminders().sendBackCount())
                .putList("lastSent", turn.reminders().lastSentKeys(), SessionStateCodec::writeOutstandingKey)
                .put("challenged", turn.reminders().hasRaisedSignal())
                .put("denialCount", turn.denialCount());
    }

    private static TurnState readTurn(FieldReader reader) {
        return new TurnState(
                reader.getInt("number"),
                reader.findString("hostId"),
                EnumFormat.WRITE_ACCESS.parse(reader.getString("access")),
                reader.findObject("largeWork", nested -> new TurnState.LargeWork(nested.findString("reasoning"))),
                new Reminders(
                        reader.getInt("sendBackCount"),
                        Set.copyOf(reader.getList("lastSent", SessionStateCodec::readOutstandingKey)),
                        reader.getBoolean("challenged")),
                reader.getInt("denialCount"));
    }

    private static void writeOutstandingKey(FieldWriter writer, Outstanding.Key key) {
        writer.put("kind", EnumFormat.OUTSTANDING_KIND.format(key.kind()))
                .putOptional(
                        "task",
                        key.task(),
                        (nested, task) -> nested.put("feature", task.feature()).put("id", task.taskId()));
    }

    private static Outstanding.Key readOutstandingKey(FieldReader reader) {
        return new Outstanding.Key(
                EnumFormat.OUTSTANDING_KIND.parse(reader.getString("kind")),
                reader.findObject(
                        "task", nested -> new TaskReference(nested.getString("feature"), nested.getString("id"))));
    }

    private static void writeFeature(FieldWriter writer, FeatureState feature) {
        writeFeatureId(writer, feature.id());
        writer.put("runner", feature.runner())
                .put("workedOn", feature.isWorkedOn())
                .put("pause", EnumFormat.PAUSE.format(feature.pause()))
                .putList("tasks", feature.startedTasks(), SessionStateCodec::writeStartedTask);
    }

    private static FeatureState readFeature(FieldReader reader) {
        return new FeatureState(
                readFeatureId(reader),
                reader.getString("runner"),
                reader.getBoolean("workedOn"),
                EnumFormat.PAUSE.parse(reader.getString("pause")),
                reader.getList("tasks", SessionStateCodec::readStartedTask));
    }

    private static void writeStartedTask(FieldWriter writer, FeatureState.StartedTask task) {
        writer.put("id", task.id())
                .putOptional("scope", task.writerScope(), (nested, scope) -> nested.putStrings("paths", scope.paths()));
    }

    private static FeatureState.StartedTask readStartedTask(FieldReader reader) {
        return new FeatureState.StartedTask(
                reader.getString("id"), reader.findObject("scope", nested -> new Scope(nested.getStrings("paths"))));
    }

    private static void writeQuestion(FieldWriter writer, OpenQuestion question) {
        writer.put("hasReply", question.hasReply())
                .putOptional(
                        "entry",
                        question.entry(),
                        (nested, entry) -> writeFeatureId(nested.put("id", entry.id()), entry.feature()));
    }

    private static OpenQuestion readQuestion(FieldReader reader) {
        return new OpenQuestion(
                reader.findObject(
                        "entry", nested -> new OpenQuestion.Entry(readFeatureId(nested), nested.getString("id"))),
                reader.getBoolean("hasReply"));
    }

    private static void writeManualCompletion(FieldWriter writer, ManualCompletion completion) {
        writeFeatureId(writer.put("task", completion.taskId()), completion.feature());
    }

    private static ManualCompletion readManualCompletion(FieldReader reader) {
        return new ManualCompletion(readFeatureId(reader), reader.getString("task"));
    }

    private static void writeChange(FieldWriter writer, ChangeState change) {
        writer.put("firstRun", change.firstRunNumber())
                .put("settled", change.isSettled())
                .putOptional(
                        "declaration",
                        change.declaration(),
                        (nested, declaration) -> nested.putObject(
                                        "line", declaration.line(), SessionStateCodec::writeRiskLine)
                                .putObject("source", declaration.source(), SessionStateCodec::writeSourceVersion))
                .putObject("taskRisks", change.taskRisks(), SessionStateCodec::writeRiskLine)
                .putOptional(
                        "verification",
                        change.verification(),
                        (nested, verification) -> nested.put("passed", verification.isPassed())
                                .putObject("source", verification.source(), SessionStateCodec::writeSourceVersion));
    }

    private static ChangeState readChange(FieldReader reader) {
        return new ChangeState(
                reader.getInt("firstRun"),
                reader.getBoolean("settled"),
                reader.findObject(
                        "declaration",
                        nested -> new ChangeState.Declaration(
                                nested.getObject("line", SessionStateCodec::readRiskLine),
                                nested.getObject("source", SessionStateCodec::readSourceVersion))),
                reader.getObject("taskRisks", SessionStateCodec::readRiskLine),
                reader.findObject(
                        "verification",
                        nested -> new ChangeState.Verification(
                                nested.getBoolean("passed"),
                                nested.getObject("source", SessionStateCodec::readSourceVersion))));
    }

    private static void writeSourceVersion(FieldWriter writer, SourceVersion version) {
        writer.putList(
                "checkouts",
                version.fingerprints().entrySet(),
                (nested, entry) -> CheckoutCodec.write(nested, entry.getKey()).put("fingerprint", entry.getValue()));
    }

    private static SourceVersion readSourceVersion(FieldReader reader) {
        return new SourceVersion(
                reader.getMap("checkouts", CheckoutCodec::read, entry -> entry.getString("fingerprint")));
    }

    private static void writeRiskLine(FieldWriter writer, RiskLine line) {
        writer.putList(
                "items",
                line.items().entrySet(),
                (nested, item) -> nested.put("number", item.getKey().number()).put("reason", item.getValue()));
    }

    private static RiskLine readRiskLine(FieldReader reader) {
        return new RiskLine(reader.getMap(
                "items",
                item -> RiskItem.of(item.getInt("number"))
                        .orElseThrow(() -> new IllegalArgumentException("Unknown risk item")),
                item -> item.getString("reason")));
    }

    private static void writeActivity(FieldWriter writer, Activity activity) {
        writer.put("lastNumber", activity.lastNumber())
                .putList("workers", activity.workers(), SessionStateCodec::writeWorker)
                .putList("calls", activity.calls(), SessionStateCodec::writeCall);
    }

    private static Activity readActivity(FieldReader reader) {
        return new Activity(
                reader.getInt("lastNumber"),
                reader.getList("workers", SessionStateCodec::readWorker),
                reader.getList("calls", SessionStateCodec::readCall));
    }

    private static void writeWorker(FieldWriter writer, Worker worker) {
        writer.put("number", worker.number())
                .put("name", worker.identity().name())
                .putOptional(
                        "launchCall", worker.identity().launchCall(), (nested, call) -> nested.put("id", call.id()))
                .put("promptHash", worker.identity().promptHash())
                .put("status", EnumFormat.WORKER_STATUS.format(worker.status()))
                .put("role", worker.assignment().role().map(EnumFormat.ROLE::format))
                .put("task", worker.assignment().taskId())
                .put("turn", worker.launch().turnNumber())
                .put("firstRun", worker.launch().firstRunNumber())
                .put("access", EnumFormat.WRITE_ACCESS.format(worker.launch().writeAccess()))
                .putObject("source", worker.launch().source(), SessionStateCodec::writeSourceVersion)
                .putOptional("verdicts", worker.verdicts(), SessionStateCodec::writeVerdicts);
    }

    private static Worker readWorker(FieldReader reader) {
        return new Worker(
                reader.getInt("number"),
                new Worker.Identity(
                        reader.findString("name"),
                        reader.findObject("launchCall", nested -> new Worker.LaunchCall(nested.findString("id"))),
                        reader.findString("promptHash")),
                EnumFormat.WORKER_STATUS.parse(reader.getString("status")),
                new Worker.Assignment(reader.findString("role").map(EnumFormat.ROLE::parse), reader.findString("task")),
                new Worker.Launch(
                        reader.getInt("turn"),
                        reader.getInt("firstRun"),
                        EnumFormat.WRITE_ACCESS.parse(reader.getString("access")),
                        reader.getObject("source", SessionStateCodec::readSourceVersion)),
                reader.findObject("verdicts", SessionStateCodec::readVerdicts));
    }

    private static void writeVerdicts(FieldWriter writer, VerdictReport report) {
        writer.put("overall", report.overall().map(EnumFormat.VERDICT::format))
                .putList(
                        "specs",
                        report.bySpec().entrySet(),
                        (nested, spec) -> nested.put("id", spec.getKey())
                                .put("verdict", EnumFormat.VERDICT.format(spec.getValue())));
    }

    private static VerdictReport readVerdicts(FieldReader reader) {
        return new VerdictReport(
                reader.getMap(
                        "specs",
                        spec -> spec.getString("id"),
                        spec -> EnumFormat.VERDICT.parse(spec.getString("verdict"))),
                reader.findString("overall").map(EnumFormat.VERDICT::parse));
    }

    private static void writeCall(FieldWriter writer, ActiveCall call) {
        writer.put("number", call.number())
                .put("key", call.key())
                .put("worker", call.worker())
                .put("turn", call.turnNumber())
                .put("abandoned", call.isAbandoned())
                .putOptional(
                        "job",
                        call.job(),
                        (nested, job) -> nested.put("id", job.id())
                                .put("command", job.command())
                                .put("directory", job.directory())
                                .put("check", job.isCheck()));
    }

    private static ActiveCall readCall(FieldReader reader) {
        return new ActiveCall(
                reader.getInt("number"),
                reader.getString("key"),
                reader.findString("worker"),
                reader.getInt("turn"),
                reader.getBoolean("abandoned"),
                reader.findObject(
                        "job",
                        nested -> new ActiveCall.Job(
                                nested.findString("id"),
                                nested.getString("command"),
                                nested.getString("directory"),
                                nested.getBoolean("check"))));
    }
}
