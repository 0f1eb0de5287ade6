package dev.odd.examples;

import dev.odd.git.GitOdd;
import dev.odd.session.ToolCall;
import dev.odd.session.ToolResult;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** An open decision, two parallel workers, a changed requirement, a verifier that fails a spec, and the correction. */
public final class Teamwork {
    private Teamwork() {}

    /** Runs the scenario in a temporary repository. */
    public static void main(String[] arguments) throws IOException {
        ScriptedAgent.runInTemporaryDirectory(Teamwork::run);
    }

    static void run(Path directory, PrintStream out) throws IOException {
        Shop shop = Shop.create(directory, "Amount", "Serial");
        ScriptedAgent agent = new ScriptedAgent(
                shop, GitOdd.at(shop.root()).subagents(true).build().session("example"), out);

        agent.startTurn("Export invoices. Amounts have two decimals, and each invoice shows its number.");
        agent.callOdd(Map.of("op", "ask", "question", "Should numbers have a prefix?"));
        agent.endTurn("Should numbers have a prefix?");
        agent.startTurn("Yes, start them with INV.");
        agent.callOdd(Map.of(
                "op",
                "create",
                "feature",
                "export",
                "objective",
                "export invoices for the accountant.",
                "runner",
                "mvn test",
                "specs",
                List.of(
                        Map.of("text", "\"Amounts have two decimals\""),
                        Map.of("text", "Numbers: \"start them with INV\"")),
                "tasks",
                List.of(
                        ScriptedAgent.createTask("format amounts", "S1"),
                        ScriptedAgent.createTask("format invoice numbers", "S2"))));
        delegateTasks(agent);

        agent.printLine("user", "Actually, start them with FAC.");
        agent.session().userSaid("Actually, start them with FAC.");
        agent.callOdd(Map.of(
                "op",
                "revise",
                "reason",
                "the user changed the prefix",
                "specs",
                List.of(Map.of("id", "S2", "text", "Numbers: \"start them with FAC\""))));
        implementTask(agent, "T2", "Serial", 7, "FAC7", "\"FAC\" + value");

        verifySpecs(agent, Map.of("S1", "FAIL", "S2", "PASS"), "1205 cents is written as 12.5.");
        implementTask(agent, "T3", "Amount", 1205, "12.05", "java.math.BigDecimal.valueOf(value, 2).toString()");
        verifySpecs(agent, Map.of("S1", "PASS", "S2", "PASS"), "");
        agent.endTurn("The export is finished.\nRisk: none");
        agent.printDocument();
    }

    /** Both scopes are reserved concurrently. Their steps alternate, so that the transcript is deterministic. */
    private static void delegateTasks(ScriptedAgent agent) throws IOException {
        Map<String, String> classes = new TreeMap<>(Map.of("T1", "Amount", "T2", "Serial"));
        classes.forEach((task, name) -> agent.callOdd(Map.of(
                "op",
                "start",
                "task",
                task,
                "reason",
                "parallel",
                "scope",
                List.of(Shop.getSourcePath(name), Shop.getTestPath(name)))));
        ScriptedAgent first = agent.createWorker("first worker");
        ScriptedAgent second = agent.createWorker("second worker");
        first.writeTest("Amount", 1250, "12.50");
        first.runTests();
        second.writeTest("Serial", 7, "INV7");
        second.runTests();
        first.writeCode("Amount", "value / 100 + \".\" + value % 100");
        second.writeCode("Serial", "\"INV\" + value");
        agent.runTests();
        agent.callOdd(Map.of("op", "done", "task", "T1", "red", "E1", "covered", List.of("S1")));
        agent.callOdd(Map.of("op", "done", "task", "T2", "red", "E2", "covered", List.of("S2")));
    }

    private static void implementTask(
            ScriptedAgent agent, String task, String name, int value, String expected, String code) throws IOException {
        agent.writeTest(name, value, expected);
        agent.runTests();
        agent.writeCode(name, code);
        agent.runTests();
        agent.callOdd(Map.of("op", "done", "task", task));
    }

    private static void verifySpecs(ScriptedAgent agent, Map<String, String> verdicts, String note) {
        String finalMessage = new TreeMap<>(verdicts)
                .entrySet().stream()
                        .map(verdict -> verdict.getKey() + " " + verdict.getValue())
                        .collect(Collectors.joining("\n"));
        agent.session().runTool(ToolCall.delegate(), () -> ToolResult.succeeded(finalMessage));
        agent.printLine("model", "starts a scripted verifier, which reports:\n" + finalMessage);
        agent.callOdd(Map.of("op", "verify", "verdicts", verdicts, "note", note));
    }
}
