package dev.odd.internal.state;

import dev.odd.delegation.Reason;
import dev.odd.document.Verdict;
import dev.odd.guard.Outstanding;
import dev.odd.phase.Phase;
import dev.odd.text.Language;
import java.util.Map;
import java.util.Objects;

/** The stored name of each constant of an enum. Renaming a constant does not change the stored format. */
record EnumFormat<E extends Enum<E>>(Map<E, String> names) {
    static final EnumFormat<WriteAccess> WRITE_ACCESS = new EnumFormat<>(Map.of(
            WriteAccess.ALLOWED, "allowed",
            WriteAccess.JUDGED_READ_ONLY, "judged-read-only",
            WriteAccess.HOST_READ_ONLY, "host-read-only"));
    static final EnumFormat<FeatureState.Pause> PAUSE = new EnumFormat<>(Map.of(
            FeatureState.Pause.NONE, "none",
            FeatureState.Pause.CURRENT_TURN, "current-turn",
            FeatureState.Pause.EARLIER_TURN, "earlier-turn"));
    static final EnumFormat<Worker.Status> WORKER_STATUS = new EnumFormat<>(Map.of(
            Worker.Status.FOREGROUND, "foreground",
            Worker.Status.BACKGROUND, "background",
            Worker.Status.FINISHED, "finished"));
    static final EnumFormat<Reason> ROLE = new EnumFormat<>(
            Map.of(Reason.MAPPING, "explorer", Reason.PARALLEL_WRITERS, "writer", Reason.VERIFICATION, "verifier"));
    static final EnumFormat<Verdict> VERDICT =
            new EnumFormat<>(Map.of(Verdict.PASS, "pass", Verdict.PARTIAL, "partial", Verdict.FAIL, "fail"));
    static final EnumFormat<PreCallSnapshot.Attribution> ATTRIBUTION = new EnumFormat<>(Map.of(
            PreCallSnapshot.Attribution.ALL, "all",
            PreCallSnapshot.Attribution.UNCOMMITTED, "uncommitted",
            PreCallSnapshot.Attribution.NONE, "none",
            PreCallSnapshot.Attribution.EXCEPT_BUILD_OUTPUT, "except-build-output",
            PreCallSnapshot.Attribution.EXCEPT_TEST_OUTPUT, "except-test-output"));

    // The upper-case names below are the same in formats 1 and 2.
    static final EnumFormat<Language> LANGUAGE =
            new EnumFormat<>(Map.of(Language.ENGLISH, "ENGLISH", Language.SPANISH, "SPANISH"));
    static final EnumFormat<Phase> PHASE = new EnumFormat<>(Map.of(
            Phase.IDLE, "IDLE",
            Phase.EXPLORING, "EXPLORING",
            Phase.IMPLEMENTING, "IMPLEMENTING",
            Phase.CHECKING, "CHECKING",
            Phase.DECIDING, "DECIDING",
            Phase.PLANNING, "PLANNING"));
    static final EnumFormat<Outstanding.Kind> OUTSTANDING_KIND = new EnumFormat<>(Map.of(
            Outstanding.Kind.READY_TASK, "READY_TASK",
            Outstanding.Kind.MANUAL_COMPLETION, "HAND_TICKED",
            Outstanding.Kind.NO_RISK_LINE, "NO_RISK_LINE",
            Outstanding.Kind.TASK_RISK, "TASK_RISK",
            Outstanding.Kind.SIGNAL, "SIGNAL",
            Outstanding.Kind.NO_VERIFIER, "NO_VERIFIER"));
    static final EnumFormat<TranscriptEntry.Kind> TRANSCRIPT_KIND = new EnumFormat<>(Map.of(
            TranscriptEntry.Kind.MESSAGE, "MESSAGE",
            TranscriptEntry.Kind.MID_TURN_MESSAGE, "INTERJECTION",
            TranscriptEntry.Kind.SIDE_QUESTION, "SIDE_QUESTION",
            TranscriptEntry.Kind.QUESTION, "QUESTION",
            TranscriptEntry.Kind.LOGGED_QUESTION, "LOGGED_QUESTION",
            TranscriptEntry.Kind.INFORMAL_QUESTION, "ASIDE",
            TranscriptEntry.Kind.BOUNDARY, "SETTLED"));

    EnumFormat {
        Class<E> type = names.keySet().iterator().next().getDeclaringClass();
        if (names.size() != type.getEnumConstants().length) {
            throw new IllegalArgumentException("Not every constant of " + type.getName() + " has a stored name");
        }
    }

    String format(E constant) {
        return Objects.requireNonNull(names.get(constant));
    }

    E parse(String name) {
        for (Map.Entry<E, String> entry : names.entrySet()) {
            if (entry.getValue().equals(name)) {
                return entry.getKey();
            }
        }
        throw new IllegalArgumentException("Unknown constant " + name + "; expected one of " + names.values());
    }
}
