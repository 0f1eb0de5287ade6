package dev.odd.benchmarks;

import dev.odd.classify.Work;
import dev.odd.document.Verdict;
import dev.odd.git.GitOdd;
import dev.odd.operation.Operation;
import dev.odd.operation.TaskDraft;
import dev.odd.session.Session;
import dev.odd.session.ToolCall;
import dev.odd.session.ToolResult;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Times each session call and operation with {@code GitOdd}, in a new session and in two long ones. Every round
 * repeats one cycle of calls, so that each call finds the state that it needs.
 */
public final class SessionCallBenchmark {
    private static final int WARMUP_ROUND_COUNT = 15;
    private static final int ROUND_COUNT = 15;
    private static final String SOURCE_PATH = "src/main/java/p0/Service1.java";

    private final Path repository;
    private final Session session;
    private final Map<String, List<Double>> millisByCall = new LinkedHashMap<>();

    private SessionCallBenchmark(int runCount, int entryCount) throws IOException {
        repository = Workloads.createRepository(100);
        Workloads.writeFile(
                repository.resolve("odd/tasks/orders.md"),
                Workloads.formatDocument("orders", 10)
                        + Workloads.joinLines(
                                entryCount,
                                number -> "- L" + (number + 1) + " (2027-01-04, agent): Note " + number + ".\n"));
        session = GitOdd.at(repository).build().session("benchmark");
        session.startTurn("Go on with the import");
        session.execute(new Operation.Resume()).orThrow();
        for (int index = 0; index < runCount; index++) {
            runCommand("mvn test -Dtest=Case" + index, 0);
        }
    }

    /** Prints the median milliseconds of each call, with one column for each size. */
    public static void main(String[] arguments) throws IOException {
        List<Map<String, List<Double>>> columns = List.of(
                new SessionCallBenchmark(0, 0).measureRounds(),
                new SessionCallBenchmark(2_500, 500).measureRounds(),
                new SessionCallBenchmark(10_000, 2_000).measureRounds());
        System.out.printf("%-28s %12s %12s %12s%n", "runs/entries", "0/0", "2500/500", "10000/2000");
        for (String call : columns.getFirst().keySet()) {
            System.out.printf("%-28s", call);
            columns.forEach(column -> System.out.printf(
                    " %12.2f",
                    column.getOrDefault(call, List.of()).stream()
                            .sorted()
                            .toList()
                            .get(ROUND_COUNT / 2)));
            System.out.println();
        }
    }

    private Map<String, List<Double>> measureRounds() {
        for (int round = -WARMUP_ROUND_COUNT; round < ROUND_COUNT; round++) {
            if (round == 0) {
                millisByCall.clear();
            }
            runCycle(round);
        }
        return millisByCall;
    }

    private void runCycle(int round) {
        measure("startTurn", () -> session.startTurn("Go on with the import, and stop after one task"));
        measureOperation(new Operation.Classify(new Work(true, Set.of(), true)));
        measureOperation(new Operation.Resume());
        measureOperation(new Operation.Read(Optional.of("T5")));
        measureOperation(new Operation.Start("T5"));
        measureToolEvents("a read", ToolCall.read(), () -> {});
        measureToolEvents("an inert command", ToolCall.shell("ls"), () -> {});
        runCommand("mvn test", 1);
        measureToolEvents(
                "a file's first edit", ToolCall.write(SOURCE_PATH), () -> writeSource("int first = " + round));
        measureToolEvents("a later edit", ToolCall.write(SOURCE_PATH), () -> writeSource("int second = " + round));
        measure("a test run", () -> runCommand("mvn test", 0));
        measureOperation(new Operation.Done("T5"));
        measureOperation(new Operation.Verify(Map.of("S5", Verdict.PASS)));
        measureOperation(new Operation.Log("A note."));
        measureOperation(new Operation.Revise(
                "a new title",
                List.of(),
                List.of(TaskDraft.of("step " + round, "S6").withId("T6"))));
        measureOperation(new Operation.Reopen("T5", "one more case"));
        measureOperation(new Operation.Pause("stop after one task"));
        measure("status", session::status);
        measure("context", session::context);
        measure("endTurn", () -> session.endTurn("Risk: none"));
    }

    private String runCommand(String command, int failureCount) {
        String summary = "[INFO] Tests run: 3, Failures: " + failureCount + ", Errors: 0, Skipped: 0";
        return session.runTool(ToolCall.shell(command), () -> ToolResult.exited(failureCount, summary));
    }

    private void measureToolEvents(String name, ToolCall call, Runnable tool) {
        measure("before " + name, () -> session.beforeTool(call));
        tool.run();
        measure("after " + name, () -> session.afterTool(call, ToolResult.succeeded("")));
    }

    private void writeSource(String field) {
        try {
            Workloads.writeFile(repository.resolve(SOURCE_PATH), "class Service1 { " + field + "; }\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void measureOperation(Operation<?> operation) {
        measure(
                operation.getClass().getSimpleName(),
                () -> session.execute(operation).orThrow());
    }

    private void measure(String name, Runnable call) {
        long startNanos = System.nanoTime();
        call.run();
        millisByCall.computeIfAbsent(name, _ -> new ArrayList<>()).add((System.nanoTime() - startNanos) / 1e6);
    }
}
