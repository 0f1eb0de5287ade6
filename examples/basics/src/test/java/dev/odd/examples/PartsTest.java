package dev.odd.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.change.Changes;
import dev.odd.change.FileChange;
import dev.odd.classify.Classification;
import dev.odd.classify.Classifier;
import dev.odd.classify.Work;
import dev.odd.document.DocumentText;
import dev.odd.document.Result;
import dev.odd.document.Task;
import dev.odd.engram.EngramMirror;
import dev.odd.evidence.Checks;
import dev.odd.evidence.KnownCheck;
import dev.odd.evidence.SummaryLine;
import dev.odd.git.GitOdd;
import dev.odd.guard.Closing;
import dev.odd.guard.Turn;
import dev.odd.guard.TurnGuard;
import dev.odd.markdown.FeatureMarkdown;
import dev.odd.risk.RiskAssessment;
import dev.odd.risk.RiskEvaluator;
import dev.odd.risk.RiskItem;
import dev.odd.risk.RiskLine;
import dev.odd.risk.RiskRule;
import dev.odd.session.Odd;
import dev.odd.session.Session;
import dev.odd.session.ToolCall;
import dev.odd.spi.Mirror;
import dev.odd.testkit.ScriptedHost;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The parts, each used alone, as the README and the manual show them. */
class PartsTest {
    @Test
    void changeWithoutRiskLineIsSentBack(@TempDir Path project) throws IOException {
        Shop tools = Shop.create(project);

        Session session = GitOdd.at(project).build().session("conversation-1");
        session.startTurn("Raise the timeout to 30 seconds");
        session.runTool(ToolCall.write("app.ini"), () -> tools.write("app.ini", "timeout=30"));
        Closing closing = session.endTurn("Done."); // a SendBack: source changed, and there is no Risk line

        assertThat(closing).isInstanceOf(Closing.SendBack.class);
        assertThat(Path.of("../../README.md")).content().contains(closing.text());
    }

    @Test
    void documentIsEditedInPlace() throws IOException {
        String text = Files.readString(Path.of("odd/tasks/invoice-export.md"));

        DocumentText file = FeatureMarkdown.parse(text);
        Task next = file.document().nextTask().orElseThrow();
        Result<DocumentText> edited =
                file.document().block(next.id(), "until the API key arrives").then(file::rewrite);

        assertThat(edited.orThrow().text())
                .contains(
                        "- [!] T2 (S1, S2): download endpoint. Route: delegated. After: T1. Blocked: until the API key arrives.\n");
    }

    @Test
    void rulesRunWithoutSession() {
        Classification size = Classifier.standard().classify(new Work(true, Set.of(), false));

        Changes changes = Changes.of(FileChange.added("db/migration/V2__drop.sql", "DROP TABLE invoices;"));
        RiskAssessment risk = RiskEvaluator.standard().evaluate(changes, RiskLine.NONE);

        Turn turn = Turn.QUIET.with(Turn.Change.of(risk));
        Closing closing = TurnGuard.standard().decide(turn);

        assertThat(size.size()).isEqualTo(Classification.Size.LARGE);
        assertThat(closing.text()).contains("item 1: db/migration/V2__drop.sql:1");
    }

    @Test
    void hostExtendsRuleTables() {
        RiskEvaluator evaluator = RiskEvaluator.standard()
                .with(RiskRule.of(RiskItem.STORED_DATA, "a card is charged", RiskRule.View.WORDS, "charge card"));
        Checks checks = Checks.standard()
                .with(KnownCheck.test("acme", "prove"))
                .with(SummaryLine.of("(?<passed>\\d+) proven, (?<failed>\\d+) not", SummaryLine.Meaning.COUNTS));

        ScriptedHost host =
                new ScriptedHost(builder -> builder.evaluator(evaluator).checks(checks));
        host.user("Take the payment").write("Pay.java", "chargeCard();");
        assertThat(host.run("acme prove", 0, "3 proven, 0 not")).contains("3/3");
        assertThat(host.stop("Risk: none").text()).contains("a card is charged");
    }

    @Test
    void scriptedHostRunsInMemory() {
        ScriptedHost host = new ScriptedHost();
        host.save("odd/tasks/export.md", "## Tasks\n- [ ] T1 row encoder\n");
        host.user("Go on with the export").odd("resume");
        host.testsFail().write("src/Encoder.java", "class Encoder {}");
        host.testsPass().odd("done", "task", "T1");
        host.feature("export").isComplete().hasEvidenceForEveryDoneTask();
    }

    @Test
    void mirrorIsConfiguredOnBuilder(@TempDir Path project) throws IOException {
        Shop.create(project);

        Mirror engram = EngramMirror.at(URI.create("http://127.0.0.1:7437"), GitOdd.projectName(project), project);
        Odd odd = GitOdd.at(project).mirror(engram).build();

        assertThat(odd.features()).isEmpty();
    }
}
