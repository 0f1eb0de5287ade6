package dev.odd.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.change.Snapshot;
import dev.odd.delegation.Reason;
import dev.odd.delegation.Scope;
import dev.odd.document.LogEntry;
import dev.odd.document.RefusalCode;
import dev.odd.document.Task;
import dev.odd.document.TaskStatus;
import dev.odd.document.Verdict;
import dev.odd.fixture.SessionFixture;
import dev.odd.guard.Closing;
import dev.odd.operation.Operation;
import dev.odd.phase.Phase;
import dev.odd.phase.Status;
import dev.odd.text.Redactor;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** State of format 1, damaged state, and state of a later format. */
class StoredStateTest extends SessionFixture {

    @BeforeEach
    void saveFeature() {
        saveDocument(
                FEATURE,
                createDocument(
                                "main",
                                Task.open("T1", "a", List.of()).withStatus(TaskStatus.IN_PROGRESS, ""),
                                Task.open("T2", "b", List.of()))
                        .append(LocalDate.EPOCH, LogEntry.Kind.QUESTION, "ISO dates?"));
    }

    @ParameterizedTest
    @CsvSource({
        "HOST_READ_ONLY, this turn is read-only",
        "JUDGED_READ_ONLY, authorize",
        "AWAITS_DOCUMENT, classified as large"
    })
    void format1GateStillDenies(String flag, String reason) {
        storeFormat1(Map.of(flag, "true"));

        assertThat(editSource())
                .isInstanceOfSatisfying(
                        Gate.Deny.class, denial -> assertThat(denial.reason()).contains(reason));
    }

    @Test
    void storedRunHoldsNoSecretOfHostRedactor() {
        configure(builder -> builder.redactor(Redactor.standard().withPattern(Pattern.compile("ACME-\\d+"))));
        session.startTurn(REQUEST);

        runPytest(session, "-k ACME-4711", "a.py::test_key[ACME-4711] FAILED");

        assertThat(sessionStore.entries(SESSION_ID, "runs").toString())
                .contains("a.py::test_key[[redacted]]")
                .doesNotContain("ACME-4711");
    }

    @Test
    void format1DisplayStateIsKept() {
        storeFormat1(Map.of("PHASE", "CHECKING", "LABEL", "Release", "LANGUAGE", "SPANISH", "WORKED_ON", "true"));

        assertThat(session.status())
                .extracting(Status::phase, Status::label)
                .containsExactly(Phase.CHECKING, Optional.of("Release"));
        assertThat(expectSendBack("Listo.")).contains("trabajo pendiente");
    }

    @Test
    void format1SendBackIsNotRepeated() {
        storeFormat1(Map.of(
                "WORKED_ON",
                "true",
                "SEND_BACKS",
                "1",
                "LAST_SENT",
                "READY_TASK export/T1\nREADY_TASK export/T2",
                "FAULTS",
                "the disk was full"));

        assertThat(expectClose("Done.")).contains("Still outstanding", "the disk was full");
    }

    @ParameterizedTest
    @CsvSource({"PAUSED, true", "PAUSED_NOW, false"})
    void format1PauseEndsAtStartOnlyIfFromEarlierTurn(String flag, boolean isSentBack) {
        storeFormat1(Map.of(flag, "true"));
        execute(new Operation.Start("T1"));

        assertThat(session.endTurn("Started.") instanceof Closing.SendBack).isEqualTo(isSentBack);
    }

    @Test
    void format1QuestionGetsItsReply() {
        storeFormat1(Map.of("QUESTION", "export/L1"));
        session.startTurn("Yes");

        assertThat(getDocument().openDecisions()).isEmpty();
    }

    @Test
    void format1QuestionWithoutDocumentStaysOpen() {
        storeFormat1(Map.of("QUESTION", "/"));

        expectRefusal(RefusalCode.QUESTION_OPEN, new Operation.Ask("UTC?"));
    }

    @Test
    void format1WorkerScopeIsKept() {
        storeFormat1(Map.of("STARTED_TASKS", "T1", "WORKER_SCOPES", "T1\tapi\nT1\tweb"));

        expectRefusal(
                RefusalCode.SCOPE_OVERLAP, new Operation.Delegate("T2", Reason.PARALLEL_WRITERS, Scope.of("web/a")));
    }

    @Test
    void format1ManualCompletionIsKept() {
        saveDocument(FEATURE, getDocument().finish("T1", "").orThrow());
        storeFormat1(Map.of("HAND_TICKED", "export/T1"));

        assertThat(expectSendBack("Done.")).contains("T1 of export was ticked");
    }

    @Test
    void format1ChangeKeepsItsRiskLineAndVerification() {
        saveFile("Earlier.java", LOCKING_SOURCE);
        storeBaseline();
        saveFile(SOURCE_PATH, "class Export {}");
        String source = getFingerprint();
        storeFormat1(Map.of(
                "HAS_BASELINE", "true", "RISK_LINE", "Risk: none", "RISK_LINE_AT", source, "VERIFIED_AT", source));

        assertThat(expectClose("Done."))
                .startsWith("Verified:\n- independent verification: passed")
                .endsWith("Risk: none");
    }

    @ParameterizedTest
    @CsvSource({"CHANGE_OWED, true", "WORKED_ON, false"})
    void format1ChangeOutlivesTurnOnlyIfOwed(String flag, boolean isOwed) {
        storeBaseline();
        saveFile(SOURCE_PATH, "class Export {}");
        storeFormat1(Map.of("HAS_BASELINE", "true", flag, "true"));

        assertThat(session.startTurn("Go on").contains("still owed")).isEqualTo(isOwed);
    }

    @Test
    void format1SubagentCountsAsVerifier() {
        storeFormat1(Map.of("DELEGATED_AT", getFingerprint()));

        assertThat(execute(new Operation.Verify(Map.of("change", Verdict.PASS))).isIndependent())
                .isTrue();
    }

    @Test
    void format1RunsFinishTaskBesideFileThatCheckLeft() {
        storeRun("E1", "FAILED", "2 1 0", "not " + getFingerprint());
        storeRun("E2", "SUCCEEDED", "3 0 0", getFingerprint());
        saveFile("coverage.xml", "1");
        sessionStore.update(SESSION_ID, "leftovers", _ -> Map.of("coverage.xml", ""));
        storeFormat1(Map.of("RUNS", "2"));

        assertThat(execute(new Operation.Done("T1")).evidence()).isEqualTo("RED: 1/3 failed; GREEN: 3/3 (`mvn test`)");
        assertThat(runCommand("mvn test", 0, PASSING_OUTPUT)).contains("E3");
    }

    @Test
    void format1RedThatFinishedTaskIsNotUsedAgain() {
        storeRun("E1", "FAILED", "2 1 0", "1");
        storeRun("E2", "SUCCEEDED", "3 0 0", getFingerprint());
        storeFormat1(Map.of("RUNS", "2", "SPENT_RUNS", "E1\nE2"));

        assertThat(expectRefusal(RefusalCode.NO_RED, new Operation.Done("T2"))).contains("another task");
    }

    @ParameterizedTest
    @CsvSource({"RUNS, many", "format, 2"})
    void damagedStateIsSetAside(String key, String value) {
        sessionStore.update(SESSION_ID, "head", _ -> Map.of(key, value));

        assertThat(session.startTurn("Why is it slow?")).contains("authorize");
        assertThat(sessionStore.read(SESSION_ID, "head-damaged")).isEqualTo(Map.of(key, value));
    }

    @Test
    void damagedJournalEntryIsSkipped() {
        sessionStore.append(SESSION_ID, "words", Map.of("kind", "MESSAGE", "date", "yesterday", "text", "lost"));
        session.startTurn("Fix it");

        assertThat(session.context()).contains("last message: Fix it");
    }

    @Test
    void laterFormatIsReportedAndLeftUnchanged() {
        sessionStore.update(SESSION_ID, "head", _ -> Map.of("format", "3"));
        session.startTurn("Fix it");

        assertThat(expectClose("Done.")).contains("has format 3", "Upgrade ODD");
        assertThat(sessionStore.read(SESSION_ID, "head")).isEqualTo(Map.of("format", "3"));
    }

    private void storeFormat1(Map<String, String> fields) {
        Map<String, String> record =
                new HashMap<>(Map.of("FEATURE", FEATURE, "RUNNER", "mvn test", "HAS_TURNS", "true"));
        record.putAll(fields);
        sessionStore.update(SESSION_ID, "head", _ -> record);
    }

    private void storeBaseline() {
        Snapshot snapshot = workspace.snapshot(_ -> true);
        Map<String, String> record = new HashMap<>(Map.of("head", snapshot.head(), "fingerprint", getFingerprint()));
        snapshot.dirty().forEach((path, contentId) -> record.put("untracked:" + path, contentId));
        sessionStore.update(SESSION_ID, "baseline", _ -> record);
    }

    private void storeRun(String id, String outcome, String counts, String source) {
        sessionStore.append(
                SESSION_ID,
                "runs",
                Map.of(
                        "id",
                        id,
                        "command",
                        "mvn test",
                        "label",
                        "mvn test",
                        "key",
                        "1",
                        "kind",
                        "TEST",
                        "outcome",
                        outcome,
                        "counts",
                        counts,
                        "source",
                        source,
                        "writes",
                        "0"));
    }

    private String getFingerprint() {
        return Long.toHexString(workspace.snapshot(_ -> true).fingerprint());
    }
}
