package dev.odd.examples;

import dev.odd.git.GitOdd;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** One large feature, from the user's request to the closing report. */
public final class Orchestrator {
    private Orchestrator() {}

    /** Runs the scenario in a temporary repository. */
    public static void main(String[] arguments) throws IOException {
        ScriptedAgent.runInTemporaryDirectory(Orchestrator::run);
    }

    static void run(Path directory, PrintStream out) throws IOException {
        Shop shop = Shop.create(directory, "Amount");
        ScriptedAgent agent =
                new ScriptedAgent(shop, GitOdd.at(shop.root()).build().session("example"), out);

        agent.startTurn(
                "Add a CSV export for invoices; amounts always have two decimals. Upload it to the accountant's server.");
        agent.callOdd(Map.of(
                "op",
                "classify",
                "understood",
                true,
                "resumable",
                false,
                "risks",
                List.of(),
                "why",
                "it waits on a server"));
        agent.callOdd(Map.of(
                "op",
                "create",
                "feature",
                "export",
                "objective",
                "give the accountant the invoices as CSV.",
                "runner",
                "mvn test",
                "specs",
                List.of(
                        Map.of("text", "\"amounts always have two decimals\""),
                        Map.of("text", "\"Upload it to the accountant's server\"")),
                "tasks",
                List.of(
                        ScriptedAgent.createTask("format amounts", "S1"),
                        ScriptedAgent.createTask("upload the file", "S2"))));

        agent.callOdd(Map.of("op", "start", "task", "T1"));
        agent.writeTest("Amount", 1250, "12.50");
        agent.runTests();
        agent.writeCode("Amount", "java.math.BigDecimal.valueOf(value, 2).toString()");
        agent.callOdd(Map.of("op", "done", "task", "T1"));
        agent.runTests();
        agent.callOdd(Map.of("op", "done", "task", "T1", "risk", "none"));

        agent.endTurn("The export is finished.");
        agent.callOdd(Map.of("op", "block", "task", "T2", "reason", "until the accountant sends the server's address"));
        agent.endTurn("Amounts are done. The upload needs the server's address.\nRisk: none");
        agent.printDocument();
    }
}
