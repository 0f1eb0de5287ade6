package dev.odd.benchmarks;

import dev.odd.change.PathClassifier;
import dev.odd.git.GitOdd;
import dev.odd.git.spi.CommandExecutor;
import dev.odd.spi.Workspace;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/** Times a warm snapshot beside {@code git status}. The argument is the number of files in the repository. */
public final class SnapshotBenchmark {
    private static final long LARGE_FILE_BYTES = 1_000_000_000;
    private static final int FILE_COUNT_PER_PHASE = 400_000;
    private static final int MIN_ROUND_COUNT = 5;

    private SnapshotBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        int fileCount = Integer.parseInt(arguments[0]);
        int roundCount = Math.max(MIN_ROUND_COUNT, FILE_COUNT_PER_PHASE / fileCount);
        Path repository = Workloads.createRepository(fileCount);
        System.out.printf(
                "%,d files, heap limit %d MiB, median of %d rounds%n",
                fileCount, Runtime.getRuntime().maxMemory() >> 20, roundCount);
        measure("JGit", GitOdd.workspace(repository), repository, roundCount);
        measure("git executable", GitOdd.workspace(repository, CommandExecutor.local()), repository, roundCount);
        try (RandomAccessFile file =
                new RandomAccessFile(repository.resolve("data.sqlite").toFile(), "rw")) {
            file.setLength(LARGE_FILE_BYTES);
        }
        measure("JGit, beside 1 GB untracked", GitOdd.workspace(repository), repository, roundCount);
    }

    /** Runs {@code roundCount} rounds to warm up, then as many to measure. Each round runs every action once. */
    private static void measure(String label, Workspace workspace, Path repository, int roundCount) throws IOException {
        Predicate<String> source = PathClassifier.standard()::isSource;
        long[] snapshotNanos = new long[roundCount];
        long[] preserveNanos = new long[roundCount];
        long[] statusNanos = new long[roundCount];
        for (int round = 0; round < 2 * roundCount; round++) {
            long start = System.nanoTime();
            workspace.snapshot(source);
            long snapshotEnd = System.nanoTime();
            workspace.preserveFiles(List.of("src/main/java/p0/Service0.java"));
            long preserveEnd = System.nanoTime();
            Workloads.runCommand(repository, "", List.of("git", "status"));
            statusNanos[round % roundCount] = System.nanoTime() - preserveEnd;
            preserveNanos[round % roundCount] = preserveEnd - snapshotEnd;
            snapshotNanos[round % roundCount] = snapshotEnd - start;
        }
        double snapshotMillis = computeMedianMillis(snapshotNanos);
        double statusMillis = computeMedianMillis(statusNanos);
        System.out.printf(
                "%-28s snapshot %7.1f ms, git status %6.1f ms, ratio %.1f, preserveFiles %5.1f ms%n",
                label, snapshotMillis, statusMillis, snapshotMillis / statusMillis, computeMedianMillis(preserveNanos));
    }

    private static double computeMedianMillis(long[] nanos) {
        Arrays.sort(nanos);
        return nanos[nanos.length / 2] / 1e6;
    }
}
