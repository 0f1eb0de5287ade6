package dev.odd.integration.hosts;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * {@code benchmarks/run hosts}: the time between two model requests in a real host, with ODD and without. It is here
 * because it shares the drivers, and is no test.
 */
final class HostLatencyBenchmark {
    private static final int CALL_COUNT = 40;
    private static final int WARM_UP_CALL_COUNT = 5;
    private static final List<Workload> WORKLOADS = List.of(
            new Workload("read", _ -> new ModelAction.Read("src/cart.js")),
            new Workload("write", index -> new ModelAction.Write("src/file" + index + ".js", "1\n")),
            new Workload("ls", index -> new ModelAction.Shell("ls src # " + index)));

    private record Workload(String name, IntFunction<ModelAction> actionFactory) {}

    private HostLatencyBenchmark() {}

    /** Takes a directory for the projects, and the number of rounds. */
    public static void main(String[] arguments) throws IOException {
        for (HostDriver driver : List.of(new ClaudeCodeDriver(), new CodexDriver())) {
            Map<Boolean, List<long[]>> samples = Map.of(true, new ArrayList<>(), false, new ArrayList<>());
            for (int session = 0; session < 2 * Integer.parseInt(arguments[1]); session++) {
                // The order is with, without, without, with, so that a drift in load affects both alike.
                boolean hasOdd = session % 4 == 0 || session % 4 == 3;
                samples.get(hasOdd)
                        .add(measureSession(driver, Files.createTempDirectory(Path.of(arguments[0]), "host"), hasOdd));
            }
            for (int index = 0; index < WORKLOADS.size(); index++) {
                double withOdd = computeMedianMillis(samples.get(true), index);
                double withoutOdd = computeMedianMillis(samples.get(false), index);
                System.out.printf(
                        Locale.ROOT,
                        "%-12s %-6s %6.1f ms with ODD, %6.1f ms without, ratio %.2f%n",
                        driver.getName(),
                        WORKLOADS.get(index).name(),
                        withOdd,
                        withoutOdd,
                        withOdd / withoutOdd);
            }
        }
        System.out.println(
                "Load average: " + Files.readString(Path.of("/proc/loadavg")).strip());
    }

    /** Returns the time at which each request arrived. */
    private static long[] measureSession(HostDriver driver, Path directory, boolean hasOdd) throws IOException {
        HostSandbox sandbox = new HostSandbox(directory);
        if (hasOdd) {
            sandbox.runCommand(HostSandbox.LAUNCHER, "init", driver.getName());
        }
        sandbox.commitAll();
        try (ScriptedModelServer model = new ScriptedModelServer(driver, sandbox.getProject())) {
            driver.configure(sandbox, model.getUrl());
            WORKLOADS.forEach(workload -> model.addToMainScript(IntStream.range(0, CALL_COUNT)
                    .mapToObj(workload.actionFactory())
                    .toList()));
            model.addToMainScript(List.of(new ModelAction.Say("Added.\nRisk: none")));
            sandbox.runCommand(driver.createCommand(sandbox, "Add the helpers"));
            return model.listRequests(false).stream()
                    .mapToLong(ScriptedModelServer.Request::receivedNanos)
                    .toArray();
        }
    }

    private static double computeMedianMillis(List<long[]> sessions, int workloadIndex) {
        int start = workloadIndex * CALL_COUNT;
        long[] intervals = sessions.stream()
                .flatMapToLong(times -> IntStream.range(start + WARM_UP_CALL_COUNT, start + CALL_COUNT)
                        .mapToLong(index -> times[index + 1] - times[index]))
                .sorted()
                .toArray();
        return intervals[intervals.length / 2] / 1e6;
    }
}
