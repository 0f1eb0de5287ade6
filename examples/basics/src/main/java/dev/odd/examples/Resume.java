package dev.odd.examples;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.odd.git.GitOdd;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Work stops after two of five tasks. A new process, with a new conversation, resumes it. */
public final class Resume {
    private static final List<String> COLUMNS = List.of("Year", "Month", "Day", "Amount", "Serial");

    private Resume() {}

    /** Runs the scenario in a temporary repository or, given that repository's path, runs its second process. */
    public static void main(String[] arguments) throws IOException {
        if (arguments.length == 0) {
            ScriptedAgent.runInTemporaryDirectory(Resume::run);
            return;
        }
        Shop shop = new Shop(Path.of(arguments[0]));
        ScriptedAgent agent = new ScriptedAgent(
                shop, GitOdd.at(shop.root()).build().session("tuesday"), new PrintStream(System.out, true, UTF_8));
        agent.startTurn("Go on with the export.");
        agent.callOdd(Map.of("op", "resume"));
    }

    static void run(Path directory, PrintStream out) throws IOException {
        Shop shop = Shop.create(directory, COLUMNS.toArray(String[]::new));
        ScriptedAgent agent =
                new ScriptedAgent(shop, GitOdd.at(shop.root()).build().session("monday"), out);
        agent.startTurn("Export five columns: dates as plain numbers, and amounts in cents. Only the first two today.");
        agent.callOdd(Map.of(
                "op",
                "create",
                "feature",
                "export",
                "objective",
                "export five columns.",
                "runner",
                "mvn test",
                "specs",
                List.of(Map.of("text", "\"dates as plain numbers\""), Map.of("text", "\"amounts in cents\"")),
                "tasks",
                COLUMNS.stream()
                        .map(column ->
                                ScriptedAgent.createTask(column + " column", COLUMNS.indexOf(column) < 3 ? "S1" : "S2"))
                        .toList()));
        for (int task = 1; task <= 2; task++) {
            agent.writeTest(COLUMNS.get(task - 1), 12, "12");
            agent.runTests();
            agent.writeCode(COLUMNS.get(task - 1), "Integer.toString(value)");
            agent.runTests();
            agent.callOdd(Map.of("op", "done", "task", "T" + task));
        }
        agent.callOdd(Map.of("op", "pause", "quote", "Only the first two today"));
        agent.endTurn("Two columns are done.\nRisk: none");

        out.println("A new process starts.\n");
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process next = new ProcessBuilder(
                        java,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Resume.class.getName(),
                        shop.root().toString())
                .redirectErrorStream(true)
                .start();
        next.getInputStream().transferTo(out);
    }
}
