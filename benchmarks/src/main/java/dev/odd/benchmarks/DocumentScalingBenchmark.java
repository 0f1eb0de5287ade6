package dev.odd.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.management.ThreadMXBean;
import dev.odd.document.DocumentText;
import dev.odd.markdown.FeatureMarkdown;
import dev.odd.validation.Validator;
import java.lang.management.ManagementFactory;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** Shows that time and memory grow in line with size: four times the input should cost about four times as much. */
public final class DocumentScalingBenchmark {
    private static final int LARGE_BYTES = DocumentText.MAX_BYTES - 1_000;
    private static final List<String> FILLERS = List.of(
            "word ",
            "` ``",
            "(",
            "(S1 ",
            "[",
            "<!-- ",
            "<!-- -->",
            ". ",
            "; done",
            "S1, ",
            "4be19c2, ",
            "\nS1",
            "**S1**, ",
            "After: T1, ",
            "*",
            "\\",
            "| ",
            "Route: ",
            " ",
            "&#1",
            "✅ ",
            "RED ",
            "\n",
            "\nword",
            "\n  - word",
            "\n> > >",
            "\n|a|b|\n|-|-|",
            "\n## Log",
            "\n```\n",
            "\n<!--\n-->",
            "\nBranch: x",
            "- ",
            "> ");

    private DocumentScalingBenchmark() {}

    /** Prints the worst case of each filler, over the places where it can stand. */
    public static void main(String[] arguments) {
        for (String filler : FILLERS) {
            printSlowest(
                    filler,
                    Stream.of(
                                    "Objective: ",
                                    "## Specs\n- S1. ",
                                    "## Tasks\n- [x] T1 ",
                                    "## Tasks\n",
                                    "## Tasks\n|ID|Task|\n|-|-|\n|T1|",
                                    "## Log\nL1 ")
                            .<IntFunction<String>>map(
                                    start -> size -> start + filler.repeat(size / filler.getBytes(UTF_8).length))
                            .toList());
        }
        printSlowest(
                "deep nesting",
                List.of(size -> "## Tasks\n"
                        + Workloads.joinLines((int) Math.sqrt(size) - 10, n -> "  ".repeat(n) + "- [ ] x\n")));
        printSlowest(
                "a chain of tasks",
                List.of(size -> "## Tasks\n"
                        + Workloads.joinLines(
                                size / 220,
                                n -> "- [x] T" + n + " " + "x".repeat(180) + ". After: T" + (n + 1) + "\n")));
        printSlowest(
                "a table of tasks",
                List.of(size -> "## Tasks\n|ID|Task|\n|-|-|\n"
                        + Workloads.joinLines(size / 220, n -> "|T" + n + "|" + "x ".repeat(100) + "|\n")));
    }

    private static void printSlowest(String name, List<IntFunction<String>> generators) {
        Measurement slowest = generators.stream()
                .map(generator -> new Measurement(
                        measureCost(generator.apply(LARGE_BYTES / 4)), measureCost(generator.apply(LARGE_BYTES))))
                .max(Comparator.comparingLong(measurement -> measurement.large().millis()))
                .orElseThrow();
        System.out.printf(
                "%-20s 1 MiB: %5d ms %5d MiB allocated   4 MiB: %5d ms %5d MiB allocated%n",
                name.replace("\n", "\\n"),
                slowest.small().millis(),
                slowest.small().allocatedMebibytes(),
                slowest.large().millis(),
                slowest.large().allocatedMebibytes());
    }

    private static Cost measureCost(String text) {
        ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long startBytes = thread.getCurrentThreadAllocatedBytes();
        long startNanos = System.nanoTime();
        Validator.standard().validate(FeatureMarkdown.parse(text));
        return new Cost(
                (System.nanoTime() - startNanos) / 1_000_000,
                (thread.getCurrentThreadAllocatedBytes() - startBytes) >> 20);
    }

    private record Cost(long millis, long allocatedMebibytes) {}

    private record Measurement(Cost small, Cost large) {}
}
