package dev.odd.internal.state;

import dev.odd.change.Checkout;
import dev.odd.change.Snapshot;
import dev.odd.delegation.Scope;
import dev.odd.document.internal.Ids;
import dev.odd.guard.Outstanding;
import dev.odd.guard.Reminders;
import dev.odd.guard.TaskReference;
import dev.odd.phase.Phase;
import dev.odd.risk.RiskLine;
import dev.odd.text.Language;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Decodes the session record of format 1, in which lists are joined by line breaks and absent keys mean empty. */
record Format1State(Map<String, String> fields) {

    static boolean matches(Map<String, String> fields) {
        return !fields.isEmpty() && !fields.containsKey(SessionStateCodec.VERSION_KEY);
    }

    SessionState toSessionState() {
        int lastClaimedRun =
                getClaimedRunNumbers().stream().max(Comparator.naturalOrder()).orElse(0);
        return new SessionState(
                toTurn(),
                find("FEATURE").map(this::toFeature),
                find("QUESTION").map(Format1State::toQuestion),
                getList("HAND_TICKED").stream()
                        .map(Format1State::parseReference)
                        .map(task -> new ManualCompletion(new FeatureId(Checkout.OWN, task.feature()), task.taskId()))
                        .toList(),
                toChange(),
                toActivity(),
                new Counters(getCount("RUNS"), getCount("WRITES"), lastClaimedRun + 1),
                new DisplayState(
                        find("PHASE").map(EnumFormat.PHASE::parse).orElse(Phase.IDLE),
                        find("LANGUAGE").map(EnumFormat.LANGUAGE::parse).orElse(Language.ENGLISH),
                        find("LABEL")));
    }

    List<Integer> getClaimedRunNumbers() {
        return getList("SPENT_RUNS").stream().map(Ids::getNumber).toList();
    }

    List<String> getFaults() {
        return getList("FAULTS");
    }

    boolean hasBaseline() {
        return fields.containsKey("HAS_BASELINE");
    }

    /** Decodes a snapshot record, whose keys are {@code tracked:PATH} and {@code untracked:PATH}. */
    static Snapshot decodeSnapshot(Map<String, String> record) {
        Map<String, String> dirty = new HashMap<>();
        Set<String> untracked = new HashSet<>();
        record.forEach((key, contentId) -> {
            String path = key.substring(key.indexOf(':') + 1);
            if (key.startsWith("tracked:") || key.startsWith("untracked:")) {
                dirty.put(path, contentId);
            }
            if (key.startsWith("untracked:")) {
                untracked.add(path);
            }
        });
        FieldReader reader = new FieldReader(record);
        return new Snapshot(
                reader.getString("head"),
                dirty,
                untracked,
                Long.parseUnsignedLong(reader.getString("fingerprint"), 16));
    }

    private TurnState toTurn() {
        WriteAccess judgedAccess =
                fields.containsKey("JUDGED_READ_ONLY") ? WriteAccess.JUDGED_READ_ONLY : WriteAccess.ALLOWED;
        return new TurnState(
                fields.containsKey("HAS_TURNS") ? 1 : 0,
                Optional.empty(),
                fields.containsKey("HOST_READ_ONLY") ? WriteAccess.HOST_READ_ONLY : judgedAccess,
                find("AWAITS_DOCUMENT").map(_ -> new TurnState.LargeWork(Optional.empty())),
                new Reminders(
                        getCount("SEND_BACKS"),
                        getList("LAST_SENT").stream()
                                .map(Format1State::toOutstandingKey)
                                .collect(Collectors.toSet()),
                        fields.containsKey("CHALLENGED")),
                0);
    }

    private FeatureState toFeature(String name) {
        FeatureState.Pause earlierPause =
                fields.containsKey("PAUSED") ? FeatureState.Pause.EARLIER_TURN : FeatureState.Pause.NONE;
        return new FeatureState(
                new FeatureId(Checkout.OWN, name),
                find("RUNNER").orElse(""),
                fields.containsKey("WORKED_ON"),
                fields.containsKey("PAUSED_NOW") ? FeatureState.Pause.CURRENT_TURN : earlierPause,
                getList("STARTED_TASKS").stream().map(this::toStartedTask).toList());
    }

    private FeatureState.StartedTask toStartedTask(String taskId) {
        String prefix = taskId + "\t";
        List<String> paths = getList("WORKER_SCOPES").stream()
                .filter(entry -> entry.startsWith(prefix))
                .map(entry -> entry.substring(prefix.length()))
                .toList();
        return new FeatureState.StartedTask(taskId, paths.isEmpty() ? Optional.empty() : Optional.of(new Scope(paths)));
    }

    /** Format 1 does not record whether a turn closed. Only a change that it marked as owed outlives the turn. */
    private ChangeState toChange() {
        return new ChangeState(
                getCount("RUNS_BEFORE_TURN") + 1,
                !fields.containsKey("CHANGE_OWED"),
                find("RISK_LINE")
                        .flatMap(RiskLine::parse)
                        .map(line -> new ChangeState.Declaration(line, toSource("RISK_LINE_AT"))),
                RiskLine.NONE,
                find("VERIFIED_AT")
                        .map(_ -> new ChangeState.Verification(
                                !fields.containsKey("VERIFIER_FAILED"), toSource("VERIFIED_AT"))));
    }

    private Activity toActivity() {
        if (!fields.containsKey("DELEGATED_AT")) {
            return Activity.NONE;
        }
        return Activity.NONE.putWorker(new Worker(
                1,
                new Worker.Identity(Optional.empty(), Optional.empty(), Optional.empty()),
                Worker.Status.FINISHED,
                Worker.Assignment.NONE,
                new Worker.Launch(1, 1, WriteAccess.ALLOWED, toSource("DELEGATED_AT")),
                Optional.empty()));
    }

    private SourceVersion toSource(String key) {
        return find(key)
                .map(fingerprint -> new SourceVersion(Map.of(Checkout.OWN, fingerprint)))
                .orElse(SourceVersion.UNKNOWN);
    }

    /** The value is {@code FEATURE/ENTRY}, or a single slash if no document holds the question. */
    private static OpenQuestion toQuestion(String value) {
        int slashIndex = value.lastIndexOf('/');
        return new OpenQuestion(
                slashIndex > 0
                        ? Optional.of(new OpenQuestion.Entry(
                                new FeatureId(Checkout.OWN, value.substring(0, slashIndex)),
                                value.substring(slashIndex + 1)))
                        : Optional.empty(),
                false);
    }

    /** The value is the kind, a space, and {@code FEATURE/TASK} or nothing. */
    private static Outstanding.Key toOutstandingKey(String value) {
        String[] parts = value.split(" ", 2);
        return new Outstanding.Key(
                EnumFormat.OUTSTANDING_KIND.parse(parts[0]),
                parts.length < 2 || parts[1].isEmpty() ? Optional.empty() : Optional.of(parseReference(parts[1])));
    }

    private static TaskReference parseReference(String value) {
        int slashIndex = value.lastIndexOf('/');
        return new TaskReference(value.substring(0, Math.max(0, slashIndex)), value.substring(slashIndex + 1));
    }

    private Optional<String> find(String key) {
        return Optional.ofNullable(fields.get(key));
    }

    private int getCount(String key) {
        return find(key).map(Integer::parseInt).orElse(0);
    }

    private List<String> getList(String key) {
        return find(key).map(value -> value.lines().toList()).orElse(List.of());
    }
}
