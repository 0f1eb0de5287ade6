package dev.odd.benchmarks;

import dev.odd.git.GitOdd;
import dev.odd.risk.RiskEvaluator;
import dev.odd.risk.RiskLine;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** A 20-file change in a 10,000-file repository, beside git's own look at it. */
@State(Scope.Benchmark)
@Warmup(time = 3)
@Measurement(time = 3)
public class RiskOfAChange {
    private Path repository = Path.of("");

    @Setup
    public void generate() throws IOException {
        repository = Workloads.createRepository(Workloads.FILE_COUNT);
    }

    @Benchmark
    public Object odd() {
        return RiskEvaluator.standard().evaluate(GitOdd.changes(repository, "HEAD"), RiskLine.NONE);
    }

    @Benchmark
    public Object gitStatusAndDiff() throws IOException {
        return Workloads.runCommand(repository, "", List.of("git", "status"))
                + Workloads.runCommand(repository, "", List.of("git", "diff"));
    }
}
