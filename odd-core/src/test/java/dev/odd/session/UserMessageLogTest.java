package dev.odd.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.odd.classify.Work;
import dev.odd.document.FeatureDocument;
import dev.odd.document.Header;
import dev.odd.document.LogEntry;
import dev.odd.document.RefusalCode;
import dev.odd.document.Task;
import dev.odd.evidence.Outcome;
import dev.odd.fixture.ModelFormat;
import dev.odd.fixture.SessionFixture;
import dev.odd.operation.Operation;
import dev.odd.operation.SpecDraft;
import dev.odd.operation.TaskDraft;
import dev.odd.risk.RiskItem;
import dev.odd.risk.RiskLine;
import dev.odd.text.internal.PrivateSpans;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which of the user's words reach a document. */
class UserMessageLogTest extends SessionFixture {
    private static final TaskDraft TASK = TaskDraft.of("encoder", "S1");
    private static final SpecDraft ASSUMPTION = SpecDraft.of("ISO dates").withSource("assumption");
    private static final String TOKEN = "ghp_" + "a1".repeat(18);

    @Test
    void requestIsLoggedWithItsQuestionsAndReplies() {
        session.startTurn("Build an export.");
        execute(new Operation.Ask("CSV or XLSX?"));
        expectClose("CSV or XLSX?");
        session.startTurn("CSV, please");
        expectClose("Shall I start?");
        session.startTurn("dale");
        create(ASSUMPTION);

        assertThat(getDocument().log())
                .extracting(LogEntry::text, LogEntry::replyTo)
                .containsExactly(
                        tuple("Build an export.", ""),
                        tuple("CSV or XLSX?", ""),
                        tuple("CSV, please", "L2"),
                        tuple("Shall I start?", ""),
                        tuple("dale", "L4"));
    }

    @Test
    void questionOfFinishedWorkIsNotLogged() {
        session.startTurn("Fix the typo");
        execute(new Operation.Ask("Which one?"));
        session.startTurn("The first");
        editSource();
        expectClose("Risk: none");
        session.startTurn(REQUEST);
        create(ASSUMPTION);

        assertThat(getLogTexts()).containsExactly(REQUEST);
    }

    @Test
    void goAheadLeadsBackToPreviousRequestOnly() {
        Stream.of("Hello there", "Build an export.", "Yes, go ahead").forEach(session::startTurn);
        create(ASSUMPTION);

        assertThat(getLogTexts()).containsExactly("Build an export.", "Yes, go ahead");
    }

    @Test
    void quotationResolvesToLatestMessage() {
        Stream.of("What does the CSV export do?", "A colleague is on sick leave", "Add a date column to the CSV export")
                .forEach(session::startTurn);
        create(SpecDraft.of("Add a date column to the \"CSV export\""));

        assertThat(getLogTexts()).containsExactly("Add a date column to the CSV export");
    }

    @Test
    void messagesBetweenQuotedTurnAndCurrentTurnAreNotLogged() {
        Stream.of(REQUEST, "A colleague is on sick leave", "Now build the export")
                .forEach(session::startTurn);
        create(SpecDraft.of("\"Amounts have two decimals\""));

        assertThat(getLogTexts()).containsExactly(REQUEST, "Now build the export");
    }

    @Test
    void midTurnRequestIsLoggedButSideQuestionIsNot() {
        session.startTurn(REQUEST);
        session.userSaid("What time is it?");
        session.userSaid("Also add a header row");
        create(ASSUMPTION);
        session.userSaid("What is the weather like?");
        session.userSaid("Use semicolons");
        execute(new Operation.Start("T1"));

        assertThat(getLogTexts()).containsExactly(REQUEST, "Also add a header row", "Use semicolons");
    }

    @Test
    void messageOfTurnThatWorksOnFeatureIsLoggedOnce() {
        createFeature();
        session.startTurn("Use semicolons as separators");
        execute(new Operation.Start("T1"));
        execute(new Operation.Log("noted"));

        assertThat(getLogTexts()).containsExactly(REQUEST, "Use semicolons as separators", "noted");
    }

    @Test
    void correctionIsLoggedAtCloseWithoutAnyOperation() {
        createFeature();
        execute(new Operation.Start("T1"));
        session.startTurn("No, use semicolons");
        editSource();
        expectSendBack("Risk: none");
        expectClose("Risk: none");

        assertThat(getLogTexts()).containsExactly(REQUEST, "No, use semicolons");
    }

    @Test
    void goAheadAndUnrelatedTurnAreNotLogged() {
        createFeature();
        session.startTurn("Fix the typo in Main");
        editSource();
        expectClose("Risk: none");
        session.startTurn("go ahead");
        execute(new Operation.Start("T1"));

        assertThat(getLogTexts()).containsExactly(REQUEST);
    }

    @Test
    void everyMessageUntilWorkContinuesIsReply() {
        createFeature();
        assertThat(execute(new Operation.Ask("Soft or hard delete?")).map(LogEntry::id))
                .contains("L2");
        Stream.of("What is the difference?", "Keep the rows and hide them.").forEach(session::startTurn);
        execute(new Operation.Start("T1"));
        session.startTurn("Thanks");

        assertThat(getDocument().log())
                .filteredOn(entry -> entry.replyTo().equals("L2"))
                .extracting(LogEntry::text)
                .containsExactly("What is the difference?", "Keep the rows and hide them.");
    }

    @Test
    void sourceEditEndsAnsweredQuestion() {
        createFeature();
        execute(new Operation.Ask("ISO dates?"));
        session.startTurn("Yes");
        editSource();
        session.startTurn("Thanks");

        assertThat(getLogTexts()).endsWith("Yes");
    }

    @Test
    void sameReplyToAnotherQuestionIsLoggedAgain() {
        createFeature();
        for (String question : List.of("ISO dates?", "UTC?")) {
            execute(new Operation.Ask(question));
            session.startTurn("Yes");
        }

        assertThat(getLogTexts()).containsExactly(REQUEST, "ISO dates?", "Yes", "UTC?", "Yes");
    }

    @Test
    void replyInReadOnlyTurnIsLoggedByNextWrite() {
        createFeature();
        execute(new Operation.Ask("ISO dates?"));
        session.startTurn(new TurnStart("Only in the header", true));
        assertThat(getDocument().openDecisions()).hasSize(1);
        session.startTurn("go ahead");

        assertThat(getLogTexts()).contains("Only in the header");
        assertThat(getDocument().openDecisions()).isEmpty();
    }

    @Test
    void replyThatCannotBeLoggedIsReported() {
        createFeature();
        execute(new Operation.Ask("ISO dates?"));
        documents.update(FEATURE, text -> text.orElseThrow() + ModelFormat.UNCLOSED_FENCE);
        session.startTurn("Yes");

        assertThat(expectClose("Noted.")).contains("the user's message was not logged");
    }

    @Test
    void secondQuestionIsRefusedUntilReply() {
        session.startTurn(REQUEST);
        execute(new Operation.Ask("CSV or XLSX?"));

        assertThat(expectRefusal(RefusalCode.QUESTION_OPEN, new Operation.Ask("And the dates?")))
                .contains("wait for the reply");
    }

    @Test
    void questionAskedBeforeDocumentGetsItsReplyInDocument() {
        session.startTurn(REQUEST);
        assertThat(execute(new Operation.Ask("ISO dates?"))).isEmpty();
        create(ASSUMPTION);
        session.userSaid("Yes");

        assertThat(getDocument().log().getLast())
                .extracting(LogEntry::text, LogEntry::replyTo)
                .containsExactly("Yes", "L2");
    }

    @Test
    void questionAfterFeatureIsCompleteStaysOutOfIt() {
        createFeature();
        Stream.of("T1", "T2").forEach(id -> execute(new Operation.Drop(id, "unused")));
        session.startTurn("Add an import");

        assertThat(execute(new Operation.Ask("Which format?"))).isEmpty();
    }

    @Test
    void questionInReadOnlyTurnStaysOutOfDocument() {
        createFeature();
        session.startTurn("Why is it slow?");

        assertThat(execute(new Operation.Ask("Which input?"))).isEmpty();
    }

    @Test
    void decisionLeftOpenByEarlierSessionIsNotLoggedTwice() {
        createFeature();
        execute(new Operation.Ask("ISO dates?"));
        switchSession("second");
        session.startTurn("go ahead");
        execute(new Operation.Resume());

        assertThat(execute(new Operation.Ask("ISO dates?")).map(LogEntry::id)).contains("L2");
    }

    @Test
    void messageAfterResumeAnswersDecisionOfEarlierSession() {
        createFeature();
        execute(new Operation.Ask("ISO dates?"));
        switchSession("second");
        execute(new Operation.Resume());
        session.startTurn("ISO, yes");

        assertThat(getDocument().openDecisions()).isEmpty();
    }

    @Test
    void answerThroughHostToolIsLoggedWithItsQuestion() {
        createFeature();
        session.afterTool(ToolCall.ask("How is the total rounded?"), ToolResult.succeeded("Round half up"));

        assertThat(getLogTexts()).containsExactly(REQUEST, "How is the total rounded?", "Round half up");
    }

    @Test
    void answerThroughHostToolAfterAskRepeatsNoQuestion() {
        createFeature();
        execute(new Operation.Ask("Do coupons stack?"));
        session.afterTool(ToolCall.ask("Stack coupons?"), ToolResult.succeeded("One coupon only"));

        assertThat(getLogTexts()).containsExactly(REQUEST, "Do coupons stack?", "One coupon only");
    }

    @Test
    void answerAboutUnrelatedWorkIsNotLogged() {
        createFeature();
        session.startTurn("Fix the typo");
        session.afterTool(ToolCall.ask("Which one?"), ToolResult.succeeded("The first"));

        assertThat(getLogTexts()).containsExactly(REQUEST);
    }

    @Test
    void answerBeforeDocumentIsLoggedByCreate() {
        session.startTurn(REQUEST);
        session.afterTool(ToolCall.ask("ISO dates?"), ToolResult.succeeded("Yes"));
        session.afterTool(ToolCall.ask("Local time?"), ToolResult.failed("timed out"));
        create(ASSUMPTION);

        assertThat(getLogTexts()).containsExactly(REQUEST, "ISO dates?", "Yes");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            Skip rows of the "batch"            | Skip rows of the "batch". The user said: “Reject the whole batch with a 409.”
            "Add an"                            | "Add an". The user said: “Add an import!”
            "whole    batch"                    | "whole    batch". The user said: “Reject the whole batch with a 409.”
            "v1.2"                              | "v1.2". The user said: “Keep v1.2 working”
            "Reject the whole batch with a 409" | "Reject the whole batch with a 409"
            Add an import!                      | Add an import!
            """)
    void quotedFragmentGetsWholeSentence(String specText, String expectedText) {
        session.startTurn("Add an import! Reject the whole batch with a 409. Keep v1.2 working\nThanks");

        assertThat(create(SpecDraft.of(specText)).specs().getFirst().text()).isEqualTo(expectedText);
    }

    @Test
    void contextOfFragmentIsBounded() {
        session.startTurn("Add " + "x ".repeat(2_000) + "batch" + " y".repeat(2_000));

        assertThat(create(SpecDraft.of("\"batch\"")).specs().getFirst().text()).hasSizeBetween(1_000, 1_100);
    }

    @Test
    void misquotationIsRefusedWithClosestPassage() {
        session.startTurn(REQUEST);

        assertThat(expectRefusal(RefusalCode.QUOTE_MISMATCH, createWith(SpecDraft.of("\"Amounts have 2 decimals\""))))
                .contains("Amounts have two decimals.");
    }

    @Test
    void paraphraseAttributedToUserIsRefused() {
        session.startTurn(REQUEST);

        expectRefusal(
                RefusalCode.MISSING_SOURCE,
                createWith(SpecDraft.of("Round amounts").withSource("User")));
    }

    @Test
    void hostWithoutMessagesNeedsRelayedRequest() {
        expectRefusal(RefusalCode.MISSING_REQUEST, createOperation(TASK));

        assertThat(execute(createOperation(TASK).withRequest(REQUEST)).log())
                .extracting(LogEntry::kind, LogEntry::text)
                .containsExactly(tuple(LogEntry.Kind.RELAYED, REQUEST));
    }

    @Test
    void loggedDecisionAnswersQuestionInHostWithoutMessages() {
        execute(createOperation(TASK).withRequest(REQUEST));
        execute(new Operation.Ask("ISO dates?"));
        assertThat(expectRefusal(RefusalCode.QUESTION_OPEN, new Operation.Ask("UTC?")))
                .contains("as a decision");

        assertThat(execute(new Operation.Log("ISO it is", LogEntry.Kind.DECISION))
                        .replyTo())
                .isEqualTo("L2");
        assertThat(execute(new Operation.Ask("UTC?"))).isPresent();
    }

    @Test
    void loggedDecisionDoesNotAnswerForUser() {
        createFeature();
        execute(new Operation.Ask("ISO dates?"));

        assertThat(execute(new Operation.Log("ISO it is", LogEntry.Kind.DECISION))
                        .replyTo())
                .isEmpty();
        expectRefusal(RefusalCode.QUESTION_OPEN, new Operation.Ask("UTC?"));
    }

    @Test
    void pauseRequiresUserWords() {
        createFeature();

        expectRefusal(RefusalCode.QUOTE_MISMATCH, new Operation.Pause("stop now"));
    }

    @Test
    void credentialReachesNeitherDocumentNorState() {
        session.startTurn(REQUEST + " Use " + TOKEN);
        execute(new Operation.Classify(new Work(true, Set.of(), false), Optional.of(TOKEN)));
        Header header = new Header(TOKEN, TOKEN, "", TOKEN, "T=" + TOKEN + " mvn test");
        List<SpecDraft> specs =
                List.of(SpecDraft.of("\"Use " + TOKEN + "\""), SpecDraft.of("x").withSource(TOKEN));
        execute(new Operation.Create(
                FEATURE, header, specs, List.of(TaskDraft.of(TOKEN, "S1"), TASK), Optional.empty()));
        runRedThenGreen();
        execute(new Operation.Done("T1").withRisk(RiskLine.of(RiskItem.SECURITY, TOKEN)));
        execute(new Operation.Block("T2", TOKEN));
        runCommand("curl -H 'x: " + TOKEN + "'", 0, TOKEN);
        ToolCall job = ToolCall.shell("python sync.py " + TOKEN);
        session.beforeTool(job);
        session.afterTool(job, new ToolResult(Outcome.RUNNING, ""));
        execute(new Operation.Ask(TOKEN));
        session.startTurn(TOKEN);
        session.endTurn("Risk: item 2 (" + TOKEN + ")");

        assertThat(List.of(
                                getDocument(),
                                sessionStore.read(SESSION_ID, "head"),
                                sessionStore.entries(SESSION_ID, "words"),
                                sessionStore.entries(SESSION_ID, "runs"),
                                events)
                        .toString())
                .doesNotContain(TOKEN)
                .contains("[redacted]");
    }

    @Test
    void editLeavesExistingTextUnredacted() {
        saveDocument(FEATURE, createDocument("", Task.open("T1", "rotate " + TOKEN, List.of())));

        assertThat(session.execute(FEATURE, new Operation.Start("T1"))
                        .orThrow()
                        .value()
                        .text())
                .contains(TOKEN);
        assertThat(getTask("T1").text()).contains(TOKEN);
    }

    @Test
    void quotationFromPrivateSpanStaysPrivate() {
        session.startTurn("Export it with <private>two decimals</private>.");
        create(SpecDraft.of("\"two decimals\""));
        execute(new Operation.Pause("decimals"));

        assertThat(getDocument().specs().getFirst().text()).isEqualTo("<private>\"two decimals\"</private>");
        assertThat(getLogTexts().getLast()).contains("<private>decimals</private>");
    }

    @Test
    void sentenceAroundPublicFragmentOmitsPrivateSpan() {
        session.startTurn("Export it for <private>the secret client</private> as CSV.");

        assertThat(create(SpecDraft.of("\"as CSV\"")).specs().getFirst().text()).endsWith("“Export it for … as CSV.”");
    }

    @Test
    void unclosedPrivateSpanIsClosedInLog() {
        session.startTurn("Export it for <private>the secret client\n- and its branch");
        create(SpecDraft.of("\"its branch\""));

        assertThat(getDocument().specs().getFirst().text()).startsWith("<private>");
        assertThat(PrivateSpans.replace(getLogTexts().getFirst(), "_")).isEqualTo("Export it for _");
    }

    private static Operation.Create createWith(SpecDraft spec) {
        return new Operation.Create(FEATURE, "export invoices", List.of(spec), List.of(TASK));
    }

    private FeatureDocument create(SpecDraft spec) {
        return execute(createWith(spec));
    }
}
