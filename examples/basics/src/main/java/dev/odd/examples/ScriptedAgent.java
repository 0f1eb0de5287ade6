package dev.odd.examples;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.odd.guard.Closing;
import dev.odd.session.Gate;
import dev.odd.session.Session;
import dev.odd.session.ToolCall;
import dev.odd.session.ToolReply;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A host with a scripted model. It passes each step through a session, and prints a transcript. */
record ScriptedAgent(Shop shop, Session session, PrintStream out, String actor) {
    ScriptedAgent(Shop shop, Session session, PrintStream out) {
        this(shop, session, out, "model");
    }
    /** A sequence of steps that runs in a temporary directory. */
    interface Scenario {
        void run(Path directory, PrintStream out) throws IOException;
    }

    static void runInTemporaryDirectory(Scenario scenario) throws IOException {
        Path directory = Files.createTempDirectory("odd-example");
        PrintStream out = new PrintStream(System.out, true, UTF_8);
        out.println("The model is scripted. Its edits, the test runs and ODD's answers are real.\n");
        try {
            scenario.run(directory, out);
        } finally {
            try (Stream<Path> files = Files.walk(directory)) {
                files.sorted(Comparator.reverseOrder())
                        .forEach(file -> file.toFile().delete());
            }
        }
    }

    static Map<String, Object> createTask(String text, String... specs) {
        return Map.of("text", text, "specs", List.of(specs));
    }

    ScriptedAgent createWorker(String name) {
        return new ScriptedAgent(shop, session.worker(name), out, "worker");
    }

    void startTurn(String message) {
        printLine("user", message);
        session.startTurn(message);
    }

    void writeTest(String name, int value, String expected) {
        write(Shop.getTestPath(name), Shop.formatTest(name, value, expected));
    }

    void writeCode(String name, String expression) {
        write(Shop.getSourcePath(name), Shop.formatSource(name, expression));
    }

    void runTests() throws IOException {
        String command = "mvn -B test";
        ToolCall call = ToolCall.shell(command);
        String reply = session.beforeTool(call) instanceof Gate.Deny(String reason)
                ? "DENIED. " + reason
                : session.afterTool(call, shop.run(command)).orElse("");
        printLine(actor, "$ " + command, reply.replaceFirst("^ODD: ", ""));
    }

    String callOdd(Map<String, ?> arguments) {
        ToolReply reply = session.callTool(arguments);
        String subject = arguments.containsKey("task") ? " " + arguments.get("task") : "";
        printLine("model", "odd " + arguments.get("op") + subject, (reply.ok() ? "" : "REFUSED. ") + reply.text());
        return reply.text();
    }

    void endTurn(String message) {
        Closing closing = session.endTurn(message);
        String label = switch (closing) {
            case Closing.SendBack _ -> "SENT BACK. ";
            case Closing.Close close ->
                close.report().isEmpty() ? "The turn closes." : "The turn closes with this report:\n";
        };
        printLine("model", message, label + closing.text());
    }

    void printDocument() throws IOException {
        out.println("odd/tasks/export.md\n\n" + shop.read("odd/tasks/export.md").output());
    }

    void printLine(String actor, String text) {
        out.println("%-6s %s%n".formatted(actor, text.replace("\n", "\n       ")));
    }

    private void printLine(String actor, String text, String answer) {
        out.println("%-6s %s".formatted(actor, text.replace("\n", "\n       ")));
        printLine("ODD", answer);
    }

    private void write(String path, String text) {
        String denial = session.runTool(ToolCall.write(path), () -> shop.write(path, text));
        printLine(actor, "writes " + path + (denial.isEmpty() ? "" : "\nDENIED. " + denial));
    }
}
