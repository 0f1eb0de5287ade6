package dev.odd.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.document.FeatureDocument;
import dev.odd.document.LogEntry;
import dev.odd.document.RefusalCode;
import dev.odd.document.Task;
import dev.odd.document.TaskStatus;
import dev.odd.fixture.ModelFormat;
import dev.odd.fixture.SessionFixture;
import dev.odd.guard.Closing;
import dev.odd.operation.Operation;
import dev.odd.operation.TaskDraft;
import dev.odd.spi.InMemory;
import dev.odd.spi.Settings;
import dev.odd.text.Language;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** When a feature's tasks send a turn back. */
class OpenTaskClosingTest extends SessionFixture {

    @Test
    void readyTasksAreSentBack() {
        createFeature();

        assertThat(expectSendBack("Done."))
                .contains("T1 of export is not finished: encoder", "T2 of export", "block it");
    }

    @Test
    void unchangedTasksAreReportedInsteadOfSentBackTwice() {
        createFeature();
        expectSendBack("Done.");

        assertThat(expectClose("Done."))
                .contains("Still outstanding:\n- T1 of export")
                .endsWith("Next: T1 encoder");
    }

    @Test
    void changingTaskListIsSentBackAtMostThreeTimes() {
        createFeature();
        for (int round = 0; round < 3; round++) {
            expectSendBack("Done.");
            execute(new Operation.Revise("more", List.of(), List.of(TaskDraft.of("more", "S1"))));
        }

        assertThat(expectClose("Done.")).contains("Still outstanding");
    }

    @Test
    void customGuardIsLimitedToThreeSendBacks() {
        configure(builder -> builder.guard(_ -> new Closing.SendBack("again", List.of())));
        session.startTurn("Fix it");

        assertThat(IntStream.range(0, 5)
                        .mapToObj(_ -> session.endTurn("Done."))
                        .filter(Closing.SendBack.class::isInstance))
                .hasSize(3);
    }

    @Test
    void reportAsksForDecisionWhenNoTaskIsReady() {
        session.startTurn(REQUEST);
        execute(createOperation(TaskDraft.of("a", "S1"), TaskDraft.of("b", "S2").withAfter("T1")));
        execute(new Operation.Block("T1", "until the key arrives"));

        assertThat(expectClose("Stuck.")).isEqualTo("""
                Needs your decision:
                - T1 blocked: until the key arrives
                - T2 waits for T1
                Next: your decision on the tasks above""");
    }

    @Test
    void reportUsesLanguageOfUserMessages() {
        createFeature();
        execute(new Operation.Block("T1", "no key"));
        execute(new Operation.Drop("T2", "unused"));
        session.startTurn("¿Cómo va la exportación de las facturas?");

        assertThat(expectClose("Parada.")).startsWith("Necesita tu decisión:\n- T1 bloqueada");
    }

    @Test
    void languageSettingOverridesLanguageOfMessages() {
        configure(builder ->
                builder.settings(InMemory.settings(Settings.DEFAULT.withLanguage(Optional.of(Language.SPANISH)))));
        createFeature();

        assertThat(expectSendBack("Done.")).contains("trabajo pendiente");
    }

    @Test
    void readingAnotherSessionsFeatureDoesNotHoldTurn() {
        createFeature();
        switchSession("second");
        session.startTurn("Look at the export");
        session.execute(FEATURE, new Operation.Read()).orThrow();

        assertThat(expectClose("It has two tasks.")).isEmpty();
    }

    @Test
    void resumeInReadOnlyTurnDoesNotHoldTurn() {
        createFeature();
        session.startTurn("What is left?");
        execute(new Operation.Resume());

        assertThat(expectClose("Two tasks.")).isEmpty();
        assertThat(expectClose("Still two.")).isEmpty();
    }

    @Test
    void unrelatedFixIsNotHeldByOpenTasks() {
        createFeature();
        session.startTurn("Fix the typo in Main");
        editSource();

        assertThat(expectSendBack("Fixed.")).contains("Risk line").doesNotContain("T1");
    }

    @Test
    void sourceChangeWhileOwnTaskIsInProgressIsWorkOnFeature() {
        createFeature();
        execute(new Operation.Start("T1"));
        session.startTurn("Go on");
        editSource();

        assertThat(expectSendBack("Risk: none")).contains("T1");
    }

    @Test
    void taskInProgressWithoutSourceChangeDoesNotHoldLaterTurn() {
        createFeature();
        execute(new Operation.Start("T1"));
        session.startTurn("Thanks");

        assertThat(expectClose("You are welcome.")).isEmpty();
    }

    @Test
    void sameTasksAreNotSentBackInNextTurn() {
        createFeature();
        expectSendBack("Done.");
        expectClose("Done.");
        session.startTurn("Go on");
        execute(new Operation.Log("thinking"));

        assertThat(expectClose("Done.")).contains("Still outstanding");
    }

    @Test
    void sameTaskIdsOfAnotherFeatureAreSentBack() {
        createFeature();
        expectSendBack("Done.");
        saveDocument("other", getDocument());
        session.execute("other", new Operation.Resume()).orThrow();

        assertThat(expectSendBack("Done.")).contains("T1 of other");
    }

    @Test
    void closeWithNothingOutstandingResetsLastSendBack() {
        createFeature();
        expectSendBack("Done.");
        session.startTurn("What time is it?");
        expectClose("Noon.");
        session.startTurn("Go on");
        execute(new Operation.Resume());

        assertThat(expectSendBack("Done.")).contains("T1");
    }

    @Test
    void manualCompletionIsSentBack() {
        createFeature();
        markFirstTaskDoneInFile();

        assertThat(expectSendBack("Done.")).contains("T1 of export was ticked, or given evidence, by editing");
    }

    @Test
    void manualCompletionIsNotReportedAsVerified() {
        createFeature();
        markFirstTaskDoneInFile();
        expectSendBack("Done.");

        assertThat(expectClose("Done.")).contains("T1: no evidence").doesNotContain("Verified");
    }

    @Test
    void doneReplacesTypedEvidenceOfManualCompletion() {
        createFeature();
        markFirstTaskDoneInFile();
        expectRefusal(RefusalCode.NO_GREEN, new Operation.Done("T1"));
        finishTask("T1");

        assertThat(getTask("T1").evidence()).isEqualTo("RED: 1/3 failed; GREEN: 3/3 (`mvn test`)");
        assertThat(expectSendBack("Risk: none")).doesNotContain("ticked");
    }

    @Test
    void manualCompletionByScriptIsSentBack() {
        createFeature();
        session.startTurn("Go on");
        runCommand(
                "python tick.py " + DOCUMENT_PATH,
                0,
                "",
                () -> saveDocument(FEATURE, getDocument().finish("T1", "").orThrow()));

        assertThat(expectSendBack("Done.")).contains("T1 of export was ticked", "T2 of export is not finished");
    }

    @Test
    void manualCompletionThatWasUndoneIsNotSentBack() {
        createFeature();
        FeatureDocument original = getDocument();
        markFirstTaskDoneInFile();
        saveDocument(FEATURE, original);

        assertThat(expectSendBack("Done.")).doesNotContain("ticked");
    }

    @Test
    void completionByPersonIsReportedWithoutSendBack() {
        createFeature();
        saveDocument(
                FEATURE,
                getDocument()
                        .finish("T1", "")
                        .then(document -> document.finish("T2", ""))
                        .orThrow());
        writeFile(DOCUMENT_PATH, documents.read(FEATURE).orElseThrow());

        assertThat(expectClose("Nothing is left.")).contains("T1: no evidence");
    }

    @Test
    void copiedDocumentHasNoManualCompletions() {
        saveDocument("old", createDocument("", Task.open("T9", "x", List.of()).withStatus(TaskStatus.DONE, "")));
        session.startTurn("Copy the plan");
        runCommand(
                "cp odd/tasks/old.md odd/tasks/copy.md",
                0,
                "",
                () -> documents.update("copy", _ -> documents.read("old").orElseThrow()));

        assertThat(expectClose("Done.")).isEmpty();
    }

    @Test
    void noteInAnotherFeatureKeepsSessionFeature() {
        saveDocument("old", createDocument("", Task.open("T9", "x", List.of())));
        createFeature();
        session.execute("old", new Operation.Log("see export")).orThrow();

        assertThat(documents.read("old").orElseThrow()).contains("see export").doesNotContain(REQUEST);
        assertThat(expectSendBack("Done.")).contains("T1 of export").doesNotContain("T9");
    }

    @Test
    void pauseHoldsForRestOfItsTurn() {
        createFeature();
        execute(new Operation.Pause("Add a CSV export"));
        finishTask("T1");

        assertThat(expectClose("Risk: none")).contains("Next: T2 endpoint");
    }

    @Test
    void pauseOutlastsNoteInLaterTurn() {
        createFeature();
        execute(new Operation.Pause("Add a CSV export"));

        assertThat(session.startTurn("Note that")).contains("is paused at 0/2, with T1 next");
        execute(new Operation.Log("noted"));
        assertThat(expectClose("Noted.")).isEqualTo("Next: T1 encoder");
    }

    @Test
    void startInLaterTurnEndsPause() {
        createFeature();
        execute(new Operation.Pause("Add a CSV export"));
        session.startTurn("Go on");
        execute(new Operation.Start("T2"));

        assertThat(expectSendBack("Started.")).contains("T2");
    }

    @Test
    void unreadableDocumentIsReportedAndDoesNotHoldTurn() {
        createFeature();
        documents.update(FEATURE, text -> text.orElseThrow() + ModelFormat.UNCLOSED_FENCE);

        assertThat(expectClose("Done.")).contains("ODD can't follow export", "unclosed-fence");
    }

    @Test
    void missingDocumentIsReportedAndDoesNotHoldTurn() {
        createFeature();
        configure(builder -> builder.documents(InMemory.documents()));

        assertThat(expectClose("Done.")).isEqualTo("ODD can't follow export: its document is missing");
    }

    @Test
    void documentWithoutTasksIsNotReportedAsFinished() {
        saveDocument(FEATURE, createDocument(""));
        session.startTurn("Go on");

        assertThat(session.execute(FEATURE, new Operation.Resume()).orThrow().text())
                .contains("no task was found");
        assertThat(expectClose("Done.")).isEqualTo("Next: unknown; no task was found in the document");
    }

    @Test
    void reportListsFailedSkippedAndStaleChecks() {
        createFeature();
        finishTask("T1");
        runCommand("pytest", 0, "1 passed in 0.1s");
        editSource();
        runCommand("mvn test", 0, "Tests run: 3, Failures: 0, Errors: 0, Skipped: 1");
        runCommand("npm run lint", 1, "");
        execute(new Operation.Log("never opened in Excel", LogEntry.Kind.UNVERIFIED));
        execute(new Operation.Drop("T2", "unused"));

        assertThat(expectClose("Risk: none")).isEqualTo("""
                Verified:
                - T1: RED: 1/3 failed; GREEN: 3/3 (`mvn test`)
                - `mvn test`: 2/2
                Not verified:
                - never opened in Excel
                - `pytest`: 1/1; stale, since source changed after it ran
                - `mvn test`: 1 skipped
                - `npm run lint`: failed
                Next: nothing; every task is finished
                Risk: none""");
    }

    @Test
    void longListIsCutAtTwentyLines() {
        session.startTurn(REQUEST);
        execute(createOperation(
                IntStream.range(0, 23).mapToObj(_ -> TaskDraft.of("step", "S1")).toArray(TaskDraft[]::new)));

        assertThat(expectSendBack("Done.")).contains("T20 of", "- and 3 more").doesNotContain("T21");
    }

    private void markFirstTaskDoneInFile() {
        writeFile(
                DOCUMENT_PATH,
                ModelFormat.toText(getDocument()
                        .finish("T1", "RED: 1/9 failed; GREEN: 9/9")
                        .orThrow()));
    }
}
