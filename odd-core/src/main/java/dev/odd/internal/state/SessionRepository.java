package dev.odd.internal.state;

import dev.odd.change.Snapshot;
import dev.odd.evidence.Run;
import dev.odd.spi.SessionStore;
import dev.odd.text.Redactor;
import dev.odd.text.internal.PrivateSpans;
import dev.odd.text.internal.Texts;
import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Reads and writes typed session state. It caches nothing, because other processes share a session. */
public final class SessionRepository {
    static final String STATE_RECORD = "head";
    private static final String DAMAGED_STATE_RECORD = "head-damaged";
    private static final String DELETED_NAMESPACE = "deleted-sessions";
    private static final String RUN_COUNT_KEY = "runCount";
    private static final String RUN_JOURNAL = "runs";
    private static final String TRANSCRIPT_JOURNAL = "words";

    private final SessionStore store;
    private final Redactor redactor;
    private final Clock clock;

    public SessionRepository(SessionStore store, Redactor redactor, Clock clock) {
        this.store = store;
        this.redactor = redactor;
        this.clock = clock;
    }

    /** Returns the state. Damaged state is copied to another record and replaced by the initial state. */
    public SessionState load(String sessionId) {
        Map<String, String> fields = store.read(sessionId, STATE_RECORD);
        return JournalCodec.tryDecode(fields, SessionStateCodec::decode).orElseGet(() -> {
            store.update(sessionId, DAMAGED_STATE_RECORD, _ -> fields);
            return update(sessionId, UnaryOperator.identity());
        });
    }

    /** Applies {@code transition} atomically, and returns the new state. It may be applied more than once. */
    public SessionState update(String sessionId, UnaryOperator<SessionState> transition) {
        AtomicReference<SessionState> result = new AtomicReference<>(SessionState.INITIAL);
        store.update(sessionId, STATE_RECORD, fields -> {
            Optional<SessionState> current = JournalCodec.tryDecode(fields, SessionStateCodec::decode);
            SessionState updated = transition.apply(current.orElse(SessionState.INITIAL));
            result.set(updated);
            return SessionStateCodec.encode(updated);
        });
        return Objects.requireNonNull(result.get());
    }

    public List<String> listIds() {
        return store.list().stream().sorted().toList();
    }

    /** Deletes the session. A feature refers to runs by session id and number, so their count is kept if there is one. */
    public void delete(String sessionId) {
        SessionState state = load(sessionId);
        int runCount = state.counters().runCount();
        if (runCount > 0 && state.feature().isPresent()) {
            store.namespace(DELETED_NAMESPACE)
                    .update(sessionId, STATE_RECORD, _ -> Map.of(RUN_COUNT_KEY, Integer.toString(runCount)));
        }
        store.delete(sessionId);
    }

    /** Counts a run, and returns the new state. Numbering continues after that of a deleted session with this id. */
    public SessionState countRun(String sessionId) {
        int deletedRunCount = Integer.parseInt(
                store.namespace(DELETED_NAMESPACE).read(sessionId, STATE_RECORD).getOrDefault(RUN_COUNT_KEY, "0"));
        return update(sessionId, state -> state.updateCounters(counters -> counters.recordRun(deletedRunCount)));
    }

    public List<Run> loadRuns(String sessionId) {
        return JournalCodec.decodeAll(
                store.entries(sessionId, RUN_JOURNAL), fields -> JournalCodec.decodeRun(fields, sessionId));
    }

    public void appendRun(Run run) {
        store.append(run.origin().session(), RUN_JOURNAL, JournalCodec.encodeRun(run));
    }

    public Transcript loadTranscript(String sessionId) {
        return new Transcript(JournalCodec.decodeAll(
                store.entries(sessionId, TRANSCRIPT_JOURNAL), JournalCodec::decodeTranscriptEntry));
    }

    /** Appends an entry with the current date. {@code text} is normalized and redacted first. */
    public void appendTranscript(String sessionId, TranscriptEntry.Kind kind, String text) {
        appendEntry(sessionId, kind, text, false);
    }

    /** Like {@link #appendTranscript}, for a message that the user wrote while a question was open. */
    public void appendReply(String sessionId, TranscriptEntry.Kind kind, String text) {
        appendEntry(sessionId, kind, text, true);
    }

    private void appendEntry(String sessionId, TranscriptEntry.Kind kind, String text, boolean isReply) {
        TranscriptEntry entry = new TranscriptEntry(
                kind, LocalDate.now(clock), PrivateSpans.closeSpans(redactor.redact(Texts.normalize(text))), isReply);
        store.append(sessionId, TRANSCRIPT_JOURNAL, JournalCodec.encodeTranscriptEntry(entry));
    }

    public ChangedFiles loadChangedFiles(String sessionId, ChangedFiles.Group group) {
        return decodeChangedFiles(store.read(sessionId, getRecordName(group)));
    }

    public void updateChangedFiles(String sessionId, ChangedFiles.Group group, UnaryOperator<ChangedFiles> update) {
        store.update(
                sessionId,
                getRecordName(group),
                fields -> SnapshotCodec.encodeChangedFiles(update.apply(decodeChangedFiles(fields))));
    }

    public void savePreCall(String sessionId, ActiveCall call, PreCallSnapshot preCall) {
        store.update(sessionId, getRecordName(call), _ -> SnapshotCodec.encodePreCall(preCall));
    }

    public Optional<PreCallSnapshot> loadPreCall(String sessionId, ActiveCall call) {
        return JournalCodec.tryDecode(store.read(sessionId, getRecordName(call)), SnapshotCodec::decodePreCall);
    }

    /** Removes {@code call} and returns its snapshot. Of several concurrent callers, only one gets the snapshot. */
    public Optional<PreCallSnapshot> removeCall(String sessionId, ActiveCall call) {
        AtomicReference<Map<String, String>> removed = new AtomicReference<>(Map.of());
        store.update(sessionId, getRecordName(call), fields -> {
            removed.set(fields);
            return Map.of();
        });
        update(sessionId, state -> state.updateActivity(activity -> activity.removeCall(call.number())));
        return JournalCodec.tryDecode(Objects.requireNonNull(removed.get()), SnapshotCodec::decodePreCall);
    }

    /** Stores the source that {@code run} saw, in place of that of the previous passing run in its checkout. */
    public void saveRunSnapshot(Run run, Snapshot snapshot) {
        store.update(
                run.origin().session(), getRecordName(run), _ -> SnapshotCodec.encodeRunSnapshot(run.key(), snapshot));
    }

    public Optional<Snapshot> loadRunSnapshot(Run run) {
        return JournalCodec.tryDecode(
                        store.read(run.origin().session(), getRecordName(run)),
                        fields -> SnapshotCodec.decodeRunSnapshot(fields, run.key()))
                .flatMap(Function.identity());
    }

    private static ChangedFiles decodeChangedFiles(Map<String, String> fields) {
        return JournalCodec.tryDecode(fields, SnapshotCodec::decodeChangedFiles).orElse(ChangedFiles.NONE);
    }

    private static String getRecordName(ChangedFiles.Group group) {
        return switch (group) {
            case PENDING -> "pending-files";
            case UNAUTHORIZED -> "unauthorized-files";
        };
    }

    private static String getRecordName(ActiveCall call) {
        return "call-" + call.number();
    }

    private static String getRecordName(Run run) {
        return "last-pass-"
                + Long.toHexString(
                        Texts.computeHash(CheckoutCodec.format(run.origin().checkout())));
    }
}
