package dev.odd.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.odd.document.FeatureDocument;
import dev.odd.document.Header;
import dev.odd.document.LogEntry;
import dev.odd.document.Progress;
import dev.odd.document.RefusalCode;
import dev.odd.document.Result;
import dev.odd.document.Task;
import dev.odd.document.TaskStatus;
import dev.odd.fixture.ModelFormat;
import dev.odd.fixture.SessionFixture;
import dev.odd.operation.HeaderEdit;
import dev.odd.operation.Operation;
import dev.odd.operation.Reply;
import dev.odd.operation.SpecDraft;
import dev.odd.operation.TaskDraft;
import dev.odd.risk.RiskItem;
import dev.odd.risk.RiskLine;
import dev.odd.spi.DocumentStore;
import dev.odd.spi.Event;
import dev.odd.spi.InMemory;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The operations that create and edit a document. */
class DocumentOperationsTest extends SessionFixture {
    private static final String WORKTREE = "/worktrees/topic";
    private static final List<SpecDraft> SPECS =
            List.of(SpecDraft.of("ISO dates").withSource("assumption"));
    private static final List<TaskDraft> TASKS = List.of(TaskDraft.of("encoder", "S1"));

    @Test
    void absoluteDocumentPathIsUnchangedInAnotherWorktree() {
        configure(builder -> builder.documents(new ExternalDocuments(documents)));
        workspace.addCheckout("/worktree");
        session.startTurn(REQUEST);

        Result<Reply<FeatureDocument>> result =
                session.inDirectory("/worktree").execute(createOperation(TaskDraft.of("encoder", "S1")));

        assertThat(result.orThrow().text()).startsWith("Created /documents/export.md.");
    }

    /** Documents outside the repository. */
    private record ExternalDocuments(DocumentStore delegate) implements DocumentStore {
        @Override
        public List<String> features() {
            return delegate.features();
        }

        @Override
        public Optional<String> read(String feature) {
            return delegate.read(feature);
        }

        @Override
        public void update(String feature, Function<Optional<String>, String> change) {
            delegate.update(feature, change);
        }

        @Override
        public String path(String feature) {
            return "/documents/" + feature + ".md";
        }

        @Override
        public Optional<String> featureAt(String path) {
            return Optional.empty();
        }
    }

    @Test
    void createFillsDefaultHeaderFields() {
        session.startTurn(REQUEST);
        runCommand("pytest", 0, "1 passed in 0.1s");
        runPassingTests();
        runCommand("npm run lint", 0, "");

        assertThat(execute(new Operation.Create("invoice_csv-export", "export invoices", SPECS, TASKS))
                        .header())
                .isEqualTo(new Header("Invoice csv export", "export invoices", "main", "ask-on-risk", "mvn test"));
    }

    @Test
    void createKeepsGivenHeaderFields() {
        session.startTurn(REQUEST);
        Header header = new Header("Title", "objective", "topic", "one-pr", "make test");

        assertThat(execute(new Operation.Create(FEATURE, header, SPECS, TASKS, Optional.empty()))
                        .header())
                .isEqualTo(header);
    }

    @Test
    void createRepliesWithPathAndFirstTask() {
        session.startTurn(REQUEST);

        assertThat(executeForText(new Operation.Create(FEATURE, "export invoices", SPECS, TASKS)))
                .isEqualTo("""
                Created odd/tasks/export.md. Specs: 1. Tasks: 1.
                Next: T1 (S1): encoder. See a test fail, make it pass, then call done.""");
    }

    @ParameterizedTest
    @CsvSource({"../x, BAD_FEATURE_NAME", "Export, BAD_FEATURE_NAME", "export, FEATURE_EXISTS"})
    void createRefusesInvalidOrUsedName(String name, RefusalCode code) {
        createFeature();

        expectRefusal(code, new Operation.Create(name, "objective", List.of(SpecDraft.of("\"unsaid\"")), TASKS));
    }

    @Test
    void createRefusesInvalidPlan() {
        session.startTurn(REQUEST);

        expectRefusal(RefusalCode.BAD_ARGUMENTS, new Operation.Create(FEATURE, " ", SPECS, TASKS));
        expectRefusal(RefusalCode.BAD_ARGUMENTS, new Operation.Create(FEATURE, "objective", List.of(), TASKS));
        expectRefusal(
                RefusalCode.BAD_ARGUMENTS,
                createOperation(TaskDraft.of("a", "S1").withId("T2")));
        expectRefusal(RefusalCode.BAD_ARGUMENTS, createOperation(TaskDraft.of("a", "S1, S2")));
        expectRefusal(RefusalCode.UNKNOWN_SPEC, createOperation(TaskDraft.of("a", "S9")));
    }

    @Test
    void operationWithoutFeatureListsExistingOnes() {
        assertThat(expectRefusal(RefusalCode.NO_FEATURE, new Operation.Start("T1")))
                .doesNotContain("Features here");
        saveDocument("old", createDocument(""));

        assertThat(expectRefusal(RefusalCode.NO_FEATURE, new Operation.Start("T1")))
                .endsWith("Features here: old.");
        assertThat(expectRefusal(RefusalCode.UNKNOWN_FEATURE, session.execute("odl", new Operation.Read())))
                .endsWith("Features here: old.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"../x", "/x", "a//b", "a/./b", "C:x", "a\\b", "a\u001fb"})
    void nameThatLeavesDocumentDirectoryIsRefused(String name) {
        expectRefusal(RefusalCode.BAD_FEATURE_NAME, session.execute(name, new Operation.Read()));
    }

    @Test
    void existingFeatureIsFoundByAnyNameOrByPath() {
        saveDocument("2026/Old Plan", createDocument("topic"));

        assertThat(Stream.of("2026/Old Plan", "odd/tasks/2026/Old Plan.md")
                        .map(name -> session.execute(name, new Operation.Read())
                                .orThrow()
                                .value()))
                .allMatch(text -> text.document().header().branch().equals("topic"));
    }

    @Test
    void readOfTaskOmitsLog() {
        createFeature();

        assertThat(executeForText(new Operation.Read())).contains(REQUEST).endsWith("then call done.");
        assertThat(executeForText(new Operation.Read(Optional.of("T2"))))
                .doesNotContain(REQUEST)
                .endsWith("Next: T2 (S2): endpoint.");
    }

    @Test
    void documentWithFatalFindingIsReadButNotEdited() {
        createFeature();
        documents.update(FEATURE, text -> text.orElseThrow() + ModelFormat.UNCLOSED_FENCE);

        assertThat(executeForText(new Operation.Read())).contains("Next: repair the file");
        expectRefusal(RefusalCode.UNCLOSED_FENCE, new Operation.Log("note"));
    }

    @Test
    void reviseReopensOnlyTasksOfChangedSpec() {
        createFeature();
        finishTask("T1");
        finishTask("T2");
        session.startTurn("Make it three decimals");

        assertThat(executeForText(new Operation.Revise(
                        "finance asked",
                        List.of(SpecDraft.of("\"Make it three decimals\"").withId("S1")),
                        List.of())))
                .startsWith("Revised S1. Reopened T1.\n");
        assertThat(getDocument().tasks()).extracting(Task::status).containsExactly(TaskStatus.OPEN, TaskStatus.DONE);
        assertThat(events)
                .extracting(Event::type, Event::session, Event::feature, Event::detail)
                .contains(tuple(Event.Type.TASK_REOPENED, SESSION_ID, FEATURE, "T1"));
        assertThat(getLogTexts()).endsWith("Make it three decimals", """
                Revised: finance asked.

                S1 was: "Amounts have two decimals"

                T1 reopened: its spec changed. Earlier: RED: 1/3 failed; GREEN: 3/3 (`mvn test`).""");
    }

    @Test
    void reviseOfSourceAloneReopensNothing() {
        createFeature();
        finishTask("T2");

        assertThat(execute(new Operation.Revise(
                                "confirmed",
                                List.of(SpecDraft.of("ISO dates").withId("S2").withSource("the API docs")),
                                List.of()))
                        .progress())
                .isEqualTo(new Progress(1, 2));
    }

    @Test
    void reviseMarksSpecWithoutUserWordsAsProposed() {
        createFeature();

        assertThat(executeForText(new Operation.Revise(
                        "size",
                        List.of(SpecDraft.of("Gzip it").withSource("a finding")),
                        List.of(TaskDraft.of("compress", "S3")))))
                .contains("Revised S3, T3.", "only proposed");
        assertThat(getDocument().specs().getLast().source()).isEqualTo("proposed, a finding");
        assertThat(getLogTexts()).endsWith("Revised: size. Added S3, T3.");
    }

    @Test
    void reviseLogsQuotedMessageOfEarlierTurn() {
        createFeature();
        session.startTurn("Sort by date");
        session.startTurn("go ahead");
        execute(new Operation.Revise(
                "sorting", List.of(SpecDraft.of("\"Sort by date\""), SpecDraft.of("\"Add a CSV export\"")), List.of()));

        assertThat(getLogTexts()).containsExactly(REQUEST, "Sort by date", "Revised: sorting. Added S3, S4.");
    }

    @Test
    void reviseLogsPreviousRunner() {
        createFeature();

        assertThat(execute(new Operation.Revise("new build", HeaderEdit.NONE.withRunner("gradle test")))
                        .header()
                        .runner())
                .isEqualTo("gradle test");
        assertThat(getLogTexts().getLast()).endsWith("The test runner was: mvn test");
    }

    @Test
    void reviseKeepsPrerequisitesUnlessGiven() {
        createFeature();
        execute(new Operation.Revise(
                "order",
                List.of(),
                List.of(TaskDraft.of("endpoint", "S2").withId("T2").withAfter("T1"))));
        execute(new Operation.Revise(
                "wording", List.of(), List.of(TaskDraft.of("route", "S2").withId("T2"))));

        assertThat(getTask("T2").after()).containsExactly("T1");
    }

    @Test
    void reviseWithoutChangeIsRefused() {
        session.startTurn(REQUEST);
        SpecDraft fragment = SpecDraft.of("\"two decimals\"");
        String storedText = execute(
                        new Operation.Create(FEATURE, "objective", List.of(fragment), TASKS).withRunner("mvn test"))
                .specs()
                .getFirst()
                .text();

        expectRefusal(
                RefusalCode.NOTHING_CHANGED,
                new Operation.Revise(
                        "none",
                        List.of(fragment.withId("S1"), SpecDraft.of(storedText).withId("S1")),
                        List.of(TASKS.getFirst().withId("T1")),
                        HeaderEdit.NONE.withRunner("mvn test")));
    }

    @Test
    void reviseRefusesNewCycle() {
        createFeature();

        expectRefusal(
                RefusalCode.BAD_DEPENDENCY,
                new Operation.Revise(
                        "x", List.of(), List.of(TaskDraft.of("a").withId("T1").withAfter("T1"))));
    }

    @Test
    void editToleratesExistingLinkError() {
        saveDocument(FEATURE, createDocument("", Task.open("T1", "a", List.of("S9"))));

        assertThat(session.execute(FEATURE, new Operation.Start("T1"))
                        .orThrow()
                        .value()
                        .status())
                .isEqualTo(TaskStatus.IN_PROGRESS);
    }

    @Test
    void reviseIsLimitedToFiveHundredItems() {
        createFeature();
        List<TaskDraft> tasks = Collections.nCopies(500, TaskDraft.of("step", "S1"));

        assertThat(expectRefusal(RefusalCode.TOO_LARGE, new Operation.Revise("x", SPECS, tasks)))
                .contains("501", "500");
        assertThat(execute(new Operation.Revise("x", List.of(), tasks)).tasks()).hasSize(502);
    }

    @Test
    void doneRecordsCommitAndRisk() {
        createFeature();
        runRedThenGreen();
        String hash = workspace.commitAll();

        assertThat(execute(new Operation.Done("T1").withCommit("HEAD").withRisk(RiskLine.NONE)))
                .extracting(Task::commits, Task::risk)
                .containsExactly(List.of(hash.substring(0, 7)), "none");
    }

    @Test
    void doneRefusesInvalidArguments() {
        createFeature();
        runRedThenGreen();

        expectRefusal(RefusalCode.UNKNOWN_COMMIT, new Operation.Done("T1").withCommit("abc1234"));
        expectRefusal(RefusalCode.BAD_ARGUMENTS, new Operation.Done("T1").withRisk(RiskLine.of(RiskItem.SECURITY, "")));
        expectRefusal(RefusalCode.BAD_ARGUMENTS, new Operation.Done("T1").withException(" "));
        expectRefusal(RefusalCode.UNKNOWN_TASK, new Operation.Done("T9"));
    }

    @Test
    void doneRefusesDroppedTask() {
        createFeature();
        execute(new Operation.Drop("T1", "unused"));

        expectRefusal(RefusalCode.WRONG_STATUS, new Operation.Done("T1"));
    }

    @Test
    void secondDoneChangesNothing() {
        createFeature();
        runRedThenGreen();
        workspace.commitAll();
        Task done = execute(new Operation.Done("T1").withCommit("HEAD").withRisk(RiskLine.NONE));

        assertThat(executeForText(new Operation.Done("T1")
                        .withEvidence("E2")
                        .withCommit("HEAD")
                        .withRisk(RiskLine.of(RiskItem.SECURITY, "x"))))
                .contains("already done, and nothing changed");
        assertThat(getTask("T1")).isEqualTo(done);
    }

    @Test
    void commitIsAddedToDoneTaskWithoutNewEvidence() {
        saveDocument(FEATURE, createDocument("", Task.open("T1", "a", List.of()).withStatus(TaskStatus.DONE, "")));
        String abbreviation = workspace.commitAll().substring(0, 9);

        expectRefusal(RefusalCode.NO_GREEN, session.execute(FEATURE, new Operation.Done("T1")));
        assertThat(session.execute(FEATURE, new Operation.Done("T1").withCommit(abbreviation))
                        .orThrow()
                        .text())
                .contains("what it lacked is added");
        assertThat(getTask("T1").commits()).containsExactly(abbreviation);
    }

    @Test
    void namedRunIsAddedToTaskThatCitesOnlyCommit() {
        saveDocument(
                FEATURE,
                createDocument(
                        "",
                        Task.open("T1", "a", List.of())
                                .withProof("", List.of("abc1234"), "")
                                .withStatus(TaskStatus.DONE, "")));
        runRedThenGreen();

        assertThat(session.execute(FEATURE, new Operation.Done("T1").withEvidence("E2"))
                        .orThrow()
                        .value()
                        .evidence())
                .contains("GREEN");
    }

    @Test
    void reopenMovesEvidenceToLog() {
        createFeature();
        runRedThenGreen();
        execute(new Operation.Done("T1").withRisk(RiskLine.NONE));

        assertThat(execute(new Operation.Reopen("T1", "quotes are not doubled")))
                .isEqualTo(Task.open("T1", "encoder", List.of("S1")));
        assertThat(getLogTexts())
                .endsWith(
                        "T1 reopened: quotes are not doubled. Earlier: RED: 1/3 failed; GREEN: 3/3 (`mvn test`); Risk: none.");
    }

    @Test
    void repeatedBlockChangesNothing() {
        createFeature();
        execute(new Operation.Block("T1", "no key"));

        assertThat(executeForText(new Operation.Block("T1", "no key"))).contains("nothing changed");
        assertThat(getLogTexts()).containsExactly(REQUEST, "T1 blocked: no key.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"waiting for T1", "It depends on task T1.", "until t1 is done", "espera a T1"})
    void blockOnAnotherTaskIsRefused(String reason) {
        createFeature();

        assertThat(expectRefusal(RefusalCode.BAD_DEPENDENCY, new Operation.Block("T2", reason)))
                .contains("`after`: [\"T1\"]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"waiting for T1's vendor", "until T2 is approved", "waiting for T10", "same cause as T1"})
    void blockThatOnlyMentionsTaskIsAccepted(String reason) {
        createFeature();

        assertThat(execute(new Operation.Block("T2", reason)).status()).isEqualTo(TaskStatus.BLOCKED);
    }

    @Test
    void logRefusesKindsThatClaimUserWordsOrVerdicts() {
        createFeature();

        Stream.of(LogEntry.Kind.USER, LogEntry.Kind.VERIFICATION)
                .forEach(kind -> expectRefusal(RefusalCode.BAD_ARGUMENTS, new Operation.Log("x", kind)));
    }

    @Test
    void nextStepDistinguishesFinishedFromBlocked() {
        createFeature();
        execute(new Operation.Drop("T1", "unused"));

        assertThat(executeForText(new Operation.Block("T2", "no key"))).contains("no task is ready");
        assertThat(executeForText(new Operation.Drop("T2", "unused"))).contains("every task is finished");
    }

    @Test
    void nextStepNamesDroppedPrerequisite() {
        session.startTurn(REQUEST);
        execute(createOperation(TASKS.getFirst(), TASKS.getLast().withAfter("T1")));

        assertThat(executeForText(new Operation.Drop("T1", "unused"))).contains("T2 comes after T1, which was dropped");
    }

    @Test
    void editIsRepeatedOnTextOfConcurrentWriter() {
        createFeature();
        AtomicBoolean isFirstWrite = new AtomicBoolean(true);
        configure(builder -> builder.documents(interceptDocuments(() -> {
            if (isFirstWrite.getAndSet(false)) {
                saveDocument(FEATURE, getDocument().drop("T2", "unused").orThrow());
            }
        })));
        execute(new Operation.Start("T1"));

        assertThat(getDocument().tasks())
                .extracting(Task::status)
                .containsExactly(TaskStatus.IN_PROGRESS, TaskStatus.DROPPED);
    }

    @Test
    void createLosesToConcurrentCreate() {
        configure(builder ->
                builder.documents(interceptDocuments(() -> saveDocument(FEATURE, createDocument("theirs")))));
        session.startTurn(REQUEST);

        expectRefusal(RefusalCode.FEATURE_EXISTS, session.execute(createOperation(TASKS.getFirst())));
        assertThat(getDocument().header().branch()).isEqualTo("theirs");
    }

    @Test
    void documentIsCreatedAndEditedInCallersWorktree() {
        DocumentStore worktreeDocuments = addWorktreeDocuments();
        session.startTurn(REQUEST);

        assertThat(session.inDirectory(WORKTREE)
                        .execute(createOperation(TASKS.getFirst()))
                        .orThrow()
                        .text())
                .contains(WORKTREE + "/" + DOCUMENT_PATH);
        execute(new Operation.Start("T1"));
        assertThat(documents.features()).isEmpty();
        assertThat(worktreeDocuments.read(FEATURE).orElseThrow()).contains("IN_PROGRESS");
    }

    @Test
    void worktreeWithoutDocumentUsesProjectsDocument() {
        addWorktreeDocuments();
        createFeature();
        session.inDirectory(WORKTREE).execute(new Operation.Start("T1")).orThrow();

        assertThat(getTask("T1").status()).isEqualTo(TaskStatus.IN_PROGRESS);
    }

    private DocumentStore addWorktreeDocuments() {
        workspace.addCheckout(WORKTREE);
        DocumentStore worktreeDocuments = InMemory.documents();
        configure(builder -> builder.documents(createProxy(
                DocumentStore.class,
                (_, method, arguments) -> method.getName().equals("forCheckout")
                        ? worktreeDocuments
                        : method.invoke(documents, arguments))));
        return worktreeDocuments;
    }

    private DocumentStore interceptDocuments(Runnable beforeUpdate) {
        return createProxy(DocumentStore.class, (_, method, arguments) -> {
            if (method.getName().equals("update")) {
                beforeUpdate.run();
            }
            return method.invoke(documents, arguments);
        });
    }
}
